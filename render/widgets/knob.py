"""A round button that belongs to the table itself, and to no tree."""

from collections.abc import Callable

from render.geometry import Point, Rect
from render.look import LINE, MUTED, PLAIN, RAISED
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES
from render.touch.spots import Spot

KNOB = 55
_PATH = "knob"
"""Every node's path starts with a slash, so none is its ancestor but the root."""


def paint_knob(
    canvas: Canvas, center: Point, icon: str, label: str, does: Callable[[], None]
) -> None:
    _paint_plate(canvas, Rect.around(center, KNOB), label, does)
    canvas.icon(icon, center, KNOB / 2, PLAIN)


def paint_labelled_knob(
    canvas: Canvas, center: Point, icon: str, label: str, does: Callable[[], None]
) -> None:
    style = STYLES["body"]
    pill = Rect.around(center, style.width(label) + KNOB * 1.4, KNOB)
    _paint_plate(canvas, pill, label, does)
    canvas.icon(icon, (pill.left + KNOB * 0.55, center[1]), KNOB * 0.4, MUTED)
    canvas.text(label, (pill.left + KNOB, center[1]), style, MUTED, "start")


def paint_knobs(
    canvas: Canvas, room: Rect, icon: str, label: str, does: Callable[[], None]
) -> None:
    """One in a corner of some room for each long side of the table."""
    for turns in (0, 2):
        turned, seen = canvas.turned(room, turns)
        paint_knob(turned, seen.inset(KNOB * 0.75).at(1, 1), icon, label, does)


def _paint_plate(canvas: Canvas, plate: Rect, label: str, does: Callable[[], None]) -> None:
    canvas.shadow(plate, KNOB / 2, 4)
    canvas.box(plate, RAISED, KNOB / 2, edge=LINE.mixed(MUTED, 0.2), edge_width=1.25, sheen=0.12)
    spot = Spot(
        _PATH, canvas.frame, plate, canvas.clip, KNOB / 2,
        taps=True, solid=True, describe=lambda _: label, does=does,
    )  # fmt: skip
    canvas.drawing.spots.append(spot)
