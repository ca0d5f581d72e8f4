"""A board's ground, baked into a texture when it changes, and the fog that drifts over it."""

from functools import lru_cache, partial

import numpy as np
from arcade import gl
from numpy.typing import NDArray
from PIL import Image

from render.geometry import Frame, Rect
from render.gpu.shaders import Sheet, smooth_noise, texture_of
from render.look import LINE
from render.paint import pictures
from render.paint.parts import Fog, Land

_LIFTING_SECONDS = 0.7
_TEXTURE_CELLS = 8


class TerrainShaders:
    """What all boards share."""

    def __init__(self, context: gl.Context) -> None:
        self.picture = Sheet(context, "picture", "picture")
        self.land = Sheet(context, "land", "cells", "textures", "noise")
        self.fog = Sheet(context, "fog", "density", "picture", "noise")
        self.noise = texture_of(context, smooth_noise(), repeats=True)
        self.land["rim_color"] = LINE[:3]
        self.stack = lru_cache(1)(partial(_load_stack, context))


class BakedLand:
    """Serves the lands that it `suits`, and bakes again only where their cells differ."""

    def __init__(self, context: gl.Context, shaders: TerrainShaders, land: Land) -> None:
        self._context = context
        self._shaders = shaders
        self._land = land
        rows, columns = land.cells.shape
        self._whole = Rect(0, 0, columns, rows).inset(-1)
        self._cell_pixels = land.cell_pixels
        self._size = (columns + 2) * self._cell_pixels, (rows + 2) * self._cell_pixels
        edge = context.CLAMP_TO_EDGE
        self._baked = context.texture(self._size, wrap_x=edge, wrap_y=edge)
        self._target = context.framebuffer(color_attachments=[self._baked])
        self._cells = context.texture((columns, rows), components=1)
        self._textures = self._stack(land.textures)
        self._bake(self._whole)

    def suits(self, land: Land) -> bool:
        mine = self._land
        return (land.cell_pixels, land.cells.shape) == (mine.cell_pixels, mine.cells.shape)

    def draw(self, land: Land, screen: tuple[int, int]) -> None:
        if land is not self._land:
            before, self._land = self._land, land
            if land.textures != before.textures:
                self._textures = self._stack(land.textures)
                self._bake(self._whole)
            elif changed := around(land.cells != before.cells):
                self._bake(changed)
        self._shaders.picture["extent"] = self._whole
        self._shaders.picture.draw(screen, land.frame, land.visible(self._whole), self._baked)

    def _bake(self, part: Rect) -> None:
        sheet, side = self._shaders.land, self._cell_pixels
        width, height = self._size
        self._cells.write(self._land.cells.tobytes())
        sheet["cell_pixels"] = side
        # A negative height puts the north in the texture's first row, as in an image.
        upside_down, frame = (width, -height), Frame(side, side - height, side)
        with self._target.activate():
            self._context.enable_only()
            sheet.draw(upside_down, frame, part, self._cells, self._textures, self._shaders.noise)
            self._context.enable(self._context.BLEND)

    def _stack(self, names: tuple[str, ...]) -> gl.TextureArray:
        """Its side is a power of two, so that most zooms find it ready."""
        side = 1 << (self._cell_pixels * _TEXTURE_CELLS - 1).bit_length()
        return self._shaders.stack(names, min(side, 512))


def _load_stack(context: gl.Context, names: tuple[str, ...], side: int) -> gl.TextureArray:
    layers = [pictures.tinted_art(name, None, (side, side)).tobytes() for name in names]
    layers = layers or [bytes(4 * side * side)]
    return context.texture_array((side, side, len(layers)), data=b"".join(layers))


class DriftingFog:
    def __init__(self, context: gl.Context, shaders: TerrainShaders) -> None:
        self._context = context
        self._shaders = shaders
        self._fog: Fog | None = None
        self._part: Rect | None = None

    def draw(self, fog: Fog, screen: tuple[int, int], now: float, beat: float) -> None:
        if not self._holds(fog):
            self._upload(fog)
        if self._part:
            sheet = self._shaders.fog
            sheet["beat"] = beat
            sheet["change"] = min(max((now - fog.start) / _LIFTING_SECONDS, 0), 1)
            textures = self._density, self._picture, self._shaders.noise
            sheet.draw(screen, fog.land.frame, fog.land.visible(self._part), *textures)

    def _holds(self, fog: Fog) -> bool:
        """A fog that has only been carried elsewhere shares its arrays, and so its art."""
        return self._fog is not None and fog.after is self._fog.after

    def _upload(self, fog: Fog) -> None:
        if self._fog is None or fog.art != self._fog.art:
            self._picture = texture_of(self._context, pictures.art(fog.art), repeats=True)
        self._fog = fog
        solid = np.where(fog.land.cells, 255, 0).astype(np.uint8)
        density = Image.fromarray(np.dstack([fog.before, fog.after, solid, solid]))
        self._density = texture_of(self._context, density)
        foggy = around((fog.before | fog.after) > 0)
        self._part = foggy and foggy.cut_to(Rect(0, 0, *density.size))


def around(cells: NDArray[np.bool_]) -> Rect | None:
    """The rectangle that holds some cells and their neighbours, if there are any."""
    rows, columns = (np.flatnonzero(cells.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return None
    first = int(columns[0]), int(rows[0])
    return Rect.between(first, (int(columns[-1]) + 1, int(rows[-1]) + 1)).inset(-1)
