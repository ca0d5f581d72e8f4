"""The random maps that the kernels are timed on."""

import numpy as np
from numpy.typing import NDArray

from switchscreen.kernels import Grid

Cell = tuple[int, int]
Costs = NDArray[np.uint8]


def weighted(rows: int, columns: int) -> Costs:
    """15% wall, 45% cost 1, 20% cost 2, 13% cost 3 and 7% cost 5."""
    costs = np.array([0, 1, 2, 3, 5], np.uint8)
    return np.random.default_rng(1).choice(costs, (rows, columns), p=[0.15, 0.45, 0.2, 0.13, 0.07])


def in_tenths(rows: int, columns: int) -> Costs:
    """Insectoid's range of costs: 15% wall, 55% cost 10, and the rest spread from 9 to 20."""
    generator = np.random.default_rng(1)
    cost = generator.integers(9, 21, (rows, columns), np.uint8)
    kind = generator.random((rows, columns))
    cost[kind < 0.7] = 10
    cost[kind < 0.15] = 0
    return cost


def connected_cells(cost: Costs, count: int, seed: int = 2) -> list[Cell]:
    """Random cells, all in a region that covers most of the map."""
    grid = Grid(cost)
    regions = (np.argwhere(grid.distances(cell) >= 0) for cell in np.argwhere(cost))
    region = next(region for region in regions if len(region) > cost.size / 2)
    chosen = np.random.default_rng(seed).choice(region, count)
    return [(row, column) for row, column in chosen.tolist()]
