"""A board's drawing, which follows a pan or a pinch without being painted again."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from render.geometry import Point, Rect
from render.paint.magnifier import UNCLIPPED, Magnifier
from render.paint.parts import Fog, Inking, Land, Magnified, Mosaic, Part, Print
from render.paint.quads import Quads, joined, near
from render.touch.spots import Spot


class Carried:
    """`look` says where the drawing belongs now. Scenery is not kept clear of."""

    def __init__(
        self,
        parts: list[Part],
        spots: list[Spot],
        look: Callable[[], Magnifier],
        *,
        is_scenery: bool,
    ) -> None:
        self.spots = spots
        """As they were drawn."""
        self.is_scenery = is_scenery
        self._drawn = list(_with_mosaics(parts))
        self._look = look
        self._show_through(look())

    def parts(self) -> list[Part]:
        """Where they belong now. Its spots follow them."""
        if (magnifier := self._look()) != self._magnifier:
            self._show_through(magnifier)
        return self._parts

    def near(self, pixels: Rect) -> Iterator[Quads]:
        """The quads that may touch a rectangle, as they are shown."""
        as_drawn = self._magnifier.lens.locals(pixels)
        for part in self._drawn:
            if isinstance(part, np.ndarray):
                yield self._magnifier.quads(near(part, as_drawn))

    def as_drawn(self, pixel: Point) -> Point | None:
        """Where a pixel of the screen was in the drawing, unless it is outside the clip."""
        lens, clip = self._magnifier
        return lens.local(pixel) if clip.holds(pixel) else None

    def shown(self, spot: Spot) -> Spot:
        if spot not in self._shown:
            magnifier = self._magnifier
            unclipped = magnifier._replace(clip=UNCLIPPED)
            self._shown[spot] = replace(
                spot,
                frame=magnifier.frame(spot.frame),
                clip=magnifier.cut(spot.clip),
                grid=spot.grid and spot.grid._replace(frame=magnifier.frame(spot.grid.frame)),
                plane=spot.plane and magnifier.frame(spot.plane),
                ghost=None if spot.ghost is None else unclipped.quads(spot.ghost),
            )
        return self._shown[spot]

    def _show_through(self, magnifier: Magnifier) -> None:
        self._magnifier = magnifier
        self._parts = [_magnified(part, magnifier) for part in self._drawn]
        self._shown: dict[Spot, Spot] = {}


def _with_mosaics(parts: list[Part]) -> Iterator[Part]:
    """Prints that follow each other in one place become one part."""
    for place, run in groupby(parts, lambda p: isinstance(p, Print) and (p.frame, p.clip)):
        if place:
            yield Mosaic.of(tuple(part for part in run if isinstance(part, Print)))
        else:
            yield from run


def _magnified(part: Part, magnifier: Magnifier) -> Part:
    if isinstance(part, np.ndarray):
        return Magnified(part, magnifier)
    if isinstance(part, Land):
        return _land(part, magnifier)
    if isinstance(part, Fog):
        return replace(part, land=_land(part.land, magnifier))
    if isinstance(part, Inking):
        return Magnified(joined(list(part.strokes)), magnifier)
    if isinstance(part, Magnified):
        lens, clip = part.magnifier
        return Magnified(part.quads, Magnifier(magnifier.frame(lens), magnifier.cut(clip)))
    return replace(part, frame=magnifier.frame(part.frame), clip=magnifier.cut(part.clip))


def _land(land: Land, magnifier: Magnifier) -> Land:
    return replace(land, frame=magnifier.frame(land.frame), clip=magnifier.clip)
