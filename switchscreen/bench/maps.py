"""The random maps that the kernels are timed on."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ecs import Cell
from switchscreen.kernels import Grid

Costs: TypeAlias = NDArray[np.uint8]


def weighted(rows: int, columns: int) -> Costs:
    """15% wall, 45% cost 1, 20% cost 2, 13% cost 3 and 7% cost 5."""
    costs = np.array([0, 1, 2, 3, 5], np.uint8)
    return np.random.default_rng(1).choice(costs, (rows, columns), p=[0.15, 0.45, 0.2, 0.13, 0.07])


def connected_cells(cost: Costs, count: int) -> list[Cell]:
    """Random cells of a region that covers most of the map. They lie alike at any size."""
    grid, (_, columns) = Grid(cost), cost.shape
    starts = (divmod(int(spot), columns) for spot in np.flatnonzero(cost))
    regions = (np.flatnonzero(grid.distances(start) >= 0) for start in starts)
    region = next(region for region in regions if len(region) > cost.size / 2)
    # Each is a share of the way through the region, which picks a row, and a share of that row.
    down, across = np.random.default_rng(2).random((count, 2)).T
    rows = region[(down * len(region)).astype(int)] // columns
    first, end = region.searchsorted([rows * columns, (rows + 1) * columns])
    spots = region[first + (across * (end - first)).astype(int)]
    return [divmod(spot, columns) for spot in spots.tolist()]
