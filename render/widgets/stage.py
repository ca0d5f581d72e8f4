"""The stage, and the docks around its rim."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from ecs.match.screens.nodes import Dock, Stage
from ecs.match.screens.places import Place
from render.geometry import TURNS, Point, Rect
from render.look import SIDE_COLUMN
from render.paint.canvas import Canvas
from render.widgets.stack import Stack
from render.widgets.widget import Span, Widget, draws

MARGIN = 12
_CENTER_WIDTH = 760
_SHALLOWEST = 200
_AISLE = 48
"""Corners leave at least this free between them."""

_ANCHORS: dict[Place, Point] = {
    "south-west": (0, 1), "south": (0.5, 1), "south-east": (1, 1),
    "north-east": (0, 1), "north": (0.5, 1), "north-west": (1, 1),
    "west": (0.5, 1), "east": (0.5, 1),
    "center": (0.5, 0.5),
}  # fmt: skip
"""The point of the table that a dock hugs, as whoever sits there sees the table."""

_ENDS: tuple[Place, ...] = ("west", "east")
_SIDE_BESIDE: dict[Place, Place] = {
    "south-west": "west", "north-west": "west", "south-east": "east", "north-east": "east",
}  # fmt: skip


class Claim(NamedTuple):
    """The room that a dock takes: along the rim, and in from it, with a margin."""

    length: float
    depth: float


Claims: TypeAlias = Mapping[Place, Claim]
_NONE = Claim(0, 0)


@draws(Dock)
class DockWidget(Widget[Dock]):
    """Its stage gives it all the room that it may use, already turned."""

    def measure_width(self) -> Span:
        return Stack(self.children).width()

    def measure_height(self, width: float) -> Span:
        return Stack(self.children).height(width)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        Stack(self.children).draw_fitted(canvas, rect, _ANCHORS[self.node.place], stretch=True)


@draws(Stage)
class StageWidget(Widget[Stage]):
    granted: Claims = MappingProxyType({})
    """What its docks leave free for another layer's."""
    _claims: Claims | None = None

    @property
    def claims(self) -> Claims:
        if self._claims is None:
            self._claims = {end: _claim(dock) for end, dock in self._ends.items()}
        return self._claims

    def reset(self) -> None:
        super().reset()
        self._claims = None

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        others = [child for child in self.children if not isinstance(child, DockWidget)]
        column = max(
            (_reach(self.granted.get(end, _NONE)) for end in self._ends), default=SIDE_COLUMN
        )
        Stack(others).draw_fitted(canvas, rect.inset(column, MARGIN), stretch=True)
        draw_docks(canvas, rect, self._docks, self.granted)

    @property
    def _docks(self) -> list[DockWidget]:
        return [child for child in self.children if isinstance(child, DockWidget)]

    @property
    def _ends(self) -> dict[Place, DockWidget]:
        docks = {dock.node.place: dock for dock in self._docks if dock.children}
        return {end: docks[end] for end in _ENDS if end in docks}


def draw_docks(canvas: Canvas, rect: Rect, docks: Sequence[Widget[Dock]], granted: Claims) -> None:
    """A corner stops short of what is at the end beside it, and an end stands behind a claim."""
    taken = {dock.node.place for dock in docks if dock.children}
    for dock in docks:
        place, end = dock.node.place, _SIDE_BESIDE.get(dock.node.place, "center")
        aisle = SIDE_COLUMN if end in taken else max(granted.get(end, _NONE).length, _AISLE)
        turned, table = canvas.turned(rect, TURNS[place])
        room = _room(table, place, aisle)
        if place in _ENDS:
            claim = granted.get(place, _NONE)
            far, near = table.bottom - _reach(claim) + MARGIN, room.bottom - claim.depth
            room = room._replace(top=far, height=near - far)
        dock.draw(turned, room)


def _claim(dock: DockWidget) -> Claim:
    most = SIDE_COLUMN - 2 * MARGIN
    return Claim(min(dock.width().ideal, most), dock.height(most).ideal + MARGIN)


def _reach(claim: Claim) -> float:
    """How far in from the rim a dock at an end may come, behind a claim."""
    return max(SIDE_COLUMN, claim.depth + _SHALLOWEST + 2 * MARGIN)


def _room(table: Rect, place: Place, aisle: float) -> Rect:
    if place == "center":
        return Rect.around(table.center, _CENTER_WIDTH, table.height - 2 * MARGIN)
    depth = (min(table.width, table.height) - aisle) / 2
    left = table.left + (table.width - SIDE_COLUMN) * _ANCHORS[place][0]
    return Rect(left, table.bottom - depth, SIDE_COLUMN, depth).inset(MARGIN)
