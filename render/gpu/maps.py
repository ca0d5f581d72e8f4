"""The ground and the darkness of a map. Only the part in view is drawn, whatever its size."""

from functools import partial

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from render.geometry import Rect
from render.gpu.shaders import Sheet
from render.gpu.stills import Still
from render.gpu.terrain import TerrainShaders, around
from render.paint import pictures
from render.paint.parts import Darkness, Expanse, Masks

_LIFTING_SECONDS = 0.35
_LARGEST_TEXTURE = 1024


class MapShaders:
    def __init__(self, context: gl.Context, shared: TerrainShaders) -> None:
        self.expanse = Sheet(context, "expanse", "cells", "textures", "noise")
        self.darkness = Sheet(context, "darkness", "masks")
        self.picture, self.noise = shared.picture, shared.noise


class MapGround:
    """A change costs two bytes a cell, since nothing is baked."""

    def __init__(self, context: gl.Context, shaders: MapShaders) -> None:
        self._context = context
        self._shaders = shaders
        self._kinds: NDArray[np.uint8] | None = None
        self._names: tuple[str, ...] = ()
        self._part: Rect | None = None
        self._still = Still(context, shaders.picture)

    def draw(self, land: Expanse, screen: tuple[int, int]) -> None:
        if land.cells is not self._kinds:
            self._kinds, self._part = land.cells, around(land.cells > 0)
            framed = np.pad(land.cells, 1)
            pairs = np.dstack([framed, (framed > 0) * np.uint8(255)])
            self._cells = _texture_of(self._context, pairs)
        if self._part is None:
            return
        if land.textures != self._names:
            self._names, self._textures = land.textures, self._stack(land.textures)
        sheet, side = self._shaders.expanse, self._textures.width
        sheet["level"] = max(np.log2(side / 8 / land.frame.scale) - 0.3, 0)
        textures = self._cells, self._textures, self._shaders.noise
        frame, part = land.frame, land.visible(self._part)
        paint = partial(sheet.draw, screen, frame, part, *textures)
        self._still.draw((frame, part, textures), frame.pixels(part), screen, paint)

    def _stack(self, names: tuple[str, ...]) -> gl.TextureArray:
        side = min(max(pictures.size_of(name)[0] for name in names), _LARGEST_TEXTURE)
        data = b"".join(pictures.tinted_art(name, None, (side, side)).tobytes() for name in names)
        stack = self._context.texture_array((side, side, len(names)), data=data)
        stack.build_mipmaps()
        stack.filter = self._context.LINEAR_MIPMAP_NEAREST, self._context.LINEAR
        return stack


class MapDarkness:
    """It uploads only the changes, unless it has missed an edition."""

    def __init__(self, context: gl.Context, shaders: MapShaders) -> None:
        self._context = context
        self._sheet = shaders.darkness
        self._masks: Masks | None = None
        self._still = Still(context, shaders.picture)

    def draw(self, darkness: Darkness, screen: tuple[int, int], now: float) -> None:
        masks, frame = darkness.masks, darkness.frame
        if masks is not self._masks:
            self._upload(masks)
        change = min(max((now - masks.start) / _LIFTING_SECONDS, 0), 1)
        self._sheet["change"], self._sheet["opacity"] = change, darkness.opacity
        # It reaches past the board, over the ends of walls and the feathered edge of the ground.
        part = Rect(0, 0, *self._texture.size).inset(-darkness.fine / 2)
        part = part.cut_to(frame.locals(darkness.clip))
        paint = partial(self._sheet.draw, screen, frame, part, self._texture)
        look = frame, part, masks, change, darkness.opacity
        self._still.draw(look, frame.pixels(part), screen, paint)

    def _upload(self, masks: Masks) -> None:
        held, self._masks = self._masks, masks
        if held is None or held.array is not masks.array or held.edition + 1 != masks.edition:
            self._texture = _texture_of(self._context, masks.array)
            return
        for rows, columns in masks.changed:
            if (window := masks.array[rows, columns]).size:
                viewport = columns.start, rows.start, window.shape[1], window.shape[0]
                self._texture.write(window.tobytes(), viewport=viewport)


def _texture_of(context: gl.Context, texels: NDArray[np.uint8]) -> gl.Texture2D:
    rows, columns, components = texels.shape
    edge = context.CLAMP_TO_EDGE
    return context.texture(
        (columns, rows), components=components, data=texels.tobytes(), wrap_x=edge, wrap_y=edge
    )
