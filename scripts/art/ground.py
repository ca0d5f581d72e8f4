"""Seamless textures of 8×8 cells. They stay dim and calm, so that pieces stand out on them."""

import numpy as np
from PIL import Image
from scipy import ndimage

from scripts.art.noise import cells, clouds, specks, warp
from scripts.art.pixels import Field, blend, gradient, ramp, rgb, to_image

SIDE = 512
SHAPE = (SIDE, SIDE)


def ground_standard() -> Image.Image:
    """Violet soil, with patches of teal lichen and a few glowing spores."""
    soil = warp(clouds(SHAPE, 1, 110, 1.7), 2, 90, 7)
    color = gradient(0.5 + soil * 0.13, "#282342", "#342d51", "#41365d")
    lichen = ramp(clouds(SHAPE, 4, 130, 1.7), 0.1, 1.5)
    tufts = clouds(SHAPE, 5, 9, 2.5)
    color = blend(color, rgb("#284858"), lichen * (0.52 + 0.22 * ramp(tufts, -0.5, 1)))
    border, _ = _plates(6, 130, reach=3)
    cracks = ramp(border, 1.3, 0) * ramp(clouds(SHAPE, 9, 120, 3), 0, 1.2) * (1 - lichen)
    grit = ramp(specks(SHAPE, 10, 420, 1.5), 0.1, 0.9)
    heights = clouds(SHAPE, 11, 70, 2.1) * 1.5 + tufts * lichen * 0.3 + grit * 1.1 - cracks * 0.7
    color = _lit(color, heights) * (1 - 0.16 * cracks[..., None])
    return to_image(blend(color, rgb("#6fd8c8"), specks(SHAPE, 12, 330, 0.9) * lichen * 0.6))


def ground_rocky() -> Image.Image:
    """Warm, broken gravel."""
    border, lot = _plates(20, 900, reach=1.5)
    stones = ramp(border, 0, 3) * ramp(lot, 0.25, 0.6)
    tone = 0.36 + clouds(SHAPE, 23, 80) * 0.08 + stones * 0.25
    color = gradient(tone, "#2c233a", "#42364d", "#5e4e60")
    return to_image(_lit(color, stones * 1.3 + clouds(SHAPE, 24, 24, 1.8) * 0.6))


def ground_obstacle() -> Image.Image:
    """Dark, fissured bedrock."""
    border, lot = _plates(30, 110, reach=3)
    slabs = ramp(border, 0, 4)
    color = gradient(slabs * (0.5 + lot * 0.5), "#0b0915", "#191628", "#252138")
    heights = slabs * 2.5 + border * 0.3 + clouds(SHAPE, 33, 40, 1.9) * 1.2
    return to_image(_lit(color, heights))


def ground_dug() -> Image.Image:
    """Smooth clay, scooped into shallow hollows."""
    border, _ = _plates(40, 260, reach=1.5)
    hollows = ndimage.gaussian_filter(np.sqrt(border), 1.4, mode="wrap")
    color = gradient(0.5 + clouds(SHAPE, 43, 120, 2) * 0.12, "#433243", "#513c48", "#5f484e")
    return to_image(_lit(color, clouds(SHAPE, 44, 30, 1.6) * 0.12 - hollows * 0.9))


def ground_home() -> Image.Image:
    """Hexagonal plates of biometal, with light seeping between them."""
    sites = [
        (row * SIDE / 14, (column + row % 2 / 2) * SIDE / 12)
        for row in range(14)
        for column in range(12)
    ]
    border, lot = cells(SIDE, np.array(sites) + 9)
    plates = ramp(border, 0.2, 2.6)
    tone = 0.3 + lot * 0.35 + clouds(SHAPE, 50, 90) * 0.07
    color = _lit(gradient(tone, "#20253e", "#2d3553", "#3b4666"), plates * 1.1 + border * 0.07)
    seams = gradient(ramp(clouds(SHAPE, 51, 140, 3), 0.2, 2), "#161a2e", "#2f7482")
    return to_image(blend(color, seams, ramp(border, 1.3, 0.2)))


def fog() -> Image.Image:
    """Soft, dark clouds."""
    billows = warp(clouds(SHAPE, 60, 190, 2.3), 61, 160, 16)
    color = gradient(0.45 + billows * 0.17, "#0b0a17", "#161529", "#25243d", "#3d3c58")
    return to_image(_lit(color, ndimage.gaussian_filter(billows, 3, mode="wrap") * 3))


def _plates(seed: int, count: int, reach: float) -> tuple[Field, Field]:
    """Random cells with wandering borders."""
    border, lot = cells(SIDE, np.random.default_rng(seed).uniform(0, SIDE, (count, 2)))
    return warp(border, seed + 1, 40, reach), warp(lot, seed + 1, 40, reach)


def _lit(color: Field, heights: Field) -> Field:
    """Colours under a low light from the top left."""
    slope = np.roll(heights, (-1, -1), (0, 1)) - np.roll(heights, (1, 1), (0, 1))
    return np.asarray(color * (1 + 0.5 * np.tanh(slope * 0.24))[..., None])


TEXTURES = (ground_standard, ground_rocky, ground_obstacle, ground_dug, ground_home, fog)
