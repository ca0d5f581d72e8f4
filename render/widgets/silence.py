"""The notice on a piano or a record that nobody can hear."""

from render.geometry import Point, Rect
from render.look import DANGER, GROUND, PLAIN
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES

_STYLE = STYLES["body"]


def paint_silence(canvas: Canvas, center: Point, why: str) -> None:
    if not why:
        return
    pill = Rect.around(center, _STYLE.width(why) + 70, 40)
    canvas.box(pill, GROUND, pill.height, edge=DANGER, edge_width=1.5)
    canvas.icon("warning", (pill.left + 28, center[1]), 22, DANGER)
    canvas.text(why, (pill.left + 48, center[1]), _STYLE, PLAIN, "start")
