"""Backdrops and other large art, each in a texture of its own."""

import math

from arcade import gl

from render.geometry import Frame, Rect
from render.gpu.shaders import Sheet, texture_of
from render.paint import pictures
from render.paint.parts import Poster

_SPARE = 1


class Posters:
    """It keeps those of the last frame, and one more."""

    def __init__(self, context: gl.Context, sheet: Sheet) -> None:
        self._sheet = sheet
        self._context = context
        self._textures: dict[tuple[str, int], gl.Texture2D] = {}
        """By art and width, the longest unused first."""
        self._drawn = 0

    def cover(self, art: str, screen: tuple[int, int]) -> None:
        """Fill the screen, and crop what overhangs. This begins a frame."""
        for key in list(self._textures)[: -self._drawn - _SPARE]:
            del self._textures[key]
        self._drawn = 0
        whole, aspect = Rect(0, 0, *screen), pictures.aspect(art)
        width = max(whole.width, whole.height * aspect)
        self.draw(
            Poster(art, Frame(), Rect.around(whole.center, width, width / aspect), whole), screen
        )

    def draw(self, poster: Poster, screen: tuple[int, int]) -> None:
        # Widths go up in half octaves, so that a pinch does not load it again in every frame.
        octaves = math.log2(max(poster.rect.width * poster.frame.scale, 1))
        width = min(round(2 ** (math.ceil(octaves * 2) / 2)), pictures.size_of(poster.art)[0])
        key = poster.art, width
        kept = self._textures.pop(key, None)
        texture = self._textures[key] = kept or _load(self._context, *key)
        self._drawn += 1
        self._sheet["extent"] = poster.rect
        part = poster.rect.cut_to(poster.frame.locals(poster.clip))
        self._sheet.draw(screen, poster.frame, part, texture)


def _load(context: gl.Context, art: str, width: int) -> gl.Texture2D:
    height = max(round(width / pictures.aspect(art)), 1)
    return texture_of(context, pictures.tinted_art(art, None, (width, height)))
