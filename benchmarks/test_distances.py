"""The distance from one cell to every other, beside scipy."""

import numpy as np
import pytest
from scipy.sparse import csgraph, csr_array

from benchmarks.comparison import OURS, Work
from switchscreen.bench.workloads import KERNELS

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


def checked_peer(ours):
    """The same field by scipy, once it is known to be the same."""
    graph, start = as_graph(ours.cost), np.ravel_multi_index(ours.start, ours.cost.shape)

    def peer():
        return csgraph.dijkstra(graph, indices=start)

    np.testing.assert_array_equal(ours().ravel(), np.nan_to_num(peer(), posinf=-1))
    return peer


@pytest.mark.parametrize("who", [OURS, PEER])
@pytest.mark.parametrize("side", [256, 1024])
def test_distances(measure, side, who):
    work = Work(f"Distance field, {side}²", peer=PEER, target=6)
    ours = KERNELS[work.name]()
    peer = checked_peer(ours)
    measure(work, who, ours if who == OURS else peer)
