"""Where a tile or an object lies on the map, in pixels."""

import math
from dataclasses import dataclass
from typing import TypeAlias

from systems.rpg.importers.tiled.format import Map, Object
from systems.rpg.importers.tiled.tiles import FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED, Stamp

Spot: TypeAlias = tuple[float, float]

_ELLIPSE_SIDES = 16


@dataclass(frozen=True, slots=True)
class Frame:
    """A box from (`left`, `top`) of its anchor (`x`, `y`), turned clockwise about that anchor."""

    x: float
    y: float
    left: float
    top: float
    width: float
    height: float
    degrees: float = 0
    gid: int = 0
    """For its flips."""

    def at(self, across: float, down: float) -> Spot:
        """The spot that is these fractions of the way over the tile, before it is flipped."""
        if self.gid & TRANSPOSED:
            across, down = down, across
        across = 1 - across if self.gid & FLIPPED_ACROSS else across
        down = 1 - down if self.gid & FLIPPED_DOWN else down
        return self.turned(self.left + across * self.width, self.top + down * self.height)

    def turned(self, x: float, y: float) -> Spot:
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def outline(self) -> list[Spot]:
        return [self.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]


def tile_frame(stamp: Stamp, gid: int, source: Map) -> Frame:
    """In the cell at (0, 0). A tile of another size stands on its cell's lower left corner."""
    is_fitted = stamp.tileset.tilerendersize == "grid"
    width, height = (source.tilewidth, source.tileheight) if is_fitted else stamp.size
    if gid & TRANSPOSED:
        width, height = height, width
    offset = stamp.tileset.tileoffset
    return Frame(0, 0, offset.x, offset.y + source.tileheight - height, width, height, gid=gid)


def object_frame(thing: Object, stamp: Stamp | None = None) -> Frame:
    if not thing.gid:
        return Frame(thing.x, thing.y, 0, 0, thing.width, thing.height, thing.rotation)
    natural_width, natural_height = stamp.size if stamp else (1, 1)
    width, height = abs(thing.width) or natural_width, abs(thing.height) or natural_height
    anchor = stamp.tileset.objectalignment if stamp else ""
    anchor = "bottomleft" if anchor in ("", "unspecified") else anchor
    left = -width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
    top = -height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
    if stamp:
        left += stamp.tileset.tileoffset.x * width / natural_width
        top += stamp.tileset.tileoffset.y * height / natural_height
    return Frame(thing.x, thing.y, left, top, width, height, thing.rotation, thing.gid)


def outline_of(shape: Object) -> list[Spot]:
    """A chain of spots, which ends where it began if the shape is closed. A point has none."""
    frame = object_frame(shape)
    if points := shape.polyline or (shape.polygon and [*shape.polygon, shape.polygon[0]]):
        return [frame.turned(point.x, point.y) for point in points]
    if shape.text or not (shape.width or shape.height):
        return []
    if shape.ellipse:
        angles = [math.tau * side / _ELLIPSE_SIDES for side in (*range(_ELLIPSE_SIDES), 0)]
        return [frame.at((1 + math.cos(each)) / 2, (1 + math.sin(each)) / 2) for each in angles]
    return frame.outline()


def bounds_of(spots: list[Spot]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*spots, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
