"""Tables for short-range sight, which keeps an octant's light in the bits of one word.

The edges of the cells within `MOST_RADIUS` cut the slopes from 0 to 1 into fewer than 64 sectors.
A shadow covers whole sectors, so a bit for each loses nothing.
"""

from itertools import pairwise
from math import isqrt

import numpy as np
from numpy.typing import NDArray

MOST_RADIUS = 12
_SIDE = MOST_RADIUS + 1


def widths() -> NDArray[np.uint8]:
    """At [radius, depth], how far an octant's line runs before it leaves the circle."""
    table = np.zeros((_SIDE, _SIDE), np.uint8)
    for radius in range(_SIDE):
        for depth in range(radius + 1):
            table[radius, depth] = min(depth, isqrt(radius**2 - depth**2))
    return table


def masks() -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """At [depth, place], the sectors that cross a cell, and those that touch its centre."""
    widest = widths()[MOST_RADIUS].tolist()
    cells = [(depth, place) for depth in range(1, _SIDE) for place in range(widest[depth] + 1)]
    # Division rounds equal fractions to equal floats, so these comparisons are exact.
    edges = {0.0, 1.0} | {min(1.0, (place + 0.5) / depth) for depth, place in cells}
    spans = np.zeros((_SIDE, _SIDE), np.uint64)
    centres = np.zeros((_SIDE, _SIDE), np.uint64)
    sectors = {1 << bit: slopes for bit, slopes in enumerate(pairwise(sorted(edges)))}
    for depth, place in cells:
        begin, centre, end = (place - 0.5) / depth, place / depth, (place + 0.5) / depth
        spans[depth, place] = sum(
            mask for mask, (low, high) in sectors.items() if begin <= low and high <= end
        )
        centres[depth, place] = sum(
            mask for mask, (low, high) in sectors.items() if low <= centre <= high
        )
    return spans, centres
