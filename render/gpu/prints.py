"""Imported pictures, each in a texture for as long as the gallery keeps its pixels."""

from weakref import WeakKeyDictionary

from arcade import gl

from render.gpu.shaders import Sheet
from render.paint.parts import Bitmap, Print


class Prints:
    def __init__(self, context: gl.Context, sheet: Sheet) -> None:
        self._context = context
        self._sheet = sheet
        self._textures: WeakKeyDictionary[Bitmap, gl.Texture2D] = WeakKeyDictionary()

    def draw(self, shown: Print, bitmap: Bitmap | None, screen: tuple[int, int]) -> None:
        if bitmap is None or not shown.in_view():
            return
        if bitmap not in self._textures:
            edge = self._context.CLAMP_TO_EDGE
            self._textures[bitmap] = self._context.texture(
                bitmap.size, data=bitmap.pixels, wrap_x=edge, wrap_y=edge
            )
        self._sheet["extent"] = shown.rect
        part = shown.rect.cut_to(shown.frame.locals(shown.clip))
        self._sheet.draw(screen, shown.frame, part, self._textures[bitmap])
