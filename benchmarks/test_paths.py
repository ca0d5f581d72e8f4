"""Paths between random cells, beside pyastar2d."""

from functools import partial

import numpy as np
import pyastar2d
import pytest

from benchmarks.comparison import OURS, Work
from benchmarks.planets import insectoid_costs
from switchscreen.bench.kernels import Paths
from switchscreen.bench.workloads import KERNELS

PEER = "pyastar2d"
TARGETS = {"Path, 32×26, weighted": 6, "Path, 256², weighted": 4, "Path, 1024², weighted": 4}
PLANETS = 10


def checked_peer(ours):
    """The same routes by pyastar2d, once they are known to cost the same."""
    cost = ours.cost
    # The peer estimates 1 for each step left, so it is fastest when the cheapest cell costs 1.
    weights = np.where(cost, cost / cost[cost > 0].min(), np.inf).astype(np.float32)

    def peer():
        return [pyastar2d.astar_path(weights, start, goal) for start, goal in ours.ends]

    assert [path.cost for path in ours()] == [cost[tuple(route[1:].T)].sum() for route in peer()]
    return peer


def call_each(actions):
    return [action() for action in actions]


@pytest.mark.parametrize("who", [OURS, PEER])
@pytest.mark.parametrize("name", TARGETS)
def test_weighted_maps(measure, name, who):
    ours = KERNELS[name]()
    peer = checked_peer(ours)
    measure(Work(name, ours.count, PEER, TARGETS[name]), who, ours if who == OURS else peer)


@pytest.mark.parametrize("who", [OURS, PEER])
def test_insectoids_own_maps(measure, who):
    ours = [Paths(insectoid_costs(seed), 50) for seed in range(PLANETS)]
    peers = [checked_peer(each) for each in ours]
    work = Work("Path, 32×26, Insectoid's maps", sum(each.count for each in ours), PEER)
    measure(work, who, partial(call_each, ours if who == OURS else peers))
