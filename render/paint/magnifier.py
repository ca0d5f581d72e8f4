"""Takes a finished drawing into another frame, which is far cheaper than painting it again."""

from typing import NamedTuple

import numpy as np

from render.geometry import Frame, Rect
from render.paint.quads import CENTER, CLIP, COLUMNS, LENGTHS, Quads

UNCLIPPED = Rect(-1e6, -1e6, 2e6, 2e6)

_IN_PIXELS = np.isin(np.arange(COLUMNS), (*range(COLUMNS)[CENTER], *LENGTHS))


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
        copy: Quads = quads.copy() if scale == 1 else quads * np.where(_IN_PIXELS, scale, 1)
        copy[:, CENTER] += x, y
        copy[:, CLIP] = self.clip
        return copy


AS_DRAWN = Magnifier()
