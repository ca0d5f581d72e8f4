"""The lines between a board's cells."""

import numpy as np

from render.geometry import Frame
from render.grid import CELL, Grid
from render.look import BLACK
from render.paint.canvas import Canvas
from render.paint.curves import rods

_FAINTEST, _CLEAREST = 6, 28
"""Sides of a cell, in the screen's units, between which the lines fade in."""


def paint_lattice(canvas: Canvas, grid: Grid) -> None:
    """Each line lies on whole pixels, even where a cell is no whole number of them."""
    side, board = CELL * grid.frame.scale, grid.frame.pixels(grid.rect)
    strength = min((side / canvas.unit - _FAINTEST) / (_CLEAREST - _FAINTEST), 1)
    if strength <= 0:
        return
    width = max(round(side / 64), 1)
    across, down = (
        np.rint(start + np.arange(round(length / side) + 1) * side) + width % 2 / 2
        for start, length in ((board.left, board.width), (board.top, board.height))
    )
    upright = np.stack(np.broadcast_arrays(across, board.top, across, board.bottom), axis=1)
    level = np.stack(np.broadcast_arrays(board.left, down, board.right, down), axis=1)
    lines = np.vstack([upright, level]).reshape(-1, 2, 2)
    canvas.drawing.add(rods(canvas.within(Frame()), lines, width, BLACK.faded(0.4 * strength)))
