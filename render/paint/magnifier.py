"""Carries a finished drawing into another frame, which is far cheaper than painting it again."""

from dataclasses import dataclass, replace

import numpy as np

from render.geometry import Frame, Rect
from render.paint.drawing import (
    Darkness,
    Drawing,
    Fog,
    Inking,
    Land,
    Part,
    Poster,
    Print,
    Scenery,
    Throng,
)
from render.paint.quads import CENTER, CLIP, LENGTHS, Quads, joined, near
from render.touch.spots import Spot

UNCLIPPED = Rect(-1e6, -1e6, 2e6, 2e6)


@dataclass(frozen=True, slots=True)
class Magnifier:
    """`lens` takes a pixel as it was drawn to the pixel where it is shown, inside `clip`."""

    lens: Frame
    clip: Rect

    @staticmethod
    def between(drawn: Frame, shown: Frame, clip: Rect) -> "Magnifier":
        scale = shown.scale / drawn.scale
        return Magnifier(Frame(shown.x - drawn.x * scale, shown.y - drawn.y * scale, scale), clip)

    def show(self, drawing: Drawing, into: Drawing, *, as_scenery: bool = False) -> None:
        """Of scenery, only the quads that may reach into the clip are kept."""
        for part in drawing.parts():
            if as_scenery and isinstance(part, np.ndarray):
                into.add(Scenery(self.quads(near(part, self.lens.locals(self.clip)))))
            else:
                into.add(self._part(part))
        into.spots += map(self._spot, drawing.spots)

    def quads(self, quads: Quads) -> Quads:
        return self._quads(quads, self.clip)

    def _part(self, part: Part) -> Part:
        if isinstance(part, Land):
            return self._land(part)
        if isinstance(part, Fog):
            return replace(part, land=self._land(part.land))
        if isinstance(part, Poster | Print | Darkness | Throng):
            clip = self.lens.pixels(part.clip).cut_to(self.clip)
            return replace(part, frame=self.frame(part.frame), clip=clip)
        if isinstance(part, Scenery):
            return Scenery(self.quads(part.quads))
        quads = joined(list(part.strokes)) if isinstance(part, Inking) else part
        return self.quads(quads)

    def _land(self, land: Land) -> Land:
        return replace(land, frame=self.frame(land.frame), clip=self.clip)

    def _quads(self, quads: Quads, clip: Rect) -> Quads:
        copy, scale, shift = quads.copy(), self.lens.scale, self.lens[:2]
        copy[:, LENGTHS] *= scale
        copy[:, CENTER] = quads[:, CENTER] * scale + shift
        corner, size = np.hsplit(quads[:, CLIP] * scale, 2)
        least = np.maximum(corner + shift, clip.at(0, 0))
        most = np.minimum(corner + shift + size, clip.at(1, 1))
        copy[:, CLIP] = np.hstack([least, np.maximum(most - least, 0)])
        return copy

    def _spot(self, spot: Spot) -> Spot:
        return replace(
            spot,
            frame=self.frame(spot.frame),
            clip=self.lens.pixels(spot.clip).cut_to(self.clip),
            grid=spot.grid and spot.grid._replace(frame=self.frame(spot.grid.frame)),
            plane=spot.plane and self.frame(spot.plane),
            ghost=None if spot.ghost is None else self._quads(spot.ghost, UNCLIPPED),
        )

    def frame(self, frame: Frame) -> Frame:
        return self.lens.about((frame.x, frame.y), frame.turns, frame.scale)
