"""Coloured shapes as SVG markup, joined with `+`. Angles run clockwise."""

import base64
import io
import math
import zlib

from PIL import Image, ImageColor

from assets.theme import THEME
from scripts.art.icons import draw_icon
from scripts.art.shapes import render_svg
from scripts.art.techne.noto import emoji

INK = "#1b1436"
WHITE = "#ffffff"
GOLD = "#ffc83d"
TONES = {
    "draw": THEME.tones["orange"],
    "music": THEME.tones["violet"],
    "gesture": THEME.tones["green"],
    "words": THEME.tones["blue"],
    "question": THEME.tones["yellow"],
    "logic": THEME.tones["pink"],
}
DEEP = {
    "draw": "#f2661b",
    "music": "#8a55f0",
    "gesture": "#22ab55",
    "words": "#1c8be6",
    "question": "#f0b000",
    "logic": "#ec448f",
}
"""Each category's tone, saturated."""

_fills: dict[str, str] = {}


def render(markup: str, width: int, height: int, scale: float = 1) -> Image.Image:
    """Rasterise `markup`, with the gradients that it uses."""
    used = "".join(fill for name, fill in _fills.items() if name in markup)
    size = (round(width * scale), round(height * scale))
    return render_svg(f"<defs>{used}</defs>{markup}", f"0 0 {width} {height}", size)


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def fade(*colors: str, across: bool = False) -> str:
    """A fill that runs evenly through `colors`, downwards or across."""
    return _gradient("linearGradient", f'x2="{int(across)}" y2="{int(not across)}"', colors)


def glow(*colors: str) -> str:
    """A fill that runs evenly through `colors`, from the middle outwards."""
    return _gradient("radialGradient", "", colors)


def _gradient(kind: str, direction: str, colors: tuple[str, ...]) -> str:
    name = f"fill{zlib.crc32(repr((direction, colors)).encode()):08x}"
    stops = "".join(
        f'<stop offset="{index / (len(colors) - 1)}" stop-color="{color}"/>'
        for index, color in enumerate(colors)
    )
    _fills[name] = f'<{kind} id="{name}" {direction}>{stops}</{kind}>'
    return f"url(#{name})"


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return oval(x, y, radius, radius, fill)


def shape(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def line(outline: str, color: str, width: float) -> str:
    return edged(shape(outline, "none"), color, width)


def edged(markup: str, color: str, width: float) -> str:
    """Each shape with a line around it."""
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<g stroke="{color}" stroke-width="{width}" {ends}>{markup}</g>'


def outlined(markup: str, width: float, color: str = INK) -> str:
    """The shapes with one line around them all."""
    return edged(markup, color, width * 2) + markup


def placed(markup: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{markup}</g>'


def clipped(markup: str, window: str) -> str:
    name = f"clip{zlib.crc32(window.encode()):08x}"
    return f'<clipPath id="{name}">{window}</clipPath><g clip-path="url(#{name})">{markup}</g>'


def faint(markup: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{markup}</g>'


def around(count: int, markup: str) -> str:
    """Copies turned evenly about the origin."""
    return "".join(placed(markup, turn=360 * index / count) for index in range(count))


def star(x: float, y: float, outer: float, inner: float, fill: str, points: int = 5) -> str:
    corners = (
        (math.pi * index / points, inner if index % 2 else outer) for index in range(points * 2)
    )
    places = (f"{x + r * math.sin(a):.1f} {y - r * math.cos(a):.1f}" for a, r in corners)
    return shape(f"M{' '.join(places)}Z", fill)


def sparkle(x: float, y: float, radius: float, fill: str = WHITE) -> str:
    return star(x, y, radius, radius * 0.3, fill, 4)


def rays(count: int, length: float, fill: str) -> str:
    half = length * math.tan(math.pi / count / 2)
    return around(count, shape(f"M0 0 {-half} {-length}H{half}Z", fill))


def letters(text: str, x: float, y: float, size: float, fill: str) -> str:
    """Bold text, centred on (x, y)."""
    font = f'font-family="Inter" font-weight="700" font-size="{size}" text-anchor="middle"'
    return f'<text x="{x}" y="{y + size * 0.36}" {font} fill="{fill}">{text}</text>'


def icon(name: str, x: float, y: float, size: int, color: str) -> str:
    return inset(draw_icon(name, size * 2, color), x, y, size)


def sticker(name: str, x: float, y: float, size: int, turn: float = 0) -> str:
    """An emoji with a drop shadow."""
    picture = emoji(name, size * 2)
    shadow = Image.new("RGBA", picture.size, INK)
    shadow.putalpha(picture.getchannel("A"))
    below = faint(inset(shadow, x + size / 70, y + size / 32, size, turn), 0.35)
    return below + inset(picture, x, y, size, turn)


def inset(picture: Image.Image, x: float, y: float, size: float, turn: float = 0) -> str:
    """`picture`, centred on (x, y), with a longer side of `size`."""
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    source = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    square = f'x="{-size / 2}" y="{-size / 2}" width="{size}" height="{size}"'
    return placed(f'<image {square} href="{source}"/>', x, y, turn=turn)
