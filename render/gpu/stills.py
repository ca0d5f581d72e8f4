"""Keeps the picture of a slow shader for as long as it would draw the same."""

from collections.abc import Callable, Hashable

from arcade import gl

from render.geometry import Frame, Rect
from render.gpu.shaders import Sheet


class Still:
    """What changes in every frame, as in a pan, is drawn directly and never kept."""

    def __init__(self, context: gl.Context, picture: Sheet) -> None:
        self._context = context
        self._picture = picture
        self._seen: Hashable = None
        self._is_kept = False
        self._target: gl.Framebuffer | None = None

    def draw(
        self, look: Hashable, pixels: Rect, screen: tuple[int, int], paint: Callable[[], None]
    ) -> None:
        """`look` differs whenever `paint` would draw something else. It stays within `pixels`."""
        if (look, screen) != self._seen:
            self._seen, self._is_kept = (look, screen), False
            paint()
            return
        if self._target is None or self._target.size != screen:
            sharp = self._context.NEAREST, self._context.NEAREST
            self._texture = self._context.texture(screen, filter=sharp)
            self._target = self._context.framebuffer(color_attachments=[self._texture])
        if not self._is_kept:
            self._is_kept = True
            self._target.clear(color=(0, 0, 0, 0))
            with self._target.activate():
                paint()
        width, height = screen
        self._picture["extent"] = 0, height, width, -height
        self._picture.draw(screen, Frame(), pixels.inset(-1), self._texture)
