"""The icons in `icons.svg`, each as a white picture on a transparent ground."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from scripts.art.shapes import render_svg

SIZE = 96
SVG = "http://www.w3.org/2000/svg"


def draw_icons() -> Iterator[tuple[str, Image.Image]]:
    """Yield each icon with its name. White in the drawing is opaque, and black is cut away."""
    sheet = ElementTree.parse(Path(__file__).with_suffix(".svg")).getroot()
    style = sheet.findtext(f"{{{SVG}}}style")
    ElementTree.register_namespace("", SVG)
    for group in sheet.iterfind(f"{{{SVG}}}g"):
        drawing = ElementTree.tostring(group, encoding="unicode")
        markup = f'<style>{style}</style><rect width="48" height="48"/>{drawing}'
        coverage = render_svg(markup, "0 0 48 48", (SIZE * 4, SIZE * 4)).convert("L").reduce(4)
        icon = Image.new("RGBA", coverage.size, "white")
        icon.putalpha(coverage)
        yield group.attrib["id"], icon
