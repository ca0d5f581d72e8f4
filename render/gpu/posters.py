"""Backdrops and other large art, each in a texture of its own."""

import math
from functools import lru_cache, partial

from arcade import gl

from render.geometry import Frame, Rect
from render.gpu.shaders import Sheet, texture_of
from render.paint import pictures
from render.paint.parts import Poster

_KEPT = 8


class Posters:
    """It keeps the few that were last drawn."""

    def __init__(self, context: gl.Context, sheet: Sheet) -> None:
        self._sheet = sheet
        self._texture = lru_cache(_KEPT)(partial(_load, context))

    def cover(self, art: str, screen: tuple[int, int]) -> None:
        """Fill the screen, and crop what overhangs."""
        whole, aspect = Rect(0, 0, *screen), pictures.aspect(art)
        width = max(whole.width, whole.height * aspect)
        self.draw(
            Poster(art, Frame(), Rect.around(whole.center, width, width / aspect), whole), screen
        )

    def draw(self, poster: Poster, screen: tuple[int, int]) -> None:
        # Widths go up in half octaves, so that a pinch does not load it again in every frame.
        octaves = math.log2(max(poster.rect.width * poster.frame.scale, 1))
        texture = self._texture(poster.art, round(2 ** (math.ceil(octaves * 2) / 2)))
        self._sheet.program["extent"] = poster.rect
        part = poster.rect.cut_to(poster.frame.locals(poster.clip))
        self._sheet.draw(screen, poster.frame, part, texture)


def _load(context: gl.Context, art: str, width: int) -> gl.Texture2D:
    width = min(width, pictures.art(art).width)
    height = max(round(width / pictures.aspect(art)), 1)
    return texture_of(context, pictures.tinted_art(art, None, (width, height)))
