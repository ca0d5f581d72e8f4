"""Pictures that are drawn when they are needed: a die's faces, and a record."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from render.look import BLACK, ON_ACCENT, TONES, WHITE, Color

_FINER = 3
"""Pillow does not smooth edges, so shapes are drawn this much larger and reduced."""

_CORNERS, _SIDES = ((-1, -1), (1, 1), (1, -1), (-1, 1)), ((-1, 0), (1, 0))
_PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (), ((0, 0),), _CORNERS[2:], (*_CORNERS[2:], (0, 0)), _CORNERS, (*_CORNERS, (0, 0)),
    (*_CORNERS, *_SIDES),
)  # fmt: skip


def square_face(pips: int, color: Color, pixels: int) -> Image.Image:
    """One face of a cube, with up to six pips."""
    image = _blank_face(color, pixels).copy()
    pip = _pip(color, pixels * (0.125 if pips == 1 else 0.088))
    for across, down in _PIPS[pips]:
        x, y = (round(pixels * (0.5 + way * 0.245) - pip.width / 2) for way in (across, down))
        image.alpha_composite(pip, (x, y))
    return image.convert("RGBa")


@lru_cache(maxsize=12)
def _blank_face(color: Color, pixels: int) -> Image.Image:
    side = pixels * _FINER
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    for step in range(8):
        inset, shade = side * 0.008 * step, 0.2 * (1 - step / 7) ** 2
        box = inset, inset, side - 1 - inset, side - 1 - inset
        pen.rounded_rectangle(box, side * 0.17 - inset, _bytes(color.mixed(BLACK, shade)))
    return image.reduce(_FINER)


def _pip(color: Color, radius: float) -> Image.Image:
    half, radius = math.ceil(radius * 1.2 + 1) * _FINER, radius * _FINER
    image = Image.new("RGBA", (2 * half, 2 * half))
    pen = ImageDraw.Draw(image)
    pen.circle((half, half + radius * 0.14), radius * 1.04, _bytes(color.mixed(WHITE, 0.65)))
    pen.circle((half, half), radius, _bytes(ON_ACCENT))
    return image.reduce(_FINER)


def gem_face(color: Color, pixels: int) -> Image.Image:
    """A die of many sides, seen from above, with room for a number on its top facet."""
    half = pixels * _FINER / 2
    image = Image.new("RGBA", (pixels * _FINER,) * 2)
    pen = ImageDraw.Draw(image)

    def corner(sixths: int, reach: float) -> tuple[float, float]:
        angle = sixths * math.tau / 6
        return half * (1 + reach * math.sin(angle)), half * (1 - reach * math.cos(angle))

    seam, width = _bytes(color.mixed(WHITE, 0.5)), max(round(half / 60), 1)
    for first, shade in zip((0, 2, 4), (0.2, 0.32, 0.08), strict=True):
        top, next_top = corner(first, 0.72), corner(first + 2, 0.72)
        rim = [corner(first + step, 0.98) for step in range(3)]
        facets = (top, rim[0], rim[1]), (next_top, rim[1], rim[2]), (top, rim[1], next_top)
        for facet, darker in zip(facets, (0.1, 0.16, 0), strict=True):
            pen.polygon(facet, _bytes(color.mixed(BLACK, shade + darker)), seam, width)
    pen.polygon([corner(sixths, 0.72) for sixths in (0, 2, 4)], _bytes(color), seam, width)
    return image.convert("RGBa").reduce(_FINER)


def record_label(pixels: int) -> Image.Image:
    """The paper in the middle of a record: bright sectors, so that its turning shows."""
    side = pixels * _FINER
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    for index, tone in enumerate(("orange", "yellow", "green", "blue", "violet", "pink")):
        pen.pieslice((2, 2, side - 3, side - 3), index * 60, index * 60 + 60, _bytes(TONES[tone]))
    pen.circle((side / 2, side / 2), side * 0.24, _bytes(TONES["plain"]))
    return image.convert("RGBa").reduce(_FINER)


def vinyl(pixels: int) -> Image.Image:
    """Grooves, and the two wedges of light on them, which stay put as it turns."""
    y, x = np.mgrid[-1 : 1 : pixels * 1j, -1 : 1 : pixels * 1j].astype(np.float32)
    radius = np.hypot(x, y)
    grooved = (radius > 0.42) & (radius < 0.96) & (np.abs(radius % 0.14 - 0.07) > 0.005)
    grooves = grooved * (0.75 + 0.25 * np.sin(radius * pixels * 0.7))
    gleam = ((x - y) ** 2 / (2 * radius**2 + 1e-6)) ** 10
    grey = 0.055 + grooves * (0.035 + 0.3 * gleam)
    cover = np.clip((1 - radius) * pixels / 2, 0, 1)
    layers = np.dstack([grey * cover, grey * cover, grey * 1.25 * cover, cover])
    return Image.frombytes("RGBa", (pixels, pixels), (layers * 255).astype(np.uint8).tobytes())


def _bytes(color: Color) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in color)
