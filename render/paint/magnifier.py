"""Takes a finished drawing into another frame, which is far cheaper than painting it again."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from render.geometry import Frame, Rect
from render.paint.quads import CENTER, CLIP, COLUMNS, LENGTHS, Quads, quads_of

UNCLIPPED = Rect(-1e6, -1e6, 2e6, 2e6)

_BETWEEN, _BEYOND = (0,) * (CLIP.start - CENTER.stop), (0,) * (COLUMNS - CLIP.stop)


class Magnifier(NamedTuple):
    """`lens` takes a pixel as it was drawn to the pixel where it is shown, inside `clip`."""

    lens: Frame = Frame()
    clip: Rect = UNCLIPPED

    @staticmethod
    def between(drawn: Frame, shown: Frame, clip: Rect) -> "Magnifier":
        scale = shown.scale / drawn.scale
        return Magnifier(Frame(shown.x - drawn.x * scale, shown.y - drawn.y * scale, scale), clip)

    def frame(self, frame: Frame) -> Frame:
        x, y, scale, _ = self.lens
        return Frame(x + frame.x * scale, y + frame.y * scale, frame.scale * scale, frame.turns)

    def cut(self, clip: Rect) -> Rect:
        return self.lens.pixels(clip).cut_to(self.clip)

    def quads(self, quads: Quads) -> Quads:
        """A copy, for quads that were drawn unclipped. The shader can do this too."""
        x, y, scale, _ = self.lens
        copy: Quads = quads * _factors(scale)
        copy += quads_of([(x, y, *_BETWEEN, *self.clip, *_BEYOND)])
        return copy


@lru_cache(maxsize=8)
def _factors(scale: float) -> Quads:
    """They scale what is in pixels, and wipe the clip. Whole rows are quicker than some columns."""
    factors = np.ones(COLUMNS)
    factors[CENTER] = factors[list(LENGTHS)] = scale
    factors[CLIP] = 0
    return factors


AS_DRAWN = Magnifier()
