"""Finds places for boxes around a point, inside some bounds and clear of each other."""

import math
from itertools import combinations

from render.geometry import Point, Rect

_STEPS = 72
_WIDENING = 1.06


def orbit(boxes: list[Rect], radius: float, bounds: Rect, clear_of: Rect) -> list[Point]:
    """A point about (0, 0) to shift each box to, clockwise from the top.

    The circle widens until they fit. Near an edge they share the arc that is left of it.
    """
    while radius < max(bounds.width, bounds.height):
        for points in _arrangements(boxes, radius, bounds):
            placed = [box.shifted(*point) for box, point in zip(boxes, points, strict=True)]
            if not any(one.overlaps(other) for one, other in combinations([clear_of, *placed], 2)):
                return points
        radius *= _WIDENING
    return _rows(boxes, bounds)


def _arrangements(boxes: list[Rect], radius: float, bounds: Rect) -> list[list[Point]]:
    count = len(boxes)
    largest = Rect.between(
        (min(box.left for box in boxes), min(box.top for box in boxes)),
        (max(box.right for box in boxes), max(box.bottom for box in boxes)),
    )

    def point(step: float) -> Point:
        angle = math.tau * step / _STEPS
        return radius * math.sin(angle), -radius * math.cos(angle)

    def fits(step: int) -> bool:
        box = largest.shifted(*point(step))
        return box.pushed_into(bounds) == box

    free = "".join("+" if fits(step) else " " for step in range(_STEPS))
    if " " not in free:
        return [[point(_STEPS * index / count) for index in range(count)]]
    arc = max((free * 2).split(" "), key=len)
    if not arc:
        return []
    middle = (free * 2).index(arc) + (len(arc) - 1) / 2
    widest = (len(arc) - 1) / max(count - 1, 1)
    return [
        [point(middle + (index - (count - 1) / 2) * spacing) for index in range(count)]
        for spacing in (min(widest, _STEPS / 6), widest)
    ]


def _rows(boxes: list[Rect], bounds: Rect) -> list[Point]:
    """For more boxes than any circle holds."""
    width, height = max(box.width for box in boxes), max(box.height for box in boxes)
    across = max(int(bounds.width // width), 1)
    places = (divmod(index, across) for index in range(len(boxes)))
    return [
        (bounds.left + column * width - box.left, bounds.top + row * height - box.top)
        for box, (row, column) in zip(boxes, places, strict=True)
    ]
