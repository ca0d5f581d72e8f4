"""Seamless floors of 8×8 cells, seen from above. They stay calm, so that pawns stand out."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from scripts.art.noise import cells, clouds, specks, warp
from scripts.art.pixels import Field, blend, gradient, ramp, rgb, to_field, to_image

SIDE = 512
SHAPE = (SIDE, SIDE)
_DOWN, _ACROSS = np.indices(SHAPE) + 0.5


def floor() -> Image.Image:
    """Worn flagstones."""
    joint, lot = _courses(1, 32, (32, 48, 64))
    slabs = ramp(warp(joint, 2, 22, 0.6), 0.2, 2.6)
    cracks = ramp(_plates(4, 40, 3)[0], 0.9, 0) * ramp(clouds(SHAPE, 7, 70, 3), 0.6, 1.2)
    tone = 0.4 + lot * 0.24 + clouds(SHAPE, 8, 90) * 0.07 - (1 - slabs) * 0.42 - cracks * 0.25
    color = gradient(tone, "#2b2724", "#625b52", "#8b8272")
    return _lit(color, slabs * 1.1 + clouds(SHAPE, 9, 26, 2) * 0.35)


def wood() -> Image.Image:
    """Oak boards."""
    joint, lot = _courses(10, 16, (96, 128, 160))
    grain = ndimage.gaussian_filter(clouds(SHAPE, 11, 4), (0.4, 16), mode="wrap")
    boards = ramp(joint, 0.1, 1.5)
    tone = 0.42 + lot * 0.24 + grain / grain.std() * 0.055 - (1 - boards) * 0.45
    return _lit(gradient(tone, "#2c1a0f", "#694526", "#98703f"), boards * 0.6)


def carpet() -> Image.Image:
    """Crimson wool, with a lattice and flowers of old gold."""
    down, across = np.abs((_DOWN + 16) % 64 - 32), np.abs((_ACROSS + 16) % 64 - 32)
    lattice = ramp(np.abs(np.abs(down + across - 32) - 2.6), 1.4, 0.5)
    petals = 6.5 + 3.5 * np.cos(4 * np.arctan2(down, across))
    flowers = ramp(np.hypot(down, across) - petals, 0.7, -0.7)
    buds = ramp(64 - down - across, 6.5, 5)
    tone = 0.5 + clouds(SHAPE, 20, 3) * 0.05 + clouds(SHAPE, 21, 120, 2) * 0.07
    color = gradient(tone - ramp(down + across, 31, 33) * 0.2, "#3d0f17", "#6e1e26", "#8f3032")
    return to_image(blend(color, rgb("#b98b45"), lattice * 0.3 + (flowers + buds) * 0.5))


def cobbles() -> Image.Image:
    """Round setts, with moss between."""
    sites = np.indices((22, 22)).reshape(2, -1).T * SIDE / 22
    border, lot = cells(SIDE, sites + np.random.default_rng(30).uniform(-7, 7, sites.shape))
    stones = ramp(ndimage.gaussian_filter(border, 1.5, mode="wrap"), 1, 3.6)
    color = gradient(lot + clouds(SHAPE, 31, 120) * 0.14, "#55545a", "#706a63", "#877b69")
    joints = gradient(0.4 + clouds(SHAPE, 32, 120) * 0.3, "#2e2822", "#3b4228")
    return _lit(blend(joints, color, stones), stones * 1.1 + border * 0.14)


def earth() -> Image.Image:
    """Trodden soil and grit."""
    grit = ramp(specks(SHAPE, 40, 520, 1.5), 0.15, 0.8)
    tone = 0.48 + clouds(SHAPE, 41, 110, 1.5) * 0.11 + grit * 0.25
    color = gradient(tone, "#453220", "#6a5034", "#8c7350")
    return _lit(color, clouds(SHAPE, 42, 40, 1.9) * 0.8 + grit * 1.2)


def grass() -> Image.Image:
    """A meadow, with a few flowers."""
    random = np.random.default_rng(50)
    blades = Image.new("L", (SIDE * 3, SIDE * 3), 110)
    pen = ImageDraw.Draw(blades)
    for x, y, turn, shade in random.random((9000, 4)):
        reach = np.array([np.cos(turn * 6.3), np.sin(turn * 6.3)]) * 17
        for shift in np.ndindex(3, 3):
            root = (np.array([x, y]) + shift - 1) * SIDE * 3
            pen.line([*root, *(root + reach)], round(40 + shade * 200), 4)
    tone = 0.26 + to_field(blades.reduce(3)) * 0.46 + clouds(SHAPE, 51, 130, 2) * 0.09
    color = gradient(tone, "#22361b", "#47622d", "#7c8c43")
    return to_image(blend(color, rgb("#e8dca0"), ramp(specks(SHAPE, 52, 50, 1.1), 0.3, 0.8)))


def sand() -> Image.Image:
    """Ripples left by the wind."""
    ripples = warp(np.sin((_DOWN * 22 + _ACROSS * 7) * 2 * np.pi / SIDE), 60, 120, 8)
    tone = 0.5 + clouds(SHAPE, 62, 140, 2) * 0.1 + clouds(SHAPE, 63, 2) * 0.04
    return _lit(gradient(tone, "#8f7548", "#b39862", "#cdb67f"), ripples * 0.75)


def snow() -> Image.Image:
    """Soft drifts."""
    drifts = warp(clouds(SHAPE, 70, 120, 2.3), 71, 100, 9)
    tone = 0.55 + drifts * 0.1 + specks(SHAPE, 73, 500, 0.7) * 0.5
    return _lit(gradient(tone, "#94a6bd", "#c2cedb", "#e9eef2"), drifts * 1.3)


def mud() -> Image.Image:
    """Churned ground with puddles."""
    heights = warp(clouds(SHAPE, 80, 60, 2.3), 81, 50, 5)
    color = gradient(0.48 + heights * 0.13, "#2b2116", "#463623", "#5e4b30")
    color = blend(color, rgb("#47493f"), ramp(heights, -0.95, -1.15) * 0.85)
    return _lit(color, np.maximum(heights, -1) * 2.2)


def water() -> Image.Image:
    """Shallows, with a net of light."""
    return _waves(90, 0.3, "#245059", "#33707a", "#7db8b2")


def depths() -> Image.Image:
    """Water too deep to wade."""
    return _waves(100, 0.16, "#0d2030", "#17384d", "#3d7189")


def lava() -> Image.Image:
    """A dark crust on molten rock."""
    border, lot = _plates(110, 110, 4)
    heat = np.exp(-border / (2.6 + ramp(clouds(SHAPE, 113, 130, 3), -1, 2) * 8))
    tone = heat * 0.9 + lot * 0.06 + clouds(SHAPE, 114, 20, 2) * 0.03
    color = gradient(tone, "#24120f", "#5c170d", "#c23a0e", "#f58a1c", "#ffdc6e")
    return _lit(color, (1 - heat) * clouds(SHAPE, 115, 24, 2))


def rock() -> Image.Image:
    """Solid, dark stone."""
    border, lot = _plates(120, 120, 3)
    crags = ramp(border, 0, 3)
    color = gradient(crags * (0.5 + lot * 0.5), "#0f0d0d", "#211e1e", "#322d2b")
    return _lit(color, crags * 1.5 + border * 0.5 + clouds(SHAPE, 123, 40, 2) * 1.2)


def _waves(seed: int, glint: float, *colors: str) -> Image.Image:
    border = warp(_plates(seed, 150, 2)[0], seed + 3, 70, 7)
    net = np.exp(-border / 1.8) * ramp(clouds(SHAPE, seed + 5, 90, 3), -1.6, 1.4)
    return to_image(
        gradient(0.38 + clouds(SHAPE, seed + 6, 150, 2.4) * 0.09 + net * glint, *colors)
    )


def _courses(seed: int, height: int, lengths: tuple[int, ...]) -> tuple[Field, Field]:
    """Rows of blocks: each pixel's distance from a joint, and its block's lot."""
    random = np.random.default_rng(seed)
    joint, lot = np.zeros(SHAPE), np.zeros(SHAPE)
    for top in range(0, SIDE, height):
        ends = np.cumsum(random.choice(lengths, SIDE // min(lengths)))
        ends = np.array([0, *ends[ends <= SIDE - min(lengths)], SIDE])
        along = (_ACROSS[0] + random.integers(SIDE)) % SIDE
        joint[top : top + height] = np.abs(along[:, None] - ends).min(axis=1)
        lot[top : top + height] = random.random(len(ends))[np.searchsorted(ends, along)]
    joint = np.minimum(joint, height / 2 - np.abs(_DOWN % height - height / 2))
    return np.roll(joint, height // 2, axis=0), np.roll(lot, height // 2, axis=0)


def _plates(seed: int, count: int, reach: float) -> tuple[Field, Field]:
    border, lot = cells(SIDE, np.random.default_rng(seed).uniform(0, SIDE, (count, 2)))
    return warp(border, seed + 1, 40, reach), warp(lot, seed + 1, 40, reach)


def _lit(color: Field, heights: Field) -> Image.Image:
    slope = np.roll(heights, (-1, -1), (0, 1)) - np.roll(heights, (1, 1), (0, 1))
    return to_image(color * (1 + 0.5 * np.tanh(slope * 0.24))[..., None])


SURFACES = (floor, wood, carpet, cobbles, earth, grass, sand, snow, mud, water, depths, lava, rock)
