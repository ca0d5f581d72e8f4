"""Darkness. A board's shades are drawn as one, so that they join without a seam."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.board import Area
from ecs.match.screens.maps import Shade
from render.clock import Clock
from render.grid import CELL, Grid
from render.paint.canvas import Canvas
from render.paint.parts import Darkness, Masks
from render.widgets.board.fixture import is_on_a_board
from render.widgets.widget import Widget, draws

_LONGEST_SIDE = 2048
_MASKS = np.array([0, 0x00FF, 0xFFFF], dtype=np.uint16)
"""For clear, dim and black."""
_BLACK = 2


@draws(Shade, when=is_on_a_board)
class ShadeWidget(Widget[Shade]):
    """It paints nothing itself. It keeps its masks for its board's `Shading`."""

    _decoded: tuple[Shade, int, NDArray[np.uint16]] | None = None

    def masks(self, fine: int) -> NDArray[np.uint16]:
        if self._decoded is None or self._decoded[:2] != (self.node, fine):
            self._decoded = self.node, fine, _decode(self.node, fine)
            self.clock.budget.checkpoint()
        return self._decoded[2]


class Shading:
    """Its board gives it `widgets`. A change costs the shades that changed, and not the map."""

    def __init__(self) -> None:
        self.widgets: Sequence[ShadeWidget] = ()
        self._shades: list[Shade] = []
        self._layout: tuple[int, int, list[Area]] | None = None
        self._boxes = np.empty((0, 4), dtype=np.int64)
        """Each shade's top, left, bottom and right, in parts."""
        self._fine = 1
        self._opacity = 1.0
        self._masks = Masks(np.zeros((0, 0, 4), dtype=np.uint8), 0)
        self._fading: list[tuple[slice, slice]] = []
        """Where the masks differ from how they were."""

    def draw(self, canvas: Canvas, grid: Grid, clock: Clock) -> None:
        shades = [widget.node for widget in self.widgets]
        if shades != self._shades or self._layout is None or grid[1:3] != self._layout[:2]:
            self._compose(shades, grid, clock)
        if shades:
            frame = grid.frame.about((0, 0), zoom=CELL / self._fine)
            darkness = Darkness(frame, self._fine, self._masks, canvas.clip, self._opacity)
            canvas.drawing.add(darkness)

    def _compose(self, shades: list[Shade], grid: Grid, clock: Clock) -> None:
        finest = max((shade.fine for shade in shades), default=0)
        fine = max(min(finest, _LONGEST_SIDE // max(grid.rows, grid.columns)), 1)
        # Decoding may be broken off, so it comes before any change to the masks.
        for widget, old in zip_longest(self.widgets, self._shades[: len(shades)]):
            if widget.node is not old or fine != self._fine:
                widget.masks(fine)
        layout = grid.rows, grid.columns, [shade.area for shade in shades]
        if (layout, fine) == (self._layout, self._fine):
            changed = [index for index, old in enumerate(self._shades) if old is not shades[index]]
            self._retouch(changed, clock.now)
        else:
            self._layout, self._fine = layout, fine
            self._start_afresh(shades, grid, clock.now)
        self._shades = shades
        self._opacity = min(max((shade.opacity for shade in shades), default=0) / 100, 1)
        clock.budget.checkpoint()

    def _start_afresh(self, shades: list[Shade], grid: Grid, now: float) -> None:
        areas = [shade.area for shade in shades]
        boxes = [(a.top, a.left, a.top + a.rows, a.left + a.columns) for a in areas]
        self._boxes = np.array(boxes, dtype=np.int64).reshape(-1, 4) * self._fine
        size = (grid.rows * self._fine, grid.columns * self._fine) if shades else (0, 0)
        old, array = self._masks.array, np.zeros((*size, 4), dtype=np.uint8)
        self._fill(array, 0, 0)
        is_comparable = old.shape == array.shape
        _before(array)[:] = _after(old if is_comparable else array)
        self._fading = [np.s_[0 : size[0], 0 : size[1]]] if is_comparable else []
        self._masks = Masks(array, now)

    def _retouch(self, changed: list[int], now: float) -> None:
        masks, array = self._masks, self._masks.array
        boxes = np.clip(self._boxes[changed], 0, array.shape[:2] * 2).tolist()
        places = [np.s_[top:bottom, left:right] for top, left, bottom, right in boxes]
        fading = self._fading
        for place in fading:
            _before(array)[place] = _after(array)[place]
        for rows, columns in places:
            self._fill(array[rows, columns], rows.start, columns.start)
        self._fading = places
        self._masks = Masks(array, now, masks.edition + 1, (*fading, *places))

    def _fill(self, window: NDArray[np.uint8], top: int, left: int) -> None:
        """Work out a window of the masks, which starts at this part, from the shades over it."""
        after = _after(window)
        after[:] = 0
        boxes = self._boxes - (top, left, top, left)
        overlaps = (boxes[:, :2] < after.shape).all(axis=1) & (boxes[:, 2:] > 0).all(axis=1)
        for index in np.flatnonzero(overlaps).tolist():
            down, across = boxes[index, :2].tolist()
            own = self.widgets[index].masks(self._fine)[max(-down, 0) :, max(-across, 0) :]
            under = after[max(down, 0) :, max(across, 0) :][: own.shape[0], : own.shape[1]]
            under |= own[: under.shape[0], : under.shape[1]]


def _after(masks: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Each part's two masks as one number, which numpy moves far faster than a pair."""
    return masks.view("<u2")[..., 0]


def _before(masks: NDArray[np.uint8]) -> NDArray[np.uint16]:
    return masks.view("<u2")[..., 1]


def _decode(shade: Shade, fine: int) -> NDArray[np.uint16]:
    """Its masks, with so many parts to a cell. Parts that the runs do not reach are black."""
    own = max(shade.fine, 1)
    rows, columns = max(shade.area.rows, 0), max(shade.area.columns, 0)
    ends = np.cumsum(np.maximum(np.array(shade.runs, dtype=np.int64), 0))
    if own == fine:  # No resampling, so no search for each part's run.
        total = rows * columns * fine**2
        lengths = np.diff(np.clip(ends, 0, total), prepend=0, append=total)
        depths = np.append(np.arange(len(ends)) % len(_MASKS), _BLACK)
        return np.repeat(_MASKS[depths], lengths).reshape(rows * fine, columns * fine)
    down, across = (
        (np.arange(cells * fine) * 2 + 1) * own // (2 * fine) for cells in (rows, columns)
    )
    run = np.searchsorted(ends, down[:, None] * columns * own + across, side="right")
    masks: NDArray[np.uint16] = _MASKS[np.where(run < len(ends), run % len(_MASKS), _BLACK)]
    return masks
