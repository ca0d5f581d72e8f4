"""Paths between random cells of a weighted map, beside pyastar2d."""

import numpy as np
import pyastar2d
import pytest

from benchmarks import maps
from benchmarks.comparison import OURS, Work
from switchscreen.kernels import Grid

PEER = "pyastar2d"
CASES = {
    Work("Path, 32×26, weighted", 500, PEER, target=6): maps.weighted(26, 32),
    Work("Path, 32×26, costs 9 to 20", 500, PEER): maps.in_tenths(26, 32),
    Work("Path, 256², weighted", 40, PEER, target=4): maps.weighted(256, 256),
    Work("Path, 1024², weighted", 12, PEER, target=4): maps.weighted(1024, 1024),
}


@pytest.mark.parametrize("who", [OURS, PEER])
@pytest.mark.parametrize("work", CASES, ids=lambda work: work.name)
def test_paths(measure, work, who):
    cost = CASES[work]
    cells = maps.connected_cells(cost, 2 * work.count)
    ends = list(zip(cells[::2], cells[1::2], strict=True))
    grid = Grid(cost)
    # The peer estimates 1 for each step left, so it is fastest when the cheapest cell costs 1.
    weights = np.where(cost, cost / cost[cost > 0].min(), np.inf).astype(np.float32)

    def ours():
        return [grid.path(start, goal) for start, goal in ends]

    def peer():
        return [pyastar2d.astar_path(weights, start, goal) for start, goal in ends]

    assert [path.cost for path in ours()] == [cost[tuple(route[1:].T)].sum() for route in peer()]
    measure(work, who, ours if who == OURS else peer)
