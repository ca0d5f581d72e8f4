"""The leather under the game, and each ruleset's cover."""

import numpy as np
from PIL import Image, ImageFilter

from scripts.art.noise import clouds
from scripts.art.pixels import blend, gradient, ramp, rgb, to_field, to_image
from scripts.art.rpg.parchment import on_parchment
from scripts.art.rpg.portraits import draw_portrait
from scripts.art.rpg.things import draw_thing
from scripts.art.rpg.valley import the_fall
from scripts.art.rpg.views import heronsford


def draw_stage() -> Image.Image:
    """Dark leather with a tooled border, the same from either side."""
    shape = (1080, 1920)
    down, across = np.indices(shape) + 0.5
    grain = clouds(shape, 1, 9, 3) * 0.022 + clouds(shape, 2, 300, 1.9) * 0.03
    glow = 1 - np.hypot(down / 540 - 1, across / 960 - 1) ** 2 / 2
    edge = np.minimum(540 - np.abs(down - 540), 960 - np.abs(across - 960))
    groove = ramp(np.abs(edge - 30), 3, 0.5)
    tone = 0.2 + glow * 0.42 + grain + grain[::-1, ::-1] - groove * 0.25
    color = gradient(tone, "#0c0806", "#20150f", "#382417")
    return to_image(blend(color, rgb("#8a6730"), ramp(np.abs(edge - 20), 1.6, 0.4) * 0.4))


def draw_cover() -> Image.Image:
    """A map by torchlight, with a party and a dragon upon it."""
    cover = draw_stage().resize((1280, 800)).convert("RGBA")
    _lay(cover, on_parchment(heronsford()), (640, 385), 1120, 4)
    _lay(cover, draw_thing("torch"), (130, 190), 270, 20)
    _lay(cover, draw_portrait("dragon"), (1080, 220), 250, 0)
    _lay(cover, draw_thing("sword"), (1130, 620), 280, 0)
    for place, name in enumerate(("healer", "mage", "rogue", "warrior")):
        _lay(cover, draw_portrait(name), (250 + place * 200, 640 + place % 2 * 36), 192, 0)
    down, across = np.indices((800, 1280))
    light = gradient(np.hypot(down - 330, across - 520) / 900, "#fff6e2", "#f2d2a6", "#70503e")
    return to_image(to_field(cover)[..., :3] * light * 1.05).reduce(2)


def draw_primo_cover() -> Image.Image:
    """The fallen crystal by its own light, with a party and their arms upon it."""
    cover = draw_stage().resize((1280, 800)).convert("RGBA")
    _lay(cover, on_parchment(the_fall()), (640, 385), 1120, -4)
    _lay(cover, draw_portrait("war-machine"), (190, 200), 240, 0)
    _lay(cover, draw_thing("hyperio-seam"), (1140, 170), 230, -10)
    _lay(cover, draw_thing("short-rifle"), (150, 620), 260, 0)
    for place, name in enumerate(("survivor", "soldier", "mutant", "android")):
        _lay(cover, draw_portrait(name), (440 + place * 200, 676 - place % 2 * 36), 192, 0)
    down, across = np.indices((800, 1280))
    light = gradient(np.hypot(down - 300, across - 720) / 900, "#f4f6ff", "#c8dcf0", "#41507a")
    return to_image(to_field(cover)[..., :3] * light * 1.12).reduce(2)


def _lay(
    ground: Image.Image, piece: Image.Image, middle: tuple[int, int], width: int, turn: float
) -> None:
    size = (width, width * piece.height // piece.width)
    piece = piece.resize(size, Image.Resampling.LANCZOS).rotate(
        turn, Image.Resampling.BICUBIC, True
    )
    layer = Image.new("RGBA", ground.size)
    layer.paste(piece, (middle[0] - piece.width // 2, middle[1] - piece.height // 2))
    ground.paste("#0c0806", (8, 12), layer.getchannel("A").filter(ImageFilter.GaussianBlur(10)))
    ground.alpha_composite(layer)
