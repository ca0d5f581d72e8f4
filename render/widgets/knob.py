"""A round button that belongs to the table itself, and to no tree."""

from collections.abc import Callable

from render.geometry import Point, Rect
from render.look import LINE, MUTED, PLAIN, RAISED
from render.paint.canvas import Canvas
from render.touch.spots import Spot

KNOB = 55
_PATH = "knob"
"""Every node's path starts with a slash, so none is its ancestor but the root."""


def paint_knob(
    canvas: Canvas, center: Point, icon: str, label: str, does: Callable[[], None]
) -> None:
    disc, edge = Rect.around(center, KNOB), LINE.mixed(MUTED, 0.2)
    canvas.shadow(disc, KNOB / 2, 4)
    canvas.box(disc, RAISED, KNOB / 2, edge=edge, edge_width=1.25, sheen=0.12)
    canvas.icon(icon, center, KNOB / 2, PLAIN)
    spot = Spot(
        _PATH, canvas.frame, disc, canvas.clip, KNOB / 2,
        taps=True, solid=True, describe=lambda _: label, does=does,
    )  # fmt: skip
    canvas.drawing.spots.append(spot)


def paint_knobs(
    canvas: Canvas, room: Rect, icon: str, label: str, does: Callable[[], None]
) -> None:
    """One in a corner of some room for each long side of the table."""
    for turns in (0, 2):
        turned, seen = canvas.turned(room, turns)
        paint_knob(turned, seen.inset(KNOB * 0.75).at(1, 1), icon, label, does)
