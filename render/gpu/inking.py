"""A drawing's strokes, baked into a texture, so that a frame costs the same however many."""

import math
import operator

from arcade import gl

from render.geometry import Frame, Rect
from render.gpu.batch import Batch
from render.gpu.shaders import Shader, Sheet
from render.paint.parts import Inking
from render.paint.quads import CENTER, CLIP, Quads, joined


class BakedInk:
    """Serves the inkings that it `suits`. New strokes are added; any other change bakes anew."""

    def __init__(self, context: gl.Context, quads: Shader, sheet: Sheet, ink: Inking) -> None:
        self._shader = quads
        self._sheet = sheet
        self._batch = Batch(context, quads)
        self._pixels = ink.pixels
        self._size = math.ceil(ink.pixels.width) + 1, math.ceil(ink.pixels.height) + 1
        self._place = Rect(math.floor(ink.pixels.left), math.floor(ink.pixels.top), *self._size)
        self._texture = context.texture(self._size)
        self._target = context.framebuffer(color_attachments=[self._texture])
        self._strokes: tuple[Quads, ...] = ()

    def suits(self, ink: Inking) -> bool:
        return ink.pixels == self._pixels

    def draw(self, ink: Inking, screen: tuple[int, int]) -> None:
        if ink.strokes is not self._strokes:
            self._bake(ink.strokes)
            self._shader["screen"] = screen
        place = self._place
        self._sheet["extent"] = place._replace(top=place.bottom, height=-place.height)
        self._sheet.draw(screen, Frame(), place, self._texture)

    def _bake(self, strokes: tuple[Quads, ...]) -> None:
        old, self._strokes = self._strokes, strokes
        has_grown = 0 < len(old) <= len(strokes) and all(map(operator.is_, old, strokes))
        if not has_grown:
            self._target.clear(color=(0, 0, 0, 0))
        quads = joined(list(strokes[len(old) if has_grown else 0 :])).copy()
        if len(quads):
            quads[:, CENTER] -= self._place[:2]
            quads[:, CLIP][:, :2] -= self._place[:2]
            self._shader["screen"] = self._size
            with self._target.activate():
                self._batch.draw(quads, 0)
