"""The raised keys of the widgets that have buttons of their own."""

from render.geometry import Rect
from render.look import ACCENT, BLACK, LINE, ON_ACCENT, PLAIN, RAISED, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type

RADIUS = 12
PLAIN_KEY = RAISED.mixed(LINE, 0.75)


def paint_keycap(
    canvas: Canvas, rect: Rect, color: Color = PLAIN_KEY, words: str = "", size: float = 0
) -> None:
    """Its words are made smaller than `size` if they would not fit."""
    canvas.box(rect, color.mixed(BLACK, 0.45), RADIUS)
    top = rect._replace(height=rect.height - 5)
    canvas.box(top, color, RADIUS, sheen=0.1)
    if words.strip():
        fitting = max(rect.width - 16, 1) / max(Type(1, bold=True).width(words), 0.1)
        ink = ON_ACCENT if color == ACCENT else PLAIN
        canvas.text(words, top.center, Type(min(size, fitting), bold=True), ink)
