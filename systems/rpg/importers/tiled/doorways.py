"""Turns the shape that is drawn for a door into the line that it closes."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ecs.ui import Segment
from systems.rpg.importers.tiled.placing import Spot, bounds_of

_NEAR = 3.0
_OBLONG = 1.3


def door_lines(doors: Sequence[list[Spot]], walls: Sequence[Segment]) -> Iterator[Segment]:
    """A line stands as drawn. A shape gives its long axis; a square, the axis that meets walls."""
    lines = np.array(walls, dtype=float).reshape(-1, 4)
    lows, highs = np.minimum(lines[:, :2], lines[:, 2:]).T, np.maximum(lines[:, :2], lines[:, 2:]).T
    for chain in doors:
        if chain[0] != chain[-1] or len(chain) < 4:
            yield (*chain[0], *chain[-1])
            continue
        first, second = _axes(chain)
        shorter, longer = sorted((first, second), key=_length)
        if _length(longer) > _OBLONG * _length(shorter):
            yield longer
            continue
        left, top, right, bottom = bounds_of(chain)
        is_near = (lows[0] < right + _NEAR) & (highs[0] > left - _NEAR)
        is_near &= (lows[1] < bottom + _NEAR) & (highs[1] > top - _NEAR)
        near = lines[is_near]
        yield first if _gaps(first, near) <= _gaps(second, near) else second


def _length(line: Segment) -> float:
    return math.dist(line[:2], line[2:])


def _axes(chain: list[Spot]) -> tuple[Segment, Segment]:
    """The two lines that join the middles of opposite sides."""
    if len(chain) != 5:
        left, top, right, bottom = bounds_of(chain)
        chain = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    north, east, south, west = (
        ((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(chain)
    )
    return (*west, *east), (*north, *south)


def _gaps(line: Segment, walls: NDArray[np.float64]) -> list[float]:
    """How far each end is from a wall, the nearer first."""
    starts, spans = walls[:, :2], walls[:, 2:] - walls[:, :2]
    gaps = []
    for end in np.reshape(line, (2, 2)):
        along = ((end - starts) * spans).sum(axis=1) / ((spans**2).sum(axis=1) + 1e-12)
        away = starts + spans * along.clip(0, 1)[:, None] - end
        gaps.append(round(float(np.hypot(*away.T).min(initial=_NEAR)), 3))
    return sorted(gaps)
