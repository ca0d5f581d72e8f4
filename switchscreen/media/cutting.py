"""Turns a cutout into a picture file that says nothing of what its mask hides."""

from io import BytesIO
from math import ceil, floor
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from ecs.match.screens.media import Cutout

MOST_PIXELS = 80_000_000
LONGEST_SIDE = 8192

_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "BMP"
_QUALITY = 85
_CLEAR = 0, 0, 0, 0

_Bits: TypeAlias = NDArray[np.bool_]
_Box: TypeAlias = tuple[float, float, float, float]


def decode(data: bytes) -> Image.Image:
    """The pixels of a picture file, upright, as RGB or RGBA."""
    picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    if picture.width * picture.height > MOST_PIXELS:
        raise ValueError(f"A picture has at most {MOST_PIXELS:,} pixels, not {picture.size}.")
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # Converting 16 bits would clip them, and not scale them.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def cut(picture: Image.Image, cutout: Cutout) -> bytes:
    """A JPEG file, or a WebP file if any of it is clear. Raises `ValueError` if it is faulty."""
    box = cutout.box or (0, 0, picture.width, picture.height)
    if not all(0 < side <= LONGEST_SIDE for side in cutout.size):
        raise ValueError(f"A cutout's sides are from 1 to {LONGEST_SIDE}, not {cutout.size}.")
    if box[2] <= box[0] or box[3] <= box[1]:
        raise ValueError(f"A cutout's box is left, top, right and bottom, not {box}.")
    mask = _unpacked(cutout)
    result = Image.new("RGBA", cutout.size)  # A new picture, so no metadata comes along.
    _draw(result, picture, box, mask)
    if mask is not None:
        hidden = Image.fromarray(~mask).resize(cutout.size, Image.Resampling.NEAREST)
        result.paste(_CLEAR, mask=hidden)
    return _encoded(result)


def _unpacked(cutout: Cutout) -> _Bits | None:
    if not cutout.mask and cutout.mask_size == (0, 0):
        return None
    width, height = cutout.mask_size
    stride = ceil(width / 8)
    if min(width, height) < 1 or len(cutout.mask) != stride * height:
        raise ValueError(f"{len(cutout.mask)} bytes are no mask of {width} by {height}.")
    rows = np.frombuffer(cutout.mask, np.uint8).reshape(height, stride)
    return np.unpackbits(rows, axis=1, count=width).astype(np.bool_)


def _draw(result: Image.Image, picture: Image.Image, box: _Box, mask: _Bits | None) -> None:
    """Hidden pixels are wiped first, and the part is cropped first, since resampling spreads."""
    columns = range(max(floor(box[0]), 0), min(ceil(box[2]), picture.width))
    rows = range(max(floor(box[1]), 0), min(ceil(box[3]), picture.height))
    x, width, left, right = _placed(columns, box[0], box[2], result.width)
    y, height, top, bottom = _placed(rows, box[1], box[3], result.height)
    if not (columns and rows and width > 0 and height > 0):
        return
    part = picture.crop((columns.start, rows.start, columns.stop, rows.stop))
    if part.mode == "RGBA":
        part = part.convert("RGBa")
    if mask is not None and not mask.all():
        hidden = _touching(~mask, columns, box[0], box[2], axis=1)
        hidden = _touching(hidden, rows, box[1], box[3], axis=0)
        part = part if part.mode == "RGBa" else part.convert("RGBa")
        part.paste(_CLEAR, mask=Image.fromarray(hidden))
    inner = left, top, right, bottom
    resized = part.resize((width, height), Image.Resampling.BICUBIC, inner, reducing_gap=2)
    result.paste(resized.convert("RGBA"), (x, y))


def _placed(pixels: range, start: float, end: float, size: int) -> tuple[int, int, float, float]:
    """Along one axis: where `pixels` go and how long they are there, and what of them is used."""
    scale = size / (end - start)
    first = max(round((pixels.start - start) * scale), 0)
    last = min(round((pixels.stop - start) * scale), size)
    used_from, used_to = (start + edge / scale - pixels.start for edge in (first, last))
    return first, last - first, max(used_from, 0), min(used_to, len(pixels))


def _touching(cells: _Bits, pixels: range, start: float, end: float, axis: int) -> _Bits:
    """Stretch `cells` along an axis. A pixel is set if any cell that it overlaps is."""
    count = cells.shape[axis]
    edges = (np.arange(pixels.start, pixels.stop + 1) - start) * count / (end - start)
    first = np.clip(np.floor(edges[:-1]), 0, count - 1).astype(np.intp)
    last = np.clip(np.ceil(edges[1:]) - 1, first, count - 1).astype(np.intp)
    touched: _Bits = cells.take(first, axis)
    for step in range(1, int((last - first).max()) + 1):
        touched |= cells.take(np.minimum(first + step, last), axis)
    return touched


def _encoded(picture: Image.Image) -> bytes:
    file = BytesIO()
    if picture.getchannel("A").getextrema() == (255, 255):
        picture.convert("RGB").save(file, "JPEG", quality=_QUALITY)
    else:
        picture.save(file, "WEBP", quality=_QUALITY, method=0, exact=True)
    return file.getvalue()
