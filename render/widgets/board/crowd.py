"""A crowd: its arrays go to the GPU as they came, beside the last ones, to glide from."""

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.crowd import NONE, Crowd
from render.geometry import Rect
from render.grid import CELL
from render.paint.canvas import Canvas
from render.paint.parts import March, Throng
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import AnyWidget, draws

_NOBODY = np.empty(0, np.uint32)


@draws(Crowd, when=is_on_a_board)
class CrowdWidget(Fixture[Crowd]):
    march: March | None = None
    _read: Crowd | None = None

    @property
    def level(self) -> Level:
        return Level.CROWDS

    def update(self, node: Crowd, children: list[AnyWidget]) -> None:
        super().update(node, children)
        if node is self._read:
            return
        self._read, count = node, min(len(node.cells) // 4, len(node.looks) // 2)
        cells = np.frombuffer(node.cells, "<u4", count)
        looks = np.frombuffer(node.looks, "<u2", count).astype(np.uint32)
        now, seconds = self.clock.now, max(node.glide / 1000, 1e-3)
        last = self.march or March(_NOBODY, _NOBODY, _NOBODY, _NOBODY, _NOBODY, now, now, seconds)
        earlier, before, came_from = (
            _fitted(each, cells) for each in (last.before, last.after, last.came_from)
        )
        looked = _fitted(last.looks, looks | np.uint32(NONE))
        # An absent piece has no cell: it fades where it last stood, or appears where it is now.
        if (is_absent := looks & NONE == NONE).any():
            cells = np.where(is_absent, before, cells)
        if (was_absent := looked & NONE == NONE).any():
            earlier, before, came_from = (
                np.where(was_absent, cells, each) for each in (earlier, before, came_from)
            )
        came_from = np.where(cells == before, came_from, before)
        looks |= looked << 16
        self.march = March(earlier, before, cells, came_from, looks, last.start, now, seconds)

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        if self.march and len(self.march.after) and self.node.arts:
            frame = canvas.frame.about((0, 0), zoom=CELL)
            canvas.drawing.add(Throng(frame, self.node.arts, self.march, canvas.clip))


def _fitted(old: NDArray[np.uint32], new: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The old values, cut to the new length or filled up with new ones."""
    return old[: len(new)] if len(old) >= len(new) else np.concatenate([old, new[len(old) :]])
