"""The pictures of `things.toml` and `things.svg`: painted reliefs with an outline of ink."""

import re
import tomllib
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from scripts.art.pixels import Field, blend, ramp, rgb, to_field, to_image
from scripts.art.rpg.glyphs import coverage
from scripts.art.rpg.paints import INK, PAINTS, embossed, painted
from scripts.art.shapes import render_svg

SIDE = 256
GROUPS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
GLYPHS: dict[str, str] = {name: how for group in GROUPS.values() for name, how in group.items()}
_SHEET = Path(__file__).with_suffix(".svg").read_text(encoding="utf-8")
DRAWINGS = {found[1]: found[0] for found in re.finditer(r'<g id="(.+?)">.*?</g>', _SHEET, re.S)}
THINGS = (*GLYPHS, *DRAWINGS)

_DOWN, _ACROSS = np.indices((SIDE, SIDE)) / SIDE
_DISTANCE_FROM = {
    "n": _DOWN,
    "s": 1 - _DOWN,
    "w": _ACROSS,
    "e": 1 - _ACROSS,
    "nw": (_DOWN + _ACROSS) / 2,
    "ne": (_DOWN + 1 - _ACROSS) / 2,
    "sw": (1 - _DOWN + _ACROSS) / 2,
    "se": (2 - _DOWN - _ACROSS) / 2,
    "middle": np.hypot(_DOWN - 0.5, _ACROSS - 0.5),
}


def draw_thing(name: str) -> Image.Image:
    """A thing, 128 pixels square."""
    shape, color = _drawn(name) if name in DRAWINGS else _from_glyph(GLYPHS[name])
    gap = ndimage.distance_transform_edt(shape < 0.5)
    body = ndimage.binary_fill_holes(gap < 4)
    hollows = blend(rgb(INK) + color * 0, color * 0.42, ramp(gap, 2, 9) * body)
    solid = ramp(ndimage.distance_transform_edt(~body), 4, 2)
    shadow = ndimage.gaussian_filter(np.roll(solid, (4, 2), (0, 1)), 3) * 0.45
    picture = np.dstack([blend(hollows, color, shape), np.maximum(solid, shadow)])
    return to_image(picture).reduce(2)


def _from_glyph(how: str) -> tuple[Field, Field]:
    first, *coats = how.split(", ")
    glyph, paint = first.split()
    shape = coverage(glyph, SIDE, 0.9)
    tones = embossed(shape)
    color = painted(tones, paint)
    for coat in coats:
        paint, start, reach = coat.split()
        color = blend(color, painted(tones, paint), _coat(shape, start, int(reach) / 100))
    return shape, color


def _drawn(name: str) -> tuple[Field, Field]:
    def layer(fills: dict[str, str], ink: str) -> Field:
        style = "".join(f".{paint} {{ fill: {fill} }}" for paint, fill in fills.items())
        style += f"g {{ stroke: {ink}; stroke-width: 1.5; stroke-linejoin: round }}"
        style += ".line { fill: none } .bare { stroke: none } .dark { fill: #000 }"
        markup = f"<style>{style}</style>{DRAWINGS[name]}"
        return to_field(render_svg(markup, "-2 -2 68 68", (SIDE, SIDE)))[..., :3]

    shape = layer(dict.fromkeys(PAINTS, "#fff"), "#000")[..., 0]
    tones = embossed(shape) * 2
    dark, plain, bright = (
        layer({paint: shades[step] for paint, shades in PAINTS.items()}, INK) for step in range(3)
    )
    return shape, blend(blend(dark, plain, tones.clip(0, 1)), bright, (tones - 1).clip(0, 1))


def _coat(shape: Field, start: str, reach: float) -> Field:
    """Where a coat lies. A small piece of the glyph takes it all over, or not at all."""
    coat = ramp(_DISTANCE_FROM[start], reach + 0.015, reach - 0.015)
    pieces, count = ndimage.label(shape > 0.5)
    nearest = ndimage.distance_transform_edt(
        pieces == 0, return_distances=False, return_indices=True
    )
    owners = pieces[tuple(nearest)]
    for number in range(1, count + 1):
        piece = pieces == number
        share = coat[piece].mean()
        if piece.sum() < shape.sum() / 30 or abs(share - 0.5) > 0.44:
            coat[owners == number] = round(share)
    return coat
