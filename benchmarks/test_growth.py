"""How time and memory grow with ten times the cells, or ten times the units."""

from functools import partial

import numpy as np
import pytest

from benchmarks import test_distances, test_paths, test_sight, test_swarm
from benchmarks.comparison import OURS, Work
from switchscreen.bench.games import ROUNDS, Ticks
from switchscreen.bench.kernels import Distances, Paths, Sight
from switchscreen.bench.maps import weighted
from switchscreen.bench.meters import peak_memory
from switchscreen.kernels import visible

SIDES = 162, 512, 1619
CELLS_FOR_A_VIEWER = 2621


def check_sight(ours):
    np.testing.assert_array_equal(ours(), test_sight.seen_by_twin(ours))


SERIES = {
    "Path": (lambda cost: Paths(cost, 40), test_paths.checked_peer),
    "Distance field": (Distances, test_distances.checked_peer),
    "Sight": (lambda cost: Sight(cost, cost.size // CELLS_FOR_A_VIEWER, 8), check_sight),
}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("series", SERIES)
def test_kernels_by_cells(measure, series, side):
    make, check = SERIES[series]
    ours = make(weighted(side, side))
    memory = peak_memory(lambda: ours)
    check(ours)
    count = ours.count if series == "Path" else 1
    measure(Work(f"{series}, {side}²", count, series=series, bytes=memory), OURS, ours)


@pytest.mark.parametrize("case", test_swarm.GAME.benchmarks, ids=lambda each: each.title)
def test_the_swarm_by_units(measure, case):
    np.testing.assert_array_equal(*test_swarm.check(case, visible))
    make = partial(Ticks, test_swarm.GAME, case)
    work = Work(case.title, case.ticks, rounds=ROUNDS, series="Swarm", bytes=peak_memory(make))
    measure(work, OURS, make().warmed())
