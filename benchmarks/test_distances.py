"""The distance from one cell to every other, beside scipy."""

import numpy as np
import pytest
from scipy.sparse import csgraph, csr_array

from benchmarks import maps
from benchmarks.comparison import OURS, Work
from switchscreen.kernels import Grid

PEER = "scipy"


def as_graph(cost):
    number = np.arange(cost.size, dtype=np.int32).reshape(cost.shape)
    one = np.concatenate([number[:, :-1], number[:-1]], axis=None)
    other = np.concatenate([number[:, 1:], number[1:]], axis=None)
    leaving, entering = np.concatenate([one, other]), np.concatenate([other, one])
    tolls = cost.ravel().astype(float)
    passable = (tolls[leaving] > 0) & (tolls[entering] > 0)
    edges = leaving[passable], entering[passable]
    return csr_array((tolls[edges[1]], edges), shape=(cost.size, cost.size))


@pytest.mark.parametrize("who", [OURS, PEER])
@pytest.mark.parametrize("side", [256, 1024])
def test_distances(measure, side, who):
    cost = maps.weighted(side, side)
    [start] = maps.connected_cells(cost, 1)
    grid, graph = Grid(cost), as_graph(cost)

    def ours():
        return grid.distances(start)

    def peer():
        return csgraph.dijkstra(graph, indices=start[0] * side + start[1])

    np.testing.assert_array_equal(ours().ravel(), np.nan_to_num(peer(), posinf=-1))
    work = Work(f"Distance field, {side}²", peer=PEER, target=6)
    measure(work, who, ours if who == OURS else peer)
