"""The dusk sky behind the lobby and the boards."""

import numpy as np
from PIL import Image

from assets.theme import THEME
from scripts.art.noise import clouds, specks, warp
from scripts.art.pixels import Field, blend, ramp, rgb, to_image


def draw_backdrop() -> Image.Image:
    """Nebulae and stars with no horizon, darkest in the middle where text lies."""
    shape = (720, 1280)
    rows, columns = np.indices(shape)
    rim = 0.35 + 0.65 * ramp(np.hypot(rows / 360 - 1, columns / 640 - 1), 0.2, 1.1)
    sky: Field = np.zeros((*shape, 3)) + rgb(THEME.colors["ground"])
    for seed, color, strength in ((1, "#2f2060", 0.7), (4, "#103e52", 0.45), (7, "#52204f", 0.35)):
        gas = warp(clouds(shape, seed, 620, 1.9), seed + 1, 300, 22)
        sky = blend(sky, rgb(color), ramp(gas, -0.9, 2.3) * strength * rim)
    return to_image(blend(sky, rgb("#dcd8ff"), stars(shape) * rim))


def stars(shape: tuple[int, int]) -> Field:
    """How bright the stars are at each pixel: many faint ones, and a few that glow."""
    area = shape[0] * shape[1]
    faint = specks(shape, 20, area // 1300, 0.55) ** 2 * 0.42
    bright = specks(shape, 21, area // 22000, 0.9) * 0.65 + specks(shape, 21, area // 22000, 4) / 12
    return np.asarray(np.clip(faint + bright, 0, 1))
