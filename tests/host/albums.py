"""Pictures for the album game, and ways to look at them."""

from io import BytesIO
from pathlib import Path

from PIL import Image

ALBUM = Path(__file__).with_name("album_game.py")


def png(colour="red"):
    Image.new("RGB", (64, 32), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def pixel(file, x, y=8):
    """Each channel of a pixel as 0 or 1, since the encoding is lossy."""
    return tuple(
        round(each / 255) for each in Image.open(BytesIO(file)).convert("RGBA").getpixel((x, y))
    )


def stamp_on(visitor):
    return dict(visitor.nodes("game"))["/photo"].stamp
