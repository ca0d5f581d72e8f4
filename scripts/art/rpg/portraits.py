"""The medallions that `portraits.toml` lists: a relief on enamel, in a studded rim."""

import tomllib
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from scripts.art.pixels import Field, blend, ramp, rgb, to_image
from scripts.art.rpg.glyphs import coverage
from scripts.art.rpg.paints import INK, embossed, painted

SIDE = 384
RIMS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
PORTRAITS = {
    name: (rim, *how.split()) for rim, group in RIMS.items() for name, how in group.items()
}

_DOWN, _ACROSS = (np.indices((SIDE, SIDE)) + 0.5) / SIDE * 2 - 1
_RADIUS = np.hypot(_DOWN, _ACROSS)


def draw_portrait(name: str) -> Image.Image:
    """A medallion, 192 pixels across."""
    rim, glyph, paint, enamel = PORTRAITS[name]
    shape = np.roll(coverage(glyph, SIDE, 0.72), 4, axis=0)
    color = painted(0.42 - np.hypot(_DOWN + 0.25, _ACROSS + 0.15) * 0.42, enamel) * 0.86
    gap = ndimage.distance_transform_edt(shape < 0.5)
    color = blend(color, rgb(INK), np.maximum(ramp(gap, 5.5, 3.5), ramp(gap, 22, 0) * 0.45))
    color = blend(color, painted(embossed(shape) + 0.08, paint), shape)
    color = blend(color, rgb(INK), ramp(_RADIUS, 0.78, 0.87) * 0.75)
    color = blend(color, painted(_rim_tones(), rim), ramp(_RADIUS, 0.862, 0.872))
    color = blend(color, rgb(INK), ramp(_RADIUS, 0.968, 0.978))
    return to_image(np.dstack([color, ramp(_RADIUS, 1, 0.992)])).reduce(2)


def _rim_tones() -> Field:
    angle = np.arctan2(_DOWN, _ACROSS)
    towards_light = -np.cos(angle - 0.9)
    ring = 0.56 + towards_light * (0.14 + (_RADIUS - 0.92) * 6)
    along = (angle + np.pi / 12) % (np.pi / 6) - np.pi / 12
    from_stud = np.hypot(along, _RADIUS - 0.92)
    return np.asarray(ring - ramp(from_stud, 0.036, 0.026) * 0.4 + ramp(from_stud, 0.024, 0) * 0.9)
