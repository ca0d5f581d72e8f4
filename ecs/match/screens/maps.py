"""More that can lie on a `Board`: imported pictures, walls at any angle, and darkness.

From the bottom up, a board draws patches, ground, its grid, pins, flat pieces, crowds,
segments, shade, marks, other pieces and rings.
A point is (x, y) in cells from its top left corner.
"""

from typing import Literal, TypeAlias

from ecs.match.screens.board import Area
from ecs.match.screens.media import Pictured
from ecs.match.screens.nodes import Node
from ecs.match.screens.scene import Color

Segment: TypeAlias = tuple[float, float, float, float]


class Patch(Pictured):
    """A cutout stretched over an area. Clients fetch it once it comes into view."""

    area: Area = Area(0, 0, 1, 1)


class Segments(Node):
    """Straight lines with round ends and a dark outline, `width` hundredths of a cell wide."""

    lines: tuple[Segment, ...]
    color: Color = "plain"
    width: int = 14
    dashed: bool = False


class Shade(Node):
    """Darkness over an area, with a soft edge, in `fine` × `fine` parts to a cell.

    `runs` are lengths, row after row, of parts that are clear, dim and black, in that order and
    round again; a length may be 0. Neighbouring shades join without a seam.
    """

    area: Area
    runs: tuple[int, ...]
    fine: int = 4
    opacity: int = 100
    """In percent. Below 100, what is under it shows through. A board takes its shades' greatest."""


class Region(Node):
    """An area washed and outlined in a colour, with a small label in its corner."""

    area: Area
    color: Color
    label: str = ""
    shows: Literal["wash", "outline", "label"] = "wash"
    """Each has less than the one before."""
