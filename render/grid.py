"""Where a board's cells are."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs.values import Cell
from render.geometry import Frame, Point, Rect

CELL = 40
"""A cell's side in its board's own units, however large the board is drawn."""


class Grid(NamedTuple):
    """The frame's origin is the board's north-west corner. Words on it are turned by `facing`."""

    frame: Frame
    rows: int
    columns: int
    facing: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.columns * CELL, self.rows * CELL)

    def pixel(self, cell: Cell) -> Point:
        return self.frame.pixel(square(cell).center)

    def cell_at(self, pixel: Point) -> Cell:
        x, y = self.frame.local(pixel)
        return math.floor(y / CELL), math.floor(x / CELL)

    def reading_frame(self, cell: Cell) -> Frame:
        """A frame in the middle of a cell, turned to whom the board faces."""
        return self.frame.about(square(cell).center, self.facing)

    def shifts(self, cells: Sequence[Cell] | NDArray[np.intp]) -> NDArray[np.float64]:
        """How many pixels across and down each cell is from cell (0, 0)."""
        steps: NDArray[np.float64]
        steps = np.array([self.frame.vector((0, CELL)), self.frame.vector((CELL, 0))])
        return np.asarray(cells, dtype=np.float64).reshape(-1, 2) @ steps

    def cells_inside(self, loop: Sequence[Point]) -> tuple[Cell, ...]:
        """The cells whose centres a loop of pixels winds around. Its ends are joined."""
        y, x = (np.mgrid[: self.rows, : self.columns] + 0.5) * CELL
        winding = np.zeros(x.shape, dtype=np.int32)
        corners = [self.frame.local(pixel) for pixel in loop]
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
            winding += (y0 <= y) & (y < y1) & (side > 0)
            winding -= (y1 <= y) & (y < y0) & (side < 0)
        return tuple((row, column) for row, column in np.argwhere(winding).tolist())


def square(cell: Cell) -> Rect:
    """A cell, in its board's units."""
    return Rect(cell[1] * CELL, cell[0] * CELL, CELL, CELL)
