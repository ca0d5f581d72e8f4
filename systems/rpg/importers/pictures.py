"""Decodes the pictures that people bring, and makes the ones that we keep."""

import math
import warnings
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from ecs import BadFile
from systems.rpg.records import Picture

MOST_PIXELS_READ = 175_000_000
LONGEST_SIDE_READ = 65_000
MOST_PIXELS_KEPT = 36_000_000
LARGEST_CELL = 140
VOID = 18, 13, 24
"""What shows through a transparent map."""

_MOST_PIXELS_IN_PNG = 2_000_000
_MOST_JPEG_SCANS = 1000
_STRIP_PIXELS = 2_000_000


@dataclass(frozen=True)
class Kept:
    """A picture as it is stored."""

    picture: Picture
    data: bytes


def is_picture(data: bytes) -> bool:
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    return is_webp or data.startswith((b"\x89PNG", b"\xff\xd8\xff"))


def open_picture(data: bytes, called: str, room: int = MOST_PIXELS_READ) -> Image.Image:
    """The picture, upright; or raise `BadFile`, before decoding if it has over `room` pixels."""
    too_large = BadFile(
        f"{called} is too large: a file's pictures may have {MOST_PIXELS_READ // 10**6} megapixels "
        f"in all, and {LONGEST_SIDE_READ:,} pixels on a side. Export it with fewer."
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # About its size, or its metadata.
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            if image.width * image.height > room or max(image.size) > LONGEST_SIDE_READ:
                raise too_large
            if image.info.get("progressive") and data.count(b"\xff\xda") > _MOST_JPEG_SCANS:
                raise BadFile(f"{called} is a JPEG of endless passes. Save it again.")
            image.load()
            _turn_upright(image)
    except BadFile:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:  # Each decoder has many ways to fail.
        raise BadFile(f"{called} is damaged, cut short, or no PNG, JPEG or WebP.") from error
    return image


def in_colour(image: Image.Image) -> Image.Image:
    """As RGBA. Pillow would clip 16-bit greys to white."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    return image if image.mode == "RGBA" else image.convert("RGBA")


def largest_cell(columns: float, rows: float) -> int:
    """The most pixels that we keep of a cell's side, on a map of this size."""
    return min(LARGEST_CELL, math.isqrt(int(MOST_PIXELS_KEPT / (columns * rows))))


def flattened(
    image: Image.Image, size: tuple[int, int], ground: tuple[int, int, int] = VOID
) -> Image.Image:
    """Opaque RGB of another size. It goes by strips, so that a huge picture is never copied."""
    width, height = size
    result = Image.new("RGB", size)
    ratio = image.height / height
    step = max(1, int(_STRIP_PIXELS / image.width / ratio))
    for top in range(0, height, step):
        bottom = min(height, top + step)
        first = max(0, math.floor((top - 1) * ratio) - 1)
        last = min(image.height, math.ceil((bottom + 1) * ratio) + 1)
        strip = _opaque(image.crop((0, first, image.width, last)), ground)
        box = 0, top * ratio - first, image.width, min(strip.height, bottom * ratio - first)
        result.paste(strip.resize((width, bottom - top), Image.Resampling.HAMMING, box), (0, top))
    return result


def keep(image: Image.Image) -> Kept:
    """Encode an RGB picture that we have drawn, which therefore has no metadata."""
    file = BytesIO()
    if image.width * image.height <= _MOST_PIXELS_IN_PNG:
        suffix = "png"
        image.save(file, "PNG", compress_level=3)
    else:
        suffix = "jpg"
        image.save(file, "JPEG", quality=88, subsampling="4:4:4")
    data = file.getvalue()
    return Kept(Picture(f"{sha256(data).hexdigest()[:32]}.{suffix}", *image.size), data)


def _turn_upright(image: Image.Image) -> None:
    try:
        ImageOps.exif_transpose(image, in_place=True)
    except Exception:  # Damaged metadata is no reason to lose a sound picture.
        return


def _opaque(image: Image.Image, ground: tuple[int, int, int]) -> Image.Image:
    if image.mode == "RGB" and not image.has_transparency_data:
        return image
    image = in_colour(image)
    result = Image.new("RGB", image.size, ground)
    result.paste(image, mask=image)
    return result
