"""Flat shapes as SVG markup. Shapes are joined with `+`; y runs down, and angles run clockwise."""

import io
import math
from itertools import pairwise

import numpy as np
import resvg_py
from PIL import Image

from assets import ROOT

FONT = str(ROOT / "fonts" / "Inter-Bold.ttf")

Shape = str
Point = tuple[float, float]
Joint = tuple[float, float, float]
"""A place on a limb, and the limb's radius there."""


def render_svg(markup: str, view_box: str, size: tuple[int, int]) -> Image.Image:
    """Rasterise the part of `markup` inside `view_box`, as RGBA."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" '
        f'width="{size[0]}" height="{size[1]}">{markup}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_files=[FONT])
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def path(outline: str) -> Shape:
    """The inside of an SVG path."""
    return f'<path d="{outline}"/>'


def line(course: str, width: float) -> Shape:
    """An SVG path, stroked with round ends."""
    return (
        f'<path d="{course}" fill="none" stroke="#000" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse with these radii, or a disc if there is only one."""
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down or across}"/>'


def ring(radius: float, width: float) -> Shape:
    """A band around the origin."""
    return f'<circle r="{radius}" fill="none" stroke="#000" stroke-width="{width}"/>'


def box(x: float, y: float, width: float, height: float, corner: float = 2) -> Shape:
    """A rounded rectangle centred on a point."""
    return (
        f'<rect x="{x - width / 2}" y="{y - height / 2}" '
        f'width="{width}" height="{height}" rx="{corner}"/>'
    )


def polygon(corners: list[Point]) -> Shape:
    """The inside of a closed run of corners."""
    return path("M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z")


def polar(radius: float, degrees: float) -> Point:
    """The point at this distance from the origin, where 0 degrees is up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def regular(sides: int, radius: float, turn: float = 0) -> Shape:
    """A regular polygon around the origin, with a corner at `turn` degrees."""
    return polygon([polar(radius, turn + 360 * side / sides) for side in range(sides)])


def star(points: int, outer: float, inner: float, turn: float = 0) -> Shape:
    """A star around the origin, with a point at `turn` degrees."""
    radii = [outer, inner] * points
    return polygon([polar(radius, turn + 180 * i / points) for i, radius in enumerate(radii)])


def stone(x: float, y: float, radius: float, random: np.random.Generator) -> Shape:
    """An uneven, roughly round polygon."""
    sides = int(random.integers(6, 9))
    angles = random.uniform(0, 360) + (np.arange(sides) + random.uniform(-0.3, 0.3, sides)) * (
        360 / sides
    )
    corners = [polar(radius * random.uniform(0.86, 1.08), angle) for angle in angles]
    return placed(polygon(corners), x, y)


def limb(*joints: Joint) -> Shape:
    """Straight, tapering segments from each joint to the next."""
    shape = "".join(oval(*joint) for joint in joints)
    for (x0, y0, r0), (x1, y1, r1) in pairwise(joints):
        length = math.hypot(x1 - x0, y1 - y0)
        dx, dy = (y1 - y0) / length, (x0 - x1) / length
        near = [(x0 - dx * r0, y0 - dy * r0), (x0 + dx * r0, y0 + dy * r0)]
        far = [(x1 + dx * r1, y1 + dy * r1), (x1 - dx * r1, y1 - dy * r1)]
        shape += polygon(near + far)
    return shape


def placed(shape: Shape, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Shape:
    """A shape scaled and turned about the origin, then moved."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{shape}</g>'


def paired(shape: Shape) -> Shape:
    """A shape with its left-right mirror image."""
    return f'{shape}<g transform="scale(-1 1)">{shape}</g>'


def whole(right_half: str) -> Shape:
    """A symmetric shape, from a path that leaves the middle line and comes back to it."""
    return paired(path(right_half + "Z"))


def around(count: int, shape: Shape, turn: float = 0) -> Shape:
    """Copies of a shape, evenly spaced around the origin."""
    return "".join(placed(shape, turn=turn + 360 * copy / count) for copy in range(count))
