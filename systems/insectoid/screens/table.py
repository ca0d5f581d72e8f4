"""The table: the planet, and a panel in each seat's corner."""

from ecs import Seat, Timer
from ecs.ui import (
    Button,
    Card,
    Column,
    Countdown,
    Dock,
    Icon,
    Meter,
    Node,
    Row,
    Stage,
    Text,
    place_of,
)
from systems.insectoid.score import scores_in
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.board import board
from systems.insectoid.screens.descriptions import situation
from systems.insectoid.screens.ending import ending
from systems.insectoid.screens.info import COUNTED
from systems.insectoid.screens.rulebook import rulebook
from systems.insectoid.screens.tokens import token
from systems.insectoid.turns import EndTurn


def table(look: Look) -> Node:
    seats = look.view.seats
    docks = [Dock(_corner(look, seat), place_of(seat, len(seats))) for seat in seats]
    return Stage([board(look), *docks, rulebook(look) or ending(look)])


def _corner(look: Look, seat: Seat) -> list[Node | None]:
    is_playing = look.in_turn and seat == look.seat
    return [_controls(look) if is_playing else _onlooking(look, seat), _standing(look, seat)]


def _onlooking(look: Look, seat: Seat) -> Node | None:
    """What is going on, for those who are waiting: it has to face them too."""
    view, turn = look.view, look.view.turn
    if view.outcome or seat in view.automated:
        return None
    heading, sentence = f"Round {turn.round}", f"{view.names[turn.seats[0]]} is playing."
    if seat in view.waiting_on():
        heading, sentence = "You are attacked!", "Answer on your tablet."
    elif not look.in_turn:
        heading, sentence = situation(look) or (heading, sentence)
    return Card([Text(heading, "heading"), Text(sentence, tone="muted")], key="onlooking")


def _standing(look: Look, seat: Seat) -> Node:
    view, goal = look.view, look.scene.rules.score.goal
    score = scores_in(view)[seat]
    levels = [
        Row(
            [
                Icon(
                    COUNTED[variable][0], tone="plain" if level else "muted", label=variable.title()
                ),
                Meter(level, 3, seat=seat, label=variable.title(), grow=True),
            ],
            gap="small",
            grow=True,
        )
        for variable in look.scene.rules.score.levels
        for level in [score[variable]]
    ]
    rules = look.attention.reading("rules").but(reader=seat)
    return Card(
        [
            Row(
                [
                    Icon(seat=seat),
                    Text(view.names[seat], "heading", seat=seat, grow=True),
                    Text(f"{score.points}/{goal}", "heading", key=f"score-{seat}"),
                    Button("Rules", "book", style="icon", action=rules),
                ]
            ),
            Row(levels[:3]),
            Row(levels[3:]),
        ],
        seat=seat,
        glow=seat in view.waiting_on(),
    )


def _controls(look: Look) -> Node:
    view, colony = look.view, look.scene.colonies[look.seat]
    heading, sentence = situation(look) or (f"Your turn · round {view.turn.round}", _advice(look))
    end = Button("End turn", style="circle", action=EndTurn())
    timer = next(iter(view.all(Timer).values()), None)
    tokens = [token(look, "Energy", "Energy"), token(look, "Meteor", f"× {colony.meteors}")]
    return Card(
        [
            Text(heading, "heading"),
            Text(sentence, tone="muted"),
            Countdown(timer.due, timer.length) if timer else None,
            Row([None if colony.fallen else Column(tokens, grow=True), end], justify="center"),
        ],
        gap="medium",
        seat=look.seat,
        acts_for=look.seat,
    )


def _advice(look: Look) -> str:
    if look.scene.colonies[look.seat].fallen:
        return "Move the monsters."
    if not look.scene.pieces(look.seat):
        return "All your pieces are at home. Play them on your tablet."
    return "Touch a piece. Your home is on your tablet."
