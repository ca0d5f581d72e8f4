"""Draws a scene's parts, with one draw call for each."""

from collections import Counter
from functools import cached_property

import numpy as np
from arcade import gl

from render.gpu.batch import Batch
from render.gpu.crowds import Crowds
from render.gpu.inking import BakedInk
from render.gpu.maps import MapDarkness, MapGround, MapShaders
from render.gpu.posters import Posters
from render.gpu.prints import Prints
from render.gpu.shaders import BEAT_PERIOD, program
from render.gpu.terrain import BakedLand, DriftingFog, TerrainShaders
from render.paint.atlas import Atlas
from render.paint.magnifier import AS_DRAWN
from render.paint.parts import (
    Darkness,
    Expanse,
    Fog,
    Inking,
    Land,
    Magnified,
    Poster,
    Print,
    Throng,
)
from render.scene import Scene


class Painter:
    """Keeps what is on the GPU from one frame to the next, by its place among parts of its kind."""

    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self._quads = program(context, "quad", "quad")
        self._shaders = TerrainShaders(context)
        self._posters = Posters(context, self._shaders.picture)
        self._prints = Prints(context, self._shaders.picture)
        self._atlas: Atlas | None = None
        self._batches: dict[int, Batch] = {}
        self._lands: dict[int, BakedLand] = {}
        self._fogs: dict[int, DriftingFog] = {}
        self._inks: dict[int, BakedInk] = {}
        self._crowds: dict[int, Crowds] = {}
        self._grounds: dict[int, MapGround] = {}
        self._darknesses: dict[int, MapDarkness] = {}

    def paint(self, scene: Scene) -> int:
        """Draw the scene, as of its last `advance`, over all of the active framebuffer.

        It gives the number of draw calls, less those that only bake a texture.
        """
        context, size, now = self._context, scene.size, scene.clock.now
        beat = 0 if scene.clock.is_calm else now % BEAT_PERIOD
        self._send(scene.atlas)
        context.enable_only()
        self._posters.cover(scene.backdrop, size)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        self._quads["screen"] = size
        self._quads["beat"] = beat
        self._quads["is_calm"] = scene.clock.is_calm
        inks, self._inks = self._inks, {}
        counts: Counter[type] = Counter()
        for each in scene.parts:
            part = each.quads if isinstance(each, Magnified) else each
            counts[type(part)] += 1
            place = counts[type(part)]
            if isinstance(part, Expanse):
                if place not in self._grounds:
                    self._grounds[place] = MapGround(context, self._map_shaders)
                self._grounds[place].draw(part, size)
            elif isinstance(part, Darkness):
                if place not in self._darknesses:
                    self._darknesses[place] = MapDarkness(context, self._map_shaders)
                self._darknesses[place].draw(part, size, now)
            elif isinstance(part, Throng):
                if place not in self._crowds:
                    self._crowds[place] = Crowds(context)
                self._crowds[place].draw(part, size, now, is_calm=scene.clock.is_calm)
            elif isinstance(part, Print):
                self._prints.draw(part, scene.gallery.bitmap(part), size)
            elif isinstance(part, Land):
                if place not in self._lands or not self._lands[place].suits(part):
                    self._lands[place] = BakedLand(context, self._shaders, part)
                self._lands[place].draw(part, size)
            elif isinstance(part, Fog):
                if place not in self._fogs:
                    self._fogs[place] = DriftingFog(context, self._shaders)
                self._fogs[place].draw(part, size, now, beat)
            elif isinstance(part, Poster):
                self._posters.draw(part, size)
            elif isinstance(part, Inking):
                ink = inks.get(place)
                if ink is None or not ink.suits(part):
                    ink = BakedInk(context, self._quads, self._shaders.picture, part)
                self._inks[place] = ink
                ink.draw(part, size)
            elif len(part):
                if place not in self._batches:
                    self._batches[place] = Batch(context, self._quads)
                self._atlas_texture.use(0)
                magnifier = each.magnifier if isinstance(each, Magnified) else AS_DRAWN
                self._batches[place].draw(part, now, magnifier)
        return 1 + sum(not isinstance(part, np.ndarray) or len(part) > 0 for part in scene.parts)

    @cached_property
    def _map_shaders(self) -> MapShaders:
        return MapShaders(self._context, self._shaders)

    def _send(self, atlas: Atlas) -> None:
        if atlas is not self._atlas:
            self._atlas = atlas
            self._atlas_texture = self._context.texture((atlas.side, atlas.side))
        for region, pixels in atlas.unsent:
            self._atlas_texture.write(pixels, viewport=region)
        atlas.unsent.clear()
