"""Draws a scene's parts, with one draw call for each."""

from collections import Counter
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from arcade import gl

from render.gpu.batch import Batch
from render.gpu.crowds import Crowds
from render.gpu.inking import BakedInk
from render.gpu.maps import MapDarkness, MapGround, MapShaders
from render.gpu.mosaics import Albums, LaidMosaic
from render.gpu.posters import Posters
from render.gpu.prints import Prints
from render.gpu.shaders import BEAT_PERIOD, Shader
from render.gpu.terrain import BakedLand, DriftingFog, TerrainShaders
from render.paint.atlas import Atlas
from render.paint.magnifier import AS_DRAWN, Magnifier
from render.paint.parts import (
    Darkness,
    Expanse,
    Fog,
    Inking,
    Land,
    Magnified,
    Mosaic,
    Part,
    Poster,
    Print,
    Throng,
)
from render.paint.quads import Quads
from render.scene import Scene

_Place: TypeAlias = tuple[type, int]


class Painter:
    """Keeps what is on the GPU from one frame to the next, by its place among parts of its kind.

    What a frame does not use is let go, and so the last game's textures do not outlast it.
    """

    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self._quads = Shader(context, "quad", "quad")
        self._shaders = TerrainShaders(context)
        self._posters = Posters(context, self._shaders.picture)
        self._prints = Prints(context, self._shaders.picture)
        self._atlas: Atlas | None = None
        self._batches: dict[int, Batch] = {}
        self._helpers: dict[_Place, Any] = {}

    def paint(self, scene: Scene) -> int:
        """Draw the scene, as of its last `advance`, over all of the active framebuffer.

        It gives the number of draw calls, less those that only bake a texture.
        """
        context, size, now = self._context, scene.size, scene.clock.now
        self._send(scene.atlas)
        context.enable_only()
        self._posters.cover(scene.backdrop, size)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        self._quads["screen"] = size
        self._quads["beat"] = _beat(scene)
        self._quads["is_calm"] = scene.clock.is_calm
        kept, self._helpers = self._helpers, {}
        counts: Counter[type] = Counter()
        calls = 1
        for part in scene.parts:
            kind = np.ndarray if isinstance(part, Magnified) else type(part)
            counts[kind] += 1
            if isinstance(part, Magnified):
                calls += self._draw_quads(part.quads, part.magnifier, counts[kind], now)
            elif isinstance(part, np.ndarray):
                calls += self._draw_quads(part, AS_DRAWN, counts[kind], now)
            else:
                calls += self._draw(part, (kind, counts[kind]), kept, scene)
        return calls

    def _draw(self, part: Part, place: _Place, kept: dict[_Place, Any], scene: Scene) -> int:
        context, size, clock, calls = self._context, scene.size, scene.clock, 1
        helper: Any = kept.get(place)
        match part:
            case Expanse():
                helper = helper or MapGround(context, self._map_shaders)
                helper.draw(part, size)
            case Land():
                if helper is None or not helper.suits(part):
                    helper = BakedLand(context, self._shaders, part)
                helper.draw(part, size)
            case Darkness():
                helper = helper or MapDarkness(context, self._map_shaders)
                helper.draw(part, size, clock.now)
            case Fog():
                helper = helper or DriftingFog(context, self._shaders)
                helper.draw(part, size, clock.now, _beat(scene))
            case Throng():
                helper = helper or Crowds(context)
                helper.draw(part, size, clock.now, is_calm=clock.is_calm)
            case Inking():
                if helper is None or not helper.suits(part):
                    helper = BakedInk(context, self._quads, self._shaders.picture, part)
                helper.draw(part, size)
            case Mosaic():
                helper = helper or LaidMosaic(context, self._albums)
                calls = helper.draw(part, list(map(scene.gallery.bitmap, part.prints)), size)
            case Print():
                self._prints.draw(part, scene.gallery.bitmap(part), size)
            case Poster():
                self._posters.draw(part, size)
        self._helpers[place] = helper
        return calls

    def _draw_quads(self, quads: Quads, magnifier: Magnifier, place: int, now: float) -> int:
        if not len(quads):
            return 0
        if place not in self._batches:
            self._batches[place] = Batch(self._context, self._quads)
        self._atlas_texture.use(0)
        self._batches[place].draw(quads, now, magnifier)
        return 1

    @cached_property
    def _map_shaders(self) -> MapShaders:
        return MapShaders(self._context, self._shaders)

    @cached_property
    def _albums(self) -> Albums:
        return Albums(self._context)

    def _send(self, atlas: Atlas) -> None:
        if atlas is not self._atlas:
            self._atlas = atlas
            self._atlas_texture = self._context.texture((atlas.side, atlas.side))
        for region, pixels in atlas.unsent:
            self._atlas_texture.write(pixels, viewport=region)
        atlas.unsent.clear()


def _beat(scene: Scene) -> float:
    return 0 if scene.clock.is_calm else scene.clock.now % BEAT_PERIOD
