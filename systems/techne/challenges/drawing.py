"""The canvas of the Draw challenges: ink, and Rebus's three letter stamps."""

from collections.abc import Collection, Iterator
from string import ascii_uppercase
from typing import Any

from ecs import (
    Command,
    Component,
    Domain,
    Edits,
    Events,
    Offer,
    OneOf,
    Read,
    Res,
    Seat,
    View,
)
from ecs.ui import Point
from systems.techne.challenge import Answered, Challenge, Lane, is_challenger, is_on

WIDTH, HEIGHT = 1200, 800
PAPER = "#fffdf7"
INKS = {
    "Black": "#23203a",
    "Red": "#e5383b",
    "Orange": "#f77f00",
    "Yellow": "#f4c20d",
    "Green": "#2a9d4a",
    "Blue": "#1f7ae0",
    "Purple": "#8e44d6",
    "Brown": "#8a5a2b",
}
WIDTHS = {"Thin": 6, "Medium": 14, "Thick": 34}
ERASER_WIDTH = 60
MOST_STAMPS = 3
MOST_STROKES = 500
MOST_POINTS = 1000

_MIDDLE = WIDTH // 2, HEIGHT // 2


class Stroke(Component):
    points: tuple[Point, ...]
    color: str
    width: int


class Stamp(Component):
    letter: str
    at: Point


class Ink(Command):
    """One stroke. The eraser draws in the paper's colour."""

    points: tuple[Point, ...]
    color: str = INKS["Black"]
    width: int = WIDTHS["Medium"]


class PlaceStamp(Command):
    """A stamp stays for good, or the three could spell any word."""

    letter: str
    at: Point


class Undo(Command):
    """Takes the last stroke back, or with `everything` all of them."""

    everything: bool = False


class _Where(Domain[Any]):
    """A point on the canvas, or with `is_line` a row of them. Bots draw a dot in the middle."""

    def __init__(self, *, is_line: bool) -> None:
        self._is_line = is_line

    @property
    def values(self) -> Collection[Any]:
        return ((_MIDDLE,) if self._is_line else _MIDDLE,)

    def objection(self, value: Any) -> str:
        points = value if self._is_line else (value,)
        if not 0 < len(points) <= MOST_POINTS:
            return f"A stroke has 1 to {MOST_POINTS:,} points."
        is_inside = all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in points)
        return "" if is_inside else "Stay on the canvas."


def _may_draw(view: View, seat: Seat) -> bool:
    is_playing = is_on(view, "playing") and is_challenger(view, seat)
    return is_playing and view.resource(Challenge).rule.table in ("canvas", "stamps")


def ink_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if not _may_draw(view, seat):
        return
    if len(view.all(Stroke)) >= MOST_STROKES:
        yield Offer(Ink, "The canvas is full. Undo something, or wipe it.")
        return
    colors, widths = (*INKS.values(), PAPER), (*WIDTHS.values(), ERASER_WIDTH)
    yield Offer(Ink, points=_Where(is_line=True), color=OneOf(colors), width=OneOf(widths))


def ink(command: Ink, _: Seat, edits: Edits) -> None:
    edits.spawn(Stroke(command.points, command.color, command.width))


def stamp_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if not _may_draw(view, seat) or view.resource(Challenge).rule.table != "stamps":
        return
    if len(view.all(Stamp)) >= MOST_STAMPS:
        yield Offer(PlaceStamp, "You have used your three letters.")
    else:
        yield Offer(PlaceStamp, letter=OneOf(tuple(ascii_uppercase)), at=_Where(is_line=False))


def place_stamp(command: PlaceStamp, _: Seat, edits: Edits) -> None:
    edits.spawn(Stamp(command.letter, command.at))


def undo_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if _may_draw(view, seat):
        why_not = "" if view.all(Stroke) else "There is no ink to take away."
        yield Offer(Undo, why_not, everything=OneOf((False, True)))


def undo(command: Undo, _: Seat, strokes: Read[Stroke], edits: Edits) -> None:
    for stroke in list(strokes)[0 if command.everything else -1 :]:
        edits.despawn(stroke)


def turn_the_page(
    answers: Events[Answered],
    challenge: Res[Challenge],
    lanes: Read[Lane],
    strokes: Read[Stroke],
    edits: Edits,
) -> None:
    """Each of 5 Draw's words gets a clean canvas. The winning drawing stays for the reveal."""
    if any(lanes[answer.lane].score < challenge.value.goal for answer in answers):
        for stroke in strokes:
            edits.despawn(stroke)
