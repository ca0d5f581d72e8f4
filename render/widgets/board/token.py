"""A round token, and the caption and badges of any piece. The cell is given as it is read."""

import math

from ecs.match.screens.board import Piece
from render.geometry import Rect
from render.grid import CELL
from render.look import BLACK, GROUND, PLAIN, RAISED, WHITE, Color, color_of
from render.paint.canvas import Canvas
from render.paint.lettering import Type

_RIM = 2.4
_BADGE = 11
_BADGE_STEP, _BADGE_ARC = math.radians(33), math.radians(132)
_SMALLEST_CAPTIONED = 26
"""The side of a cell in the screen's units, below which captions would hide the map."""


def paint_token(canvas: Canvas, node: Piece, cell: Rect, shade: Color) -> None:
    color, face = color_of(node.seat, node.rim or "plain"), cell.inset(2)
    color = color.mixed(GROUND, 0.5) if node.spent else color
    if node.selected:
        canvas.glow(face.inset(1), CELL, color.mixed(WHITE, 0.6), reach=9)
    else:
        canvas.disc(cell.at(0.52, 0.55), face.width + 2, BLACK.faded(0.7), blur=7)
    canvas.disc(face.center, face.width + 1.2, BLACK)
    canvas.box(face, RAISED.mixed(color, 0.2), CELL, sheen=0.25)
    if node.art:
        canvas.art(node.art, face.inset(_RIM / 2), node.seat, shade=shade, radius=CELL)
    canvas.hoop(face.center, face.width, color, _RIM)


def paint_badges(canvas: Canvas, badges: tuple[str, ...], cell: Rect) -> None:
    """Clockwise along the rim from the top, clear of a seat's emblem. More than five overlap."""
    step = min(_BADGE_STEP, _BADGE_ARC / max(len(badges) - 1, 1))
    first = max(math.pi / 4 - step * (len(badges) - 1) / 2, -0.1)
    for index, name in enumerate(badges):
        angle = first + index * step
        center = cell.at(0.5 + 0.48 * math.sin(angle), 0.5 - 0.48 * math.cos(angle))
        canvas.box(Rect.around(center, _BADGE), GROUND, CELL, edge=PLAIN.faded(0.5), edge_width=0.5)
        canvas.icon(name, center, _BADGE * 0.72, PLAIN)


def paint_caption(canvas: Canvas, caption: str, cell: Rect) -> None:
    """Its type follows the zoom only so far as it stays easy to read."""
    zoom = canvas.frame.scale / canvas.unit
    if not caption or CELL * zoom < _SMALLEST_CAPTIONED:
        return
    style = Type(min(max(7.5 * zoom, 12), 20) / zoom, bold=True)
    widest, leading = max(CELL * 1.5, style.size * 7), style.size * 1.1
    lines = [style.shorten(line, widest) for line in caption.split("\n")[:2]]
    x, first, more = cell.center[0], cell.bottom + style.size * 0.85, (len(lines) - 1) * leading
    width = max(map(style.width, lines)) + style.size
    plate = Rect.around((x, first + more / 2), width, style.size * 1.45 + more)
    canvas.box(plate, GROUND.faded(0.82), style.size * 0.725)
    for index, line in enumerate(lines):
        canvas.text(line, (x, first + index * leading), style, PLAIN)
