"""The stage, and the docks around its rim."""

from collections.abc import Sequence

from ecs.match.screens.nodes import Dock, Stage
from ecs.match.screens.places import Place
from render.geometry import TURNS, Point, Rect
from render.look import SIDE_COLUMN
from render.paint.canvas import Canvas
from render.widgets.stack import Stack
from render.widgets.widget import Span, Widget, draws

MARGIN = 12
_CENTER_WIDTH = 760
_AISLE = 48
"""Corners leave this free between them, where the other layer may have a button."""

_ANCHORS: dict[Place, Point] = {
    "south-west": (0, 1), "south": (0.5, 1), "south-east": (1, 1),
    "north-east": (0, 1), "north": (0.5, 1), "north-west": (1, 1),
    "west": (0.5, 1), "east": (0.5, 1),
    "center": (0.5, 0.5),
}  # fmt: skip
"""The point of the table that a dock hugs, as whoever sits there sees the table."""

_SIDE_BESIDE: dict[Place, Place] = {
    "south-west": "west", "north-west": "west", "south-east": "east", "north-east": "east",
}  # fmt: skip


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
    def paint(self, canvas: Canvas, rect: Rect) -> None:
        docks = [child for child in self.children if isinstance(child, DockWidget)]
        others = [child for child in self.children if not isinstance(child, DockWidget)]
        Stack(others).draw_fitted(canvas, rect.inset(SIDE_COLUMN, MARGIN), stretch=True)
        draw_docks(canvas, rect, docks)


def draw_docks(canvas: Canvas, rect: Rect, docks: Sequence[Widget[Dock]]) -> None:
    taken = {dock.node.place for dock in docks if dock.children}
    for dock in docks:
        place = dock.node.place
        turned, table = canvas.turned(rect, TURNS[place])
        dock.draw(turned, _room(table, place, _SIDE_BESIDE.get(place) in taken))


def _room(table: Rect, place: Place, has_neighbour: bool) -> Rect:
    if place == "center":
        return Rect.around(table.center, _CENTER_WIDTH, table.height - 2 * MARGIN)
    depth = min(table.width, table.height) / 2 - (SIDE_COLUMN if has_neighbour else _AISLE) / 2
    left = table.left + (table.width - SIDE_COLUMN) * _ANCHORS[place][0]
    return Rect(left, table.bottom - depth, SIDE_COLUMN, depth).inset(MARGIN)
