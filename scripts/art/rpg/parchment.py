"""A sheet of parchment, and what it makes of a drawing in ink and wash."""

import numpy as np
from PIL import Image
from scipy import ndimage

from scripts.art.noise import clouds, warp
from scripts.art.pixels import blend, gradient, ramp, rgb, to_field, to_image
from scripts.art.rpg.pen import INK, line, shape
from scripts.art.shapes import render_svg

WIDTH, HEIGHT = 1500, 1000
SHAPE = (HEIGHT, WIDTH)


def on_parchment(drawing: str) -> Image.Image:
    """`drawing` in a ruled frame. White in it leaves the sheet bare."""
    markup = (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
        '<clipPath id="frame"><rect x="58" y="58" width="1384" height="884"/></clipPath>'
        f'<g stroke="{INK}" stroke-linecap="round" stroke-linejoin="round">'
        f'<g clip-path="url(#frame)">{drawing}</g>{_frame()}</g>'
    )
    flat = to_field(render_svg(markup, f"0 0 {WIDTH} {HEIGHT}", (WIDTH, HEIGHT)))
    inked = np.dstack([warp(flat[..., channel], 1, 26, 0.8) for channel in range(3)])
    pooled = np.abs(inked - ndimage.gaussian_filter(inked, (4, 4, 0))).mean(axis=-1)
    density = 1 + clouds(SHAPE, 3, 150, 1.9) * 0.11 + pooled * 0.7
    down, across = np.indices(SHAPE)
    edge = np.minimum.reduce([down, across, HEIGHT - 1 - down, WIDTH - 1 - across])
    edge = edge + clouds(SHAPE, 4, 130, 1.9) * 4
    tone = 0.76 + clouds(SHAPE, 5, 420, 1.8) * 0.055 - np.exp(-edge / 75) * 0.5
    sheet = gradient(tone, "#6b4220", "#b88c52", "#e3c893", "#f6e8c4")
    color = sheet * inked.clip(0.01, 1) ** density[..., None]
    color = blend(color, rgb("#4a2a12"), ramp(edge, 26, 8) * 0.7)
    return to_image(np.dstack([color, ramp(edge, 9, 11)]))


def _frame() -> str:
    corners = "".join(
        shape(f"M{x - 20} {y}l20-20 20 20-20 20Z", "#c0583c")
        + shape(f"M{x - 8} {y}l8-8 8 8-8 8Z", "#fff")
        for x in (53, WIDTH - 53)
        for y in (53, HEIGHT - 53)
    )
    return line("M47 47H1453V953H47Z", 4) + line("M58 58H1442V942H58Z", 1.6) + corners
