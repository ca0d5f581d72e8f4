"""Cuts a line at a map's edges."""

from ecs.ui import Segment

_DECIMALS = 4
_SLACK = 0.02
"""Walls on a map's edge are often written a hair outside it."""


def clipped(line: Segment, width: float, height: float) -> Segment | None:
    """The part of `line` on the map, or None if that has no length (Liang and Barsky)."""
    x1, x2 = _snapped(line[0], width), _snapped(line[2], width)
    y1, y2 = _snapped(line[1], height), _snapped(line[3], height)
    across, down = x2 - x1, y2 - y1
    start, end = 0.0, 1.0
    for outwards, room in (-across, x1), (across, width - x1), (-down, y1), (down, height - y1):
        if outwards < 0:
            start = max(start, room / outwards)
        elif outwards > 0:
            end = min(end, room / outwards)
        elif room < 0:
            return None
    if start >= end:
        return None
    first = _rounded(x1 + start * across), _rounded(y1 + start * down)
    last = _rounded(x1 + end * across), _rounded(y1 + end * down)
    return None if first == last else (*first, *last)


def _snapped(value: float, side: float) -> float:
    return min(max(value, 0), side) if -_SLACK < value < side + _SLACK else value


def _rounded(value: float) -> float:
    return round(value, _DECIMALS) + 0.0  # Which turns -0.0 into 0.0.
