"""The lines between a board's cells."""

from functools import lru_cache

import numpy as np

from render.geometry import Frame, Rect
from render.grid import CELL, Grid
from render.look import BLACK
from render.paint.atlas import Atlas
from render.paint.canvas import Canvas
from render.paint.curves import rods
from render.paint.magnifier import UNCLIPPED
from render.paint.quads import NO_QUADS, Quads

_FAINTEST, _CLEAREST = 6, 28
"""Sides of a cell, in the screen's units, between which the lines fade in."""


@lru_cache(maxsize=2)
def lattice(grid: Grid, atlas: Atlas, screen: Rect, area: Rect | None) -> Quads:
    """Each line lies on whole pixels, even where a cell is no whole number of them.

    With an `area` of the board, those that miss it are left out.
    """
    canvas = Canvas(atlas, screen, Frame(), UNCLIPPED)
    side, board = CELL * grid.frame.scale, grid.frame.pixels(grid.rect)
    strength = min((side / canvas.unit - _FAINTEST) / (_CLEAREST - _FAINTEST), 1)
    if strength <= 0:
        return NO_QUADS
    width = max(round(side / 64), 1)
    across, down = (
        np.rint(start + np.arange(round(length / side) + 1) * side) + width % 2 / 2
        for start, length in ((board.left, board.width), (board.top, board.height))
    )
    if area:
        seen = grid.frame.pixels(area)
        across = across[(seen.left <= across) & (across <= seen.right)]
        down = down[(seen.top <= down) & (down <= seen.bottom)]
    upright = np.stack(np.broadcast_arrays(across, board.top, across, board.bottom), axis=1)
    level = np.stack(np.broadcast_arrays(board.left, down, board.right, down), axis=1)
    lines = np.vstack([upright, level]).reshape(-1, 2, 2)
    return rods(canvas, lines, width, BLACK.faded(0.4 * strength))
