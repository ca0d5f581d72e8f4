"""Darkness. A board's shades are drawn as one, so that they join without a seam."""

import operator
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.maps import Shade
from render.grid import CELL, Grid
from render.paint.canvas import Canvas
from render.paint.drawing import Darkness
from render.widgets.board.fixture import is_on_a_board
from render.widgets.widget import Widget, draws

_LONGEST_SIDE = 2048
_MASKS = np.array([(0, 0), (255, 0), (255, 255)], dtype=np.uint8)
"""For clear, dim and black."""
_BLACK = 2


@draws(Shade, when=is_on_a_board)
class ShadeWidget(Widget[Shade]):
    """It paints nothing itself. It keeps its masks for its board's `Shading`."""

    _decoded: tuple[Shade, int, NDArray[np.uint8]] | None = None

    def masks(self, fine: int) -> NDArray[np.uint8]:
        if self._decoded is None or self._decoded[:2] != (self.node, fine):
            self._decoded = self.node, fine, _decode(self.node, fine)
        return self._decoded[2]


class Shading:
    def __init__(self) -> None:
        self._shades: Sequence[Shade] = ()
        self._shape = 0, 0
        self._fine = 1
        self._before = self._after = np.zeros((0, 0, 2), dtype=np.uint8)
        self._changed_at = 0.0

    def update(self, widgets: Sequence[ShadeWidget], rows: int, columns: int, now: float) -> None:
        shades = [widget.node for widget in widgets]
        is_same = len(shades) == len(self._shades) and all(map(operator.is_, shades, self._shades))
        if is_same and (rows, columns) == self._shape:
            return
        finest = max((shade.fine for shade in shades), default=1)
        fine = max(min(finest, _LONGEST_SIDE // max(rows, columns, 1)), 1)
        masks = np.zeros((max(rows, 0) * fine, max(columns, 0) * fine, 2), dtype=np.uint8)
        for widget in widgets:
            top, left = widget.node.area.top * fine, widget.node.area.left * fine
            own = widget.masks(fine)[max(-top, 0) :, max(-left, 0) :]
            under = masks[max(top, 0) :, max(left, 0) :][: own.shape[0], : own.shape[1]]
            under |= own[: under.shape[0], : under.shape[1]]
        is_comparable = self._shades and masks.shape == self._after.shape
        self._before, self._after = self._after if is_comparable else masks, masks
        self._shades, self._shape, self._fine, self._changed_at = shades, (rows, columns), fine, now

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if self._shades:
            frame = grid.frame.about((0, 0), zoom=CELL / self._fine)
            canvas.drawing.add(
                Darkness(
                    frame, self._fine, self._before, self._after, self._changed_at, canvas.clip
                )
            )


def _decode(shade: Shade, fine: int) -> NDArray[np.uint8]:
    """Its masks, with so many parts to a cell. Parts that the runs do not reach are black."""
    own = max(shade.fine, 1)
    rows, columns = max(shade.area.rows, 0), max(shade.area.columns, 0)
    ends = np.cumsum(np.maximum(np.array(shade.runs, dtype=np.int64), 0))
    down, across = (
        (np.arange(cells * fine) * 2 + 1) * own // (2 * fine) for cells in (rows, columns)
    )
    run = np.searchsorted(ends, down[:, None] * columns * own + across, side="right")
    masks: NDArray[np.uint8] = _MASKS[np.where(run < len(ends), run % len(_MASKS), _BLACK)]
    return masks
