"""The lobby's pictures of Insectoid Planet and of the Swarm: colonies meet at dusk."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from PIL import Image, ImageFilter

from assets.theme import THEME
from scripts.art.backdrop import stars
from scripts.art.ground import ground_standard
from scripts.art.noise import clouds
from scripts.art.pieces import draw_piece
from scripts.art.pixels import blend, gradient, ramp, rgb, to_field, to_image

SHAPE = (400, 640)
HORIZON = 110

# Name, seat, x, y, size in pixels and clockwise turn, from the back to the front.
CAST = (
    ("boulder-2", None, 206, 146, 42, 0),
    ("boulder-1", None, 176, 158, 32, 0),
    ("source-energy", None, 272, 146, 50, 0),
    ("source-plasma", None, 400, 148, 48, 0),
    ("source-metal", None, 548, 180, 52, 0),
    ("rubble-2", None, 322, 352, 110, 0),
    ("worker", 0, 62, 196, 64, 80),
    ("scout", 1, 520, 70, 92, -122),
    ("meteor", None, 326, 232, 124, 0),
    ("soldier", 1, 500, 292, 206, -70),
    ("titan", 0, 148, 296, 196, 70),
)


Actor = tuple[str, int | None, int, int, int, int]


def draw_cover() -> Image.Image:
    """The scene, without text."""
    return _stage(CAST)


def draw_swarm_cover() -> Image.Image:
    """Two hosts, in ranks that shrink towards the horizon."""
    generator, cast = np.random.default_rng(1), []
    kinds = "worker", "scout", "soldier", "spitter", "borer", "titan"
    y = HORIZON + 8.0
    while y < SHAPE[0]:
        side = round(14 + (y - HORIZON) / 5)
        for x in np.arange(0, SHAPE[1] + side, side * 0.9) + generator.uniform(-side, 0):
            seat = int(x > SHAPE[1] / 2 + 40 * np.sin(y / 45))
            sunk = (x - SHAPE[1] / 2) ** 2 / 1800 + generator.uniform(-0.2, 0.2) * side
            turn = (-90 if seat else 90) + generator.integers(-25, 26)
            cast.append(
                (str(generator.choice(kinds)), seat, int(x), int(y + sunk), side, int(turn))
            )
        y += side * 0.85
    return _stage(cast)


def _stage(cast: Iterable[Actor]) -> Image.Image:
    draw = cache(draw_piece)
    scene = _planet_at_dusk().convert("RGBA")
    for name, seat, x, y, side, turn in cast:
        art = draw(name, side * 2)
        piece = art.picture() if seat is None else art.painted(THEME.seats[seat].color)
        piece = piece.rotate(-turn, Image.Resampling.BICUBIC, expand=True).reduce(2)
        left, top = x - piece.width // 2, y - piece.height // 2
        if seat is not None and y > HORIZON:
            shadow = Image.new("L", scene.size)
            shadow.paste(piece.getchannel("A"), (left, top + side // 14))
            scene.paste("#0a0616", mask=shadow.filter(ImageFilter.GaussianBlur(side / 26)))
        scene.alpha_composite(piece, (left, top))
    return scene.convert("RGB")


def _planet_at_dusk() -> Image.Image:
    rows, columns = np.indices(SHAPE)
    altitude = np.hypot(columns - 320, rows - 1000) - (1000 - HORIZON)
    sunset = np.exp(-(((columns - 340) / 300) ** 2))
    haze = np.exp(-np.abs(altitude) / 62) * (0.5 + 0.5 * sunset)
    wisps = 1 + clouds(SHAPE, 1, 260, 2) * 0.07
    sky = gradient(haze * wisps, "#0d0b24", "#3b2068", "#9c3a7c", "#f5804e", "#ffe2a0")
    sky = blend(sky, rgb("#ffffff"), stars(SHAPE) * (1 - haze))
    moon = ramp(np.hypot(columns - 96, rows - 58), 33, 31.5)
    moonlight = ramp(np.hypot(columns - 80, rows - 42), 22, 56) + clouds(SHAPE, 2, 30, 2) * 0.05
    sky = blend(sky, gradient(moonlight, "#1e1644", "#6a4a90", "#ffd0b8"), moon)

    soil = np.tile(to_field(ground_standard()), (1, 2, 1))[: SHAPE[0], : SHAPE[1]]
    firelight = np.exp(-((np.hypot(columns - 326, rows - 240) / 130) ** 2))
    land = soil * 0.9 + (firelight * soil[..., 2])[..., None] * np.array([1.5, 0.5, 0.0])
    land = blend(land, rgb("#f08a70"), np.exp(-np.abs(altitude) / 24) * (0.25 + 0.4 * sunset))
    ridge = altitude + clouds(SHAPE, 3, 70, 1.7)[:1] * 2.2
    return to_image(blend(sky, land, ramp(ridge, 0.8, -0.8)))
