"""Highlighted cells."""

from collections import defaultdict

from ecs.match.screens.board import Marks
from ecs.values import Cell
from render.geometry import Rect
from render.grid import CELL, square
from render.look import TONES, WHITE
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import repeated
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import draws

_LABEL = Type(14, bold=True, outlined=True)
_RADIUS = 7


@draws(Marks, when=is_on_a_board)
class MarksWidget(Fixture[Marks]):
    @property
    def level(self) -> Level:
        return Level.MARKS

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        node, grid, color = self.node, self.grid(canvas.frame), TONES[self.node.tone]
        by_label: dict[str, list[Cell]] = defaultdict(list)
        for cell, label in zip(node.cells, node.labels, strict=False):
            by_label[label].append(cell)

        with canvas.moving(self.entrance(scale=1)), canvas.dimmed(node.why_not):
            first = canvas.blank()
            fill, edge = color.faded(0.17), color.faded(0.62)
            first.box(square((0, 0)).inset(2), fill, _RADIUS, edge=edge, edge_width=1.25)
            canvas.drawing.add(repeated(first.drawing.quads(), grid.shifts(node.cells)))
            for label, cells in by_label.items():
                first = canvas.within(grid.reading_frame((0, 0))).blank()
                style = _LABEL._replace(size=11) if _LABEL.width(label) > CELL - 6 else _LABEL
                first.text(
                    style.shorten(label, CELL * 1.3), (0, 0), style, color.mixed(WHITE, 0.55)
                )
                canvas.drawing.add(repeated(first.drawing.quads(), grid.shifts(cells)))
        if node.action:
            marked = frozenset(node.cells)
            self.take_touches(canvas, grid.rect, _RADIUS, grid=grid, marked=marked)
