"""The patches of an imported map. Those of one size share a texture, and so a draw call."""

from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

import numpy as np
from arcade import gl

from render.gpu.shaders import Shader, corners
from render.paint.parts import Bitmap, Mosaic

_ALBUM_PIXELS, _MOST_LAYERS = 2048 * 2048, 128


class _Album:
    """A layer is free again once the gallery has let its bitmap go."""

    def __init__(self, context: gl.Context, size: tuple[int, int]) -> None:
        self.size = size
        self.room = min(max(_ALBUM_PIXELS // (size[0] * size[1]), 1), _MOST_LAYERS)
        self.layers: WeakKeyDictionary[Bitmap, int] = WeakKeyDictionary()
        self.texture = context.texture_array((*size, self.room))
        self.texture.wrap_x = self.texture.wrap_y = context.CLAMP_TO_EDGE

    def add(self, bitmap: Bitmap) -> None:
        layer = self.layers[bitmap] = min({*range(self.room)} - {*self.layers.values()})
        self.texture.write(bitmap.pixels, viewport=(0, 0, layer, *self.size))


class Albums:
    """What all mosaics share. An album goes with the last of its bitmaps."""

    def __init__(self, context: gl.Context) -> None:
        self.shader = Shader(context, "mosaic", "mosaic")
        self._context = context
        self._albums: WeakSet[_Album] = WeakSet()
        self._homes: WeakKeyDictionary[Bitmap, _Album] = WeakKeyDictionary()

    def holding(self, bitmap: Bitmap) -> _Album:
        if bitmap not in self._homes:
            alike = (album for album in self._albums if album.size == bitmap.size)
            album = next((album for album in alike if len(album.layers) < album.room), None)
            album = self._homes[bitmap] = album or _Album(self._context, bitmap.size)
            self._albums.add(album)
            album.add(bitmap)
        return self._homes[bitmap]


class _Run(NamedTuple):
    album: _Album
    geometry: gl.Geometry
    length: int


class LaidMosaic:
    """It uploads only when it is given other prints or bitmaps than the last."""

    def __init__(self, context: gl.Context, albums: Albums) -> None:
        self._context = context
        self._albums = albums
        self._corners = corners(context)
        self._laid: object = None
        self._runs: list[_Run] = []

    def draw(self, mosaic: Mosaic, bitmaps: list[Bitmap | None], screen: tuple[int, int]) -> int:
        """Gives the number of draw calls."""
        if (mosaic.prints, bitmaps) != self._laid:
            self._laid = mosaic.prints, bitmaps
            self._lay(mosaic, bitmaps)
        frame, shader = mosaic.frame, self._albums.shader
        shader.place(screen, frame)
        shader["part"] = frame.locals(mosaic.clip)
        for album, geometry, length in self._runs:
            album.texture.use(0)
            geometry.render(shader.program, vertices=4, instances=length)
        return len(self._runs)

    def _lay(self, mosaic: Mosaic, bitmaps: list[Bitmap | None]) -> None:
        tiles = [
            (album := self._albums.holding(bitmap), (*each.rect, album.layers[bitmap]))
            for each, bitmap in zip(mosaic.prints, bitmaps, strict=True)
            if bitmap
        ]
        if not mosaic.overlaps_itself():
            tiles.sort(key=lambda tile: id(tile[0]))
        self._runs = []
        for album, run in groupby(tiles, lambda tile: tile[0]):
            rows = np.array([row for _, row in run], dtype=np.float32)
            buffer = self._context.buffer(data=rows.tobytes())
            columns = gl.BufferDescription(buffer, "4f 1f", ["extent", "layer"], instanced=True)
            strip = self._context.TRIANGLE_STRIP
            geometry = self._context.geometry([self._corners, columns], mode=strip)
            self._runs.append(_Run(album, geometry, len(rows)))
