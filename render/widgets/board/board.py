"""The board itself: it finds the size of a cell, and sees its pieces off."""

import math
from functools import cached_property

from ecs.match.screens.board import Board, Marks, Ring
from ecs.values import Cell
from render.geometry import Frame, Rect
from render.grid import CELL, Grid
from render.paint.canvas import Canvas
from render.widgets.board.fixture import Fixture, grid_of
from render.widgets.board.piece import PieceWidget
from render.widgets.widget import AnyWidget, Span, Widget, draws

_RIM = 0.15
"""The share of a cell that is kept free around the board."""


@draws(Board)
class BoardWidget(Widget[Board]):
    grid: Grid | None = None

    @cached_property
    def pieces(self) -> dict[str, PieceWidget]:
        """By key, with those that have left the tree and may still be fading."""
        return {}

    def piece_on(self, cell: Cell) -> PieceWidget | None:
        """The top piece that is on a cell once its moves so far are over."""
        there = [piece for piece in self.pieces.values() if piece.stands_on(cell)]
        return max(reversed(there), key=lambda piece: piece.level, default=None)

    def settle(self, start: float, end: float) -> None:
        """Between these times, make the changes to pieces that no cue has accounted for."""
        for piece in self.pieces.values():
            piece.settle(start, end)

    def update(self, node: Board, children: list[AnyWidget]) -> None:
        for child in children:
            # These follow the board's facing, and a ring keeps off the marks.
            if isinstance(child.node, Marks | Ring):
                child.repaint()
        super().update(node, children)
        present = {child.key: child for child in children if isinstance(child, PieceWidget)}
        for key, piece in list(self.pieces.items()):
            if key not in present:
                piece.leave()
                if piece.is_gone:
                    del self.pieces[key]
        self.pieces.update(present)

    def measure_width(self) -> Span:
        return Span(200, self.node.columns * CELL)

    def measure_height(self, width: float) -> Span:
        ideal = width * max(self.node.rows, 0) / max(self.node.columns, 1)
        return Span(min(ideal, 200), ideal + 2 * _RIM * CELL)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if min(self.node.rows, self.node.columns) < 1:
            self.grid = None
            return
        grid = self.grid = grid_of(self.node, self._frame_in(canvas.frame, rect))
        cells = canvas.within(grid.frame)
        room = grid.frame.locals(canvas.frame.pixels(rect))
        leaving = [piece for piece in self.pieces.values() if piece.is_leaving]
        fixtures = [child for child in self.children if isinstance(child, Fixture)]
        for fixture in sorted([*leaving, *fixtures], key=lambda fixture: fixture.level):
            fixture.draw(cells, room)
        lasso = self.node.lasso and bool(self.node.action)
        self.take_touches(cells, grid.rect, 7, grid=grid, lasso=lasso)

    def _frame_in(self, frame: Frame, rect: Rect) -> Frame:
        """Cells are whole pixels, so that every line of the grid looks the same."""
        rows, columns = self.node.rows, self.node.columns
        room = min(rect.width / (columns + 2 * _RIM), rect.height / (rows + 2 * _RIM))
        side = max(math.floor(room * frame.scale), 1)
        whole = Rect.around(rect.center, columns * side / frame.scale, rows * side / frame.scale)
        x, y = frame.pixel(whole.at(0, 0))
        return Frame(round(x), round(y), side / CELL, frame.turns)
