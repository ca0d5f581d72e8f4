"""A team's cards, and the wait for a Ghost."""

from collections import Counter

from ecs import Seat, Timer
from ecs.ui import Button, Card, Column, Countdown, Dialog, Node, Picture, Row, Text
from systems.techne.cards import LetPass, PlayCard, objection
from systems.techne.challenge import Pending
from systems.techne.hands import hand_of
from systems.techne.screens.look import Look
from systems.techne.screens.wording import art

_MOST_NAMED = 3
"""More kinds of card fit across a phone only as pictures."""


def hand(look: Look, seat: Seat) -> Node | None:
    """Cards that can be played now glow."""
    held = Counter(hand_of(look.view, seat))
    cards = [
        Card(
            [_face(name, blurb.title if len(held) <= _MOST_NAMED else "", held[name])],
            glow=not look.view.refusal(PlayCard(name)),
            label=f"{blurb.title} card",
            action=look.attention.but(card=name),
            key=name,
        )
        for name, blurb in look.rules.cards.items()
        if held[name]
    ]
    return Row(cards, "small", "center", wrap=True, key="hand") if cards else None


def _face(name: str, title: str, count: int) -> Node:
    words = f"{title} ×{count}".strip() if count > 1 else title
    parts = [Picture(art("card", name), "medium"), Text(words, "caption") if words else None]
    return Row(parts, "small" if title else "none", "center")


def chosen_card(look: Look, seat: Seat) -> Node | None:
    name = look.attention.card
    if name not in hand_of(look.view, seat):
        return None
    blurb = look.rules.cards[name]
    why_not = look.view.refusal(PlayCard(name)) and objection(look.view, seat, name)
    words = [Text(blurb.text, "heading"), Text(why_not, tone="muted") if why_not else None]
    children = [
        Row([Picture(art("card", name), "huge"), Column(words, grow=True)]),
        Button("Play it", "play", style="primary", action=PlayCard(name), why_not=why_not),
    ]
    return Dialog(children, blurb.title, action=look.attention.but(card=""), key="card")


def haunting(look: Look) -> Node | None:
    """Everyone sees the same wait. A rival's tablet offers its Ghost, if it has one."""
    for _, pending, timer in look.view.query(Pending, Timer):
        team, card = pending.cards[-1]
        blurb, viewer = look.rules.cards[card], look.view.viewer
        pictures = [Picture(art("card", each), "large") for _, each in pending.cards[-3:]]
        children: list[Node] = [
            Row([*pictures, Text(blurb.text, "heading", grow=True)]),
            Countdown(timer.due, timer.length),
        ]
        if viewer is not None and viewer in look.view.waiting_on():
            on = len(pending.cards)
            buttons = [
                Button("Play a Ghost", style="primary", action=PlayCard("ghost", on), grow=True),
                Button("Let it pass", action=LetPass(on), grow=True),
            ]
            children.append(Row(buttons))
        title = f"{blurb.title}, from {look.name(look.teams[team])}"
        return Dialog(children, title, key="haunting")
    return None
