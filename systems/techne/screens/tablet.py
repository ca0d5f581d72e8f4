"""A seat's own screen: its team's Trophies and cards, and its part in what is going on."""

from ecs import Seat
from ecs.ui import Button, Card, Column, Node, Row, Text
from systems.techne.rewards import GoOn
from systems.techne.screens import board, playing, practice, teams
from systems.techne.screens.briefing import briefing
from systems.techne.screens.hand import chosen_card, hand, haunting
from systems.techne.screens.look import Look
from systems.techne.screens.rulebook import rulebook
from systems.techne.screens.standing import banner, finale, shelf, time_limit
from systems.techne.screens.verdict import verdict
from systems.techne.starting import Start


def tablet(look: Look, seat: Seat) -> Node:
    if look.phase == "teams":
        return Column(teams.choosing(look, seat))
    is_busy = look.phase in ("reading", "playing")
    dialog = (
        haunting(look)
        or chosen_card(look, seat)
        or rulebook(look)
        or finale(look)
        or practice.terms(look)
        or playing.doubt(look)
    )
    children = [
        None if is_busy else _standing(look),
        *(playing.on_tablet(look) if is_busy else _between_challenges(look)),
        None if look.phase == "menu" else hand(look, seat),
        dialog,
    ]
    return Column(children, gap="small")


def _standing(look: Look) -> Node:
    rules = Button("Rules", "book", style="icon", action=look.attention.but(sheet="rules"))
    return Card(
        [Row([*banner(look, look.own), shelf(look, look.own, "small"), rules]), time_limit(look)],
        seat=look.own.number,
        glow=look.in_turn and look.phase != "menu" and not look.view.outcome,
        key="standing",
    )


def _between_challenges(look: Look) -> list[Node | None]:
    if look.view.outcome:
        return [board.board(look)]
    if look.phase == "menu":
        return [*practice.menu(look)]
    if look.phase not in ("briefing", "verdict"):
        return _on_the_board(look)
    is_before = look.phase == "briefing"
    card = briefing(look) if is_before else verdict(look)
    button = (
        Button("Start", "play", style="primary", action=Start(), key="start")
        if is_before
        else Button("Go on", "next", style="primary", action=GoOn(), key="go-on")
    )
    return [
        Column([card], scroll=True, grow=True, key=look.phase),
        button if look.in_turn else None,
    ]


def _on_the_board(look: Look) -> list[Node | None]:
    words = board.instruction(look) if look.in_turn else f"{look.name(look.active)} to move."
    status = Row([Text(words, "heading", grow=True), board.die(look)], key="status")
    options = [*board.controls(look), *board.destinations(look)] if look.in_turn else []
    return [status, Column([board.board(look), *options], scroll=True, grow=True, key="map")]
