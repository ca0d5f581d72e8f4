"""The one-colour drawings of Game Icons, fetched with npm, and our own where the set has none."""

import json
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from scripts.art.pixels import Field, to_field
from scripts.art.shapes import render_svg

PACKAGE = "@iconify-json/game-icons@1.2.4"


def outline(name: str) -> str:
    """A glyph's SVG markup, in a square of 512, filled with `currentColor`."""
    own = Path(__file__).with_name(f"{name}.svg")
    return own.read_text(encoding="utf-8") if own.exists() else _drawings()[name]


def coverage(name: str, side: int, share: float) -> Field:
    """How much of each pixel of a square a glyph covers, when it spans `share` of the side."""
    margin = 256 / share - 256
    box = f"{-margin} {-margin} {512 + 2 * margin} {512 + 2 * margin}"
    return np.asarray(to_field(render_svg(outline(name), box, (side, side)))[..., 3])


@cache
def _drawings() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as download:
        subprocess.check_output(["npm", "pack", "--loglevel=error", PACKAGE], cwd=download)
        with tarfile.open(next(Path(download).glob("*.tgz"))) as archive:
            archive.extract("package/icons.json", download, filter="data")
        icons = json.loads(Path(download, "package/icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}
