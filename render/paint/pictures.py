"""Art and icons from their files. One that cannot be read is logged once, and stands out."""

import logging
from functools import cache, lru_cache
from threading import Lock

from PIL import Image, ImageChops, ImageDraw

from assets.pictures import file_of
from render.look import Color

_log = logging.getLogger(__name__)

_MOST_PIXELS = 3_000_000
_LARGEST_KEPT = 700 * 700
"""Anything larger is a poster, of which the GPU keeps a copy."""
_decoded: dict[str, Image.Image] = {}
"""By path, the longest unused first. Those make way once there are too many pixels in all."""
_bookkeeping = Lock()


def art(name: str) -> Image.Image:
    return _read(f"art/{name}.png")


def aspect(name: str) -> float:
    """The width of some art, over its height."""
    width, height = size_of(name)
    return width / height


@lru_cache(maxsize=4096)
def size_of(name: str) -> tuple[int, int]:
    """Only the file's header is read."""
    try:
        with Image.open(file_of(f"art/{name}.png")) as image:
            return image.width, image.height
    except (OSError, ValueError):
        return art(name).size


def tinted_art(name: str, tint: Color | None, size: tuple[int, int]) -> Image.Image:
    """Premultiplied art at a size in pixels, with its overlay, if it has one, in a colour."""
    image = art(name)
    if tint and file_of(f"art/{name}.tint.png").is_file():
        overlay = _read(f"art/{name}.tint.png").resize(image.size)
        paint = Image.new("RGBA", image.size, tuple(round(255 * part) for part in tint))
        image = Image.alpha_composite(image, ImageChops.multiply(overlay, paint))
    return _fitted(image, size)


def overlay(name: str, size: tuple[int, int]) -> Image.Image:
    """The premultiplied part of some art that takes a seat's colour. It may be all clear."""
    if file_of(f"art/{name}.tint.png").is_file():
        return _fitted(_read(f"art/{name}.tint.png"), size)
    return Image.new("RGBa", size)


def icon(name: str, side: int) -> Image.Image:
    return _fitted(_read(f"icons/{name}.png"), (side, side))


def _fitted(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image.convert("RGBa").resize(size, Image.Resampling.BICUBIC)


def _read(path: str) -> Image.Image:
    image = _decoded.get(path) or _decode(path)
    if image.width * image.height > _LARGEST_KEPT:
        return image
    with _bookkeeping:
        if _decoded.pop(path, None) is None:
            while sum(kept.width * kept.height for kept in _decoded.values()) > _MOST_PIXELS:
                del _decoded[next(iter(_decoded))]
        _decoded[path] = image
    return image


def _decode(path: str) -> Image.Image:
    try:
        with Image.open(file_of(path)) as image:
            decoded: Image.Image = image.convert("RGBA")
            return decoded
    except (OSError, ValueError):
        return _placeholder(path)


@cache
def _placeholder(path: str) -> Image.Image:
    _log.warning("The picture %s is missing or unreadable.", file_of(path))
    image = Image.new("RGBA", (96, 96), "#301030")
    pen = ImageDraw.Draw(image)
    pen.line((0, 0, 95, 95, 95, 0, 0, 95, 0, 0, 95, 0, 95, 95, 0, 95), "#ff40ff", width=8)
    return image
