"""The backdrops and the parts that Surreal's pictures name."""

import tomllib
from collections.abc import Iterator

from PIL import Image

from assets import ROOT
from scripts.art.techne.landscapes import LANDSCAPES
from scripts.art.techne.noto import emoji
from scripts.art.techne.palette import with_palette
from scripts.art.techne.rooms import ROOMS
from scripts.art.techne.svg import render

PICTURES = ROOT / "techne" / "content" / "pictures"


def draw_cutouts() -> Iterator[tuple[str, Image.Image]]:
    for draw in (*LANDSCAPES, *ROOMS):
        yield f"backdrops/{draw.__name__}", with_palette(render(draw(), 1200, 800), 128)
    for name, size in largest_sizes().items():
        yield f"parts/{name}", draw_part(name, size)


def draw_part(name: str, size: int) -> Image.Image:
    """A part with enough pixels to be shown `size` units large."""
    return with_palette(emoji(name, min(max(round(size * 1.25), 128), 320)), 48)


def largest_sizes() -> dict[str, int]:
    """Each part that a picture uses, and the largest size that it has in any."""
    sizes: dict[str, int] = {}
    for file in sorted(PICTURES.glob("*.toml")):
        picture = tomllib.loads(file.read_text(encoding="utf-8"))
        varying = [part for each in picture["oddities"] for part in each["usual"] + each["odd"]]
        for part in picture["parts"] + varying:
            sizes[part["art"]] = max(part["size"], sizes.get(part["art"], 0))
    return sizes
