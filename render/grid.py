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
        x, y = (np.array([self.frame.local(pixel) for pixel in loop]) / CELL - 0.5).T
        next_x, next_y = np.roll(x, -1), np.roll(y, -1)
        rows = np.arange(self.rows)[:, None]
        row, edge = np.nonzero((y <= rows) != (next_y <= rows))
        rise = (next_y - y)[edge]
        crossing = x[edge] + (row - y[edge]) / rise * (next_x - x)[edge]
        # Each crossing of a row's middle changes the winding of all the cells beyond it.
        changes = np.zeros((self.rows, self.columns + 1))
        beyond = np.clip(np.ceil(crossing), 0, self.columns).astype(np.intp)
        np.add.at(changes, (row, beyond), np.sign(rise))
        winding = changes.cumsum(axis=1)[:, :-1]
        return tuple((row, column) for row, column in np.argwhere(winding).tolist())


def square(cell: Cell) -> Rect:
    """A cell, in its board's units."""
    return Rect(cell[1] * CELL, cell[0] * CELL, CELL, CELL)
