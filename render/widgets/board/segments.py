"""Straight lines at any angle, such as walls and doors."""

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.maps import Segments
from render.geometry import Rect
from render.grid import CELL
from render.look import BLACK, color_named
from render.paint.canvas import Canvas
from render.paint.curves import rods
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import AnyWidget, draws

_OUTLINE = 1.1
_SHORTEST_DASH = 0.25
"""From the start of one dash to the next, in cells."""
_MOST_DASHES = 20_000


@draws(Segments, when=is_on_a_board)
class SegmentsWidget(Fixture[Segments]):
    _bounds: Rect | None = None

    @property
    def level(self) -> Level:
        return Level.SEGMENTS

    @property
    def bounds(self) -> Rect | None:
        return self._bounds

    def update(self, node: Segments, children: list[AnyWidget]) -> None:
        super().update(node, children)
        self._bounds = None
        if node.lines:
            x0, y0, x1, y1 = zip(*node.lines, strict=True)
            first = min(x0 + x1) * CELL, min(y0 + y1) * CELL
            last = max(x0 + x1) * CELL, max(y0 + y1) * CELL
            self._bounds = Rect.between(first, last).inset(-node.width / 100 * CELL)

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        """All the outlines come first, so that lines which meet are one shape."""
        node = self.node
        lines = np.array(node.lines, dtype=np.float64).reshape(-1, 2, 2)
        if node.dashed:
            lines = _dashes(lines, max(node.width / 100 * 3, _SHORTEST_DASH))
        width = max(node.width / 100 * CELL, 1.5 / canvas.frame.scale)
        canvas.drawing.add(rods(canvas, lines * CELL, width + 2 * _OUTLINE, BLACK.faded(0.85)))
        canvas.drawing.add(rods(canvas, lines * CELL, width, color_named(node.color)))


def _dashes(lines: NDArray[np.float64], period: float) -> NDArray[np.float64]:
    steps = lines[:, 1] - lines[:, 0]
    lengths = np.hypot(*steps.T)
    period = max(period, lengths.sum() / _MOST_DASHES)
    counts = np.maximum(np.rint(lengths / period), 1).astype(int)
    line = np.repeat(np.arange(len(lines)), counts)
    dash = np.arange(len(line)) - (np.cumsum(counts) - counts)[line]
    shares = (dash[:, None] + (0.35, 0.65)) / counts[line, None]
    dashes: NDArray[np.float64] = lines[line, :1] + shares[..., None] * steps[line, None]
    return dashes
