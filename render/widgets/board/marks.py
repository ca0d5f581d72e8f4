"""Highlighted cells."""

from collections import defaultdict

import numpy as np

from ecs.match.screens.board import Marks
from ecs.values import Cell
from render.geometry import Rect
from render.grid import CELL, Grid, square
from render.look import TONES, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.curves import rods
from render.paint.lettering import Type
from render.paint.quads import repeated
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import draws

_LABEL = Type(14, bold=True, outlined=True)
_RADIUS = 7
_SIDES = {(-1, 0): (0, 0, 1, 0), (1, 0): (0, 1, 1, 1), (0, -1): (0, 0, 0, 1), (0, 1): (1, 0, 1, 1)}
"""The border with each neighbour of a cell."""


@draws(Marks, when=is_on_a_board)
class MarksWidget(Fixture[Marks]):
    @property
    def level(self) -> Level:
        return Level.MARKS_ON_A_MAP if self.board.roams else Level.MARKS

    @property
    def is_read(self) -> bool:
        return True

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        node, grid, color = self.node, self.grid(canvas.frame), TONES[self.node.tone]
        by_label: dict[str, list[Cell]] = defaultdict(list)
        for cell, label in zip(node.cells, node.labels, strict=False):
            by_label[label].append(cell)

        with canvas.moving(self.entrance(scale=1)), canvas.dimmed(node.why_not):
            (_paint_area if self.board.roams else _paint_tiles)(canvas, grid, node.cells, color)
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


def _paint_tiles(canvas: Canvas, grid: Grid, cells: tuple[Cell, ...], color: Color) -> None:
    first, fill, edge = canvas.blank(), color.faded(0.17), color.faded(0.62)
    first.box(square((0, 0)).inset(2), fill, _RADIUS, edge=edge, edge_width=1.25)
    canvas.drawing.add(repeated(first.drawing.quads(), grid.shifts(cells)))


def _paint_area(canvas: Canvas, grid: Grid, cells: tuple[Cell, ...], color: Color) -> None:
    """One wash with an outline, which hides less of a map than a frame around each cell."""
    first, marked = canvas.blank(), set(cells)
    first.box(square((0, 0)), color.faded(0.2))
    canvas.drawing.add(repeated(first.drawing.quads(), grid.shifts(list(marked))))
    outline = [
        (column + x0, row + y0, column + x1, row + y1)
        for row, column in marked
        for (down, across), (x0, y0, x1, y1) in _SIDES.items()
        if (row + down, column + across) not in marked
    ]
    lines = np.array(outline, dtype=np.float64).reshape(-1, 2, 2) * CELL
    canvas.drawing.add(rods(canvas, lines, max(1.2, 1.5 / canvas.frame.scale), color))
