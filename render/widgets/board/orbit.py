"""Finds places for boxes on a circle about (0, 0), inside some bounds and clear of each other."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from render.geometry import Point, Rect

_STEPS = 72
_ANGLES = np.arange(_STEPS) * math.tau / _STEPS
_DIRECTIONS = np.stack([np.sin(_ANGLES), -np.cos(_ANGLES)], axis=1)
_WIDENING = 1.08


def orbit(
    boxes: Sequence[Rect], radii: tuple[float, float], bounds: Rect, obstacles: Sequence[Rect]
) -> list[Point] | None:
    """How far to shift each box, clockwise, on the smallest circle between two radii that will do.

    They are spread evenly if they can be, and otherwise packed into what is free of the circle.
    """
    envelope = Rect.between(
        (min(box.left for box in boxes), min(box.top for box in boxes)),
        (max(box.right for box in boxes), max(box.bottom for box in boxes)),
    )
    # For each rectangle, the shifts at which the envelope touches it.
    blocked = np.array([(*rect.at(0, 0), *rect.at(1, 1)) for rect in obstacles]).reshape(-1, 4)
    blocked -= (*envelope.at(1, 1), *envelope.at(0, 0))
    lowest = np.subtract(bounds.at(0, 0), envelope.at(0, 0))
    highest = np.subtract(bounds.at(1, 1), envelope.at(1, 1))

    radius, largest = radii
    count = math.floor(math.log(max(largest / radius, 1e-9), _WIDENING)) + 1
    circles = _DIRECTIONS * (radius * _WIDENING ** np.arange(count))[:, None, None]
    x, y = circles[..., 0], circles[..., 1]
    are_free = (lowest[0] <= x) & (x <= highest[0]) & (lowest[1] <= y) & (y <= highest[1])
    left, top, right, bottom = blocked.T[..., None, None]
    are_free &= ~((left < x) & (x < right) & (top < y) & (y < bottom)).any(axis=0)
    for circle in np.flatnonzero(are_free.sum(axis=1) >= len(boxes)):
        for steps in _choices(are_free[circle], len(boxes)):
            if points := _pack(boxes, circles[circle, steps].tolist()):
                return points
    return None


def in_rows(boxes: Sequence[Rect], bounds: Rect) -> list[Point]:
    """For more boxes than any circle holds."""
    width, height = max(box.width for box in boxes), max(box.height for box in boxes)
    across = max(int(bounds.width // width), 1)
    places = (divmod(index, across) for index in range(len(boxes)))
    return [
        (bounds.left + column * width - box.left, bounds.top + row * height - box.top)
        for box, (row, column) in zip(boxes, places, strict=True)
    ]


def _choices(is_free: NDArray[np.bool_], count: int) -> Iterator[NDArray[np.intp]]:
    """Steps to try, the best looking first."""
    free = np.flatnonzero(is_free)
    evenly = np.arange(count) * _STEPS // count
    if is_free[evenly].all():
        yield evenly
        return
    after_the_widest_gap = np.diff(free, prepend=free[-1] - _STEPS).argmax()
    free = np.roll(free, -after_the_widest_gap)
    yield free[np.linspace(0, len(free) - 1, count).round().astype(np.intp)]
    yield free


def _pack(boxes: Sequence[Rect], shifts: list[list[float]]) -> list[Point] | None:
    """Give each box in turn the next shift at which it is clear of those before it."""
    points: list[Point] = []
    placed: list[Rect] = []
    for x, y in shifts:
        box = boxes[len(points)].shifted(x, y)
        if not any(box.overlaps(other) for other in reversed(placed)):
            points.append((x, y))
            placed.append(box)
            if len(points) == len(boxes):
                return points
    return None
