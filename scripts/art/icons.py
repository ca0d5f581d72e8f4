"""The icons in `icons.svg`, each as a white picture on a transparent ground."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from scripts.art.shapes import render_svg

SIZE = 96
SVG = "http://www.w3.org/2000/svg"
SHEET = ElementTree.parse(Path(__file__).with_suffix(".svg")).getroot()
GROUPS = {group.attrib["id"]: group for group in SHEET.iterfind(f"{{{SVG}}}g")}


def draw_icons() -> Iterator[tuple[str, Image.Image]]:
    """Yield each icon with its name."""
    for name in GROUPS:
        yield name, draw_icon(name)


def draw_icon(name: str, side: int = SIZE, color: str = "white") -> Image.Image:
    """White in the drawing is opaque, and black is cut away."""
    style = SHEET.findtext(f"{{{SVG}}}style")
    ElementTree.register_namespace("", SVG)
    drawing = ElementTree.tostring(GROUPS[name], encoding="unicode")
    markup = f'<style>{style}</style><rect width="48" height="48"/>{drawing}'
    coverage = render_svg(markup, "0 0 48 48", (side * 4, side * 4)).convert("L").reduce(4)
    icon = Image.new("RGBA", coverage.size, color)
    icon.putalpha(coverage)
    return icon
