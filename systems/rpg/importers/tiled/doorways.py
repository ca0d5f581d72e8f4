"""Turns the shape that is drawn for a door into the line that it closes."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ecs.ui import Segment
from systems.rpg.importers.tiled.placing import Spot, bounds_of

_NEAR = 1.0
_MOST_NEAR = 500
_OBLONG = 1.3


def door_lines(doors: Sequence[list[Spot]], walls: Sequence[Segment]) -> Iterator[Segment]:
    """A line stands as drawn. A shape gives its long axis; a square, the axis that meets walls.

    Other doors count as walls for that, so that a row of door tiles makes one line.
    """
    boxes = [_box(chain) for chain in doors]
    sides = [(*start, *end) for box in boxes for start, end in pairwise(box)]
    lines = np.array([*sides, *walls], dtype=float).reshape(-1, 4)
    x1, y1, x2, y2 = lines.T
    extents = np.minimum(x1, x2), np.minimum(y1, y2), np.maximum(x1, x2), np.maximum(y1, y2)
    for index, (chain, box) in enumerate(zip(doors, boxes, strict=True)):
        if chain[0] != chain[-1] or len(chain) < 4:
            yield (*chain[0], *chain[-1])
            continue
        shorter, longer = sorted(axes := _axes(box), key=_length)
        if _length(longer) > _OBLONG * _length(shorter):
            yield longer
            continue
        left, top, right, bottom = bounds_of(box)
        is_near = (extents[0] < right + _NEAR) & (extents[2] > left - _NEAR)
        is_near &= (extents[1] < bottom + _NEAR) & (extents[3] > top - _NEAR)
        is_near[4 * index : 4 * index + 4] = False
        near = np.flatnonzero(is_near)[-_MOST_NEAR:]
        jambs = lines[near], lines[near[near >= len(sides)]]
        first, second = ([_gaps(axis, each) for each in jambs] for axis in axes)
        yield axes[0] if first <= second else axes[1]


def _length(line: Segment) -> float:
    return math.dist(line[:2], line[2:])


def _box(chain: list[Spot]) -> list[Spot]:
    """Four sides: its own, or those around it."""
    left, top, right, bottom = bounds_of(chain)
    around = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return chain if len(chain) == len(around) else around


def _axes(box: list[Spot]) -> tuple[Segment, Segment]:
    """The two lines that join the middles of opposite sides."""
    north, east, south, west = (
        ((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(box)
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
