"""What the table and the tablets show. They can only draw what their view holds."""

from collections.abc import Iterator

import switchscreen as ss
from switchscreen import ui

from .rules import CARDS, Bid, Hand, Play, Prize, Revealed, Score


def screen(view: ss.View, _: ui.Focus) -> ui.Node:
    standings = [
        standing(view, owner.seat, score) for _, owner, score in view.query(ss.Owner, Score)
    ]
    if view.viewer is not None:
        return ui.Column([prize(view), hand(view), *standings], scroll=True)
    docks = [ui.Dock([standings[seat]], ui.place_of(seat, len(standings))) for seat in view.seats]
    return ui.Stage([ui.Facing([prize(view)], "center", grow=True), *docks])


def prize(view: ss.View) -> ui.Node:
    small = f"Round {view.turn.round} of {len(CARDS)}"
    large = f"Prize: {view.resource(Prize).points}"
    if view.outcome:
        small, large = "Won by", " and ".join(view.names[seat] for seat in view.outcome.winners)
    picture = ui.Picture("starter/cover", "huge" if view.viewer is None else "large")
    words = [ui.Text(small, tone="muted"), ui.Text(large, "display", "accent")]
    return ui.Column([picture, *words], "small", "center")


def hand(view: ss.View) -> ui.Node:
    cards = [card for own in view.all(Hand).values() for card in own.cards]
    buttons = [ui.Button(str(card), action=Play(card), key=str(card), grow=True) for card in cards]
    bids = [f"You bid {bid.card}." for bid in view.all(Bid).values()]
    words = bids[0] if bids else "Bid a card." if cards else "Your hand is empty."
    return ui.Card([ui.Text(words, "heading"), ui.Row(buttons, "small", wrap=True)])


def standing(view: ss.View, seat: ss.Seat, score: Score) -> ui.Node:
    name = ui.Text(view.names[seat], "heading", seat=seat, grow=True)
    row = ui.Row([ui.Icon(seat=seat), name, ui.Text(str(score.points), "heading")])
    return ui.Card([row], seat=seat, glow=seat in view.waiting_on())


def announce(event: Revealed, view: ss.View) -> Iterator[ui.Cue]:
    who = "Nobody" if event.winner is None else view.names[event.winner]
    bids = ", ".join(map(str, event.bids))
    yield ui.Toast(f"The bids were {bids}. {who} takes {event.points}.", seat=event.winner)
