"""Noto Emoji, fetched with npm."""

import json
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from PIL import Image

from scripts.art.shapes import render_svg

PACKAGE = "@iconify-json/noto@1.2.9"


@cache
def emoji(name: str, side: int) -> Image.Image:
    """The emoji of this name, cropped to its content, with a longer side of `side` pixels."""
    whole = render_svg(_drawings()[name], "0 0 128 128", (side * 2, side * 2))
    return cropped(whole, side)


def cropped(picture: Image.Image, side: int) -> Image.Image:
    """What is visible of `picture`, with a longer side of `side` pixels."""
    content = picture.crop(picture.getchannel("A").point(lambda alpha: alpha > 16).getbbox())
    width, height = (round(length * side / max(content.size)) for length in content.size)
    return content.resize((width, height), Image.Resampling.HAMMING)


@cache
def _drawings() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as download:
        subprocess.check_output(["npm", "pack", "--loglevel=error", PACKAGE], cwd=download)
        with tarfile.open(next(Path(download).glob("*.tgz"))) as archive:
            archive.extract("package/icons.json", download, filter="data")
        icons = json.loads(Path(download, "package/icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}
