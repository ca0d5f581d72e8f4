"""A seat's own screen: its team's Trophies and cards, and its part in what is going on."""

from ecs import Seat
from ecs.ui import Button, Card, Column, Icon, Node, Panes, Row, Text
from systems.techne.rewards import GoOn
from systems.techne.screens import board, performing, playing, practice, scoreboard, teams
from systems.techne.screens.briefing import briefing, reminder
from systems.techne.screens.hand import chosen_card, hand, haunting
from systems.techne.screens.look import Look
from systems.techne.screens.rulebook import rulebook
from systems.techne.screens.standing import finale, shelf, time_limit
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
        or scoreboard.doubt(look)
        or performing.credit(look)
        or reminder(look)
    )
    main = playing.on_tablet(look) if is_busy else _between_challenges(look)
    beside: list[Node | None]
    if look.phase == "moving" and look.in_turn:
        beside = [Column(list(board.destinations(look)), "small", scroll=True, key="destinations")]
    else:
        beside = [
            Column(grow=True),
            *(playing.at_hand(look) if is_busy else [*_onward(look), _standing(look)]),
            None if look.phase == "menu" or look.view.outcome else hand(look, seat),
        ]
    panes = Panes([Column(main, "small"), Column(beside, "small")], magnify=True, grow=True)
    return Column([panes, dialog])


def _standing(look: Look) -> Node:
    rules = Button("Rules", "book", style="icon", action=look.attention.but(sheet="rules"))
    seat = look.own.number
    name = Row([Icon(seat=seat), Text("Your team", "heading", seat=seat)])
    team = Column([name, shelf(look, look.own, "small")], "small", grow=True)
    return Card(
        [Row([team, rules]), time_limit(look)],
        seat=seat,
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
    card = briefing(look) if look.phase == "briefing" else verdict(look)
    middle = [Column(grow=True), card, Column(grow=True)]
    return [Column(middle, "none", scroll=True, grow=True, key=look.phase)]


def _onward(look: Look) -> list[Node]:
    """What takes the game on. It is always in the same place, under the thumb."""
    if look.view.outcome:
        return [Button("Results", "trophy", action=look.attention.but(sheet=""))]
    if not look.in_turn:
        return []
    if look.phase == "briefing":
        return [Button("Start", "play", style="primary", action=Start(), key="start")]
    if look.phase == "verdict":
        return [Button("Go on", "next", style="primary", action=GoOn(), key="go-on")]
    return board.controls(look)


def _on_the_board(look: Look) -> list[Node | None]:
    words = board.instruction(look) if look.in_turn else f"{look.name(look.active)} to move."
    status = Row([Text(words, "heading", grow=True), board.die(look)], key="status")
    return [status, board.board(look)]
