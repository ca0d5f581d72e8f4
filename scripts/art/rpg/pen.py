"""Strokes of ink and washes of colour, as SVG markup that is joined with `+`."""

import zlib

from scripts.art.rpg.glyphs import outline

INK = "#38241a"


def line(course: str, width: float = 1.4, color: str = INK) -> str:
    return f'<path d="{course}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def shape(edge: str, fill: str, width: float = 2.2) -> str:
    """A wash with a line around it."""
    return f'<path d="{edge}" fill="{fill}" stroke-width="{width}"/>'


def within(edge: str, markup: str) -> str:
    """What lies of `markup` inside `edge`."""
    name = f"clip{zlib.crc32(edge.encode())}"
    clip = f'<clipPath id="{name}"><path d="{edge}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{markup}</g>'


def hatched(edge: str, gap: int = 6) -> str:
    """Slanting strokes over a shape that lies within 500 of the origin."""
    return within(edge, line("".join(f"M{x} 500l500-1000" for x in range(-900, 500, gap)), 0.8))


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn}) scale({scale})">{markup}</g>'


def stamp(glyph: str, side: float, fill: str = INK) -> str:
    """One of Game Icons, standing on the origin."""
    drawing = f'<g color="{fill}" stroke-width="{512 / side}">{outline(glyph)}</g>'
    return placed(drawing, -side / 2, -side, side / 512)
