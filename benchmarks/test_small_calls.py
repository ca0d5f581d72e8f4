"""The small calls that a board game makes thousands of times a second. They have no peer."""

import numpy as np

from benchmarks.comparison import OURS, Work
from benchmarks.planets import insectoid_costs
from switchscreen.bench import maps
from switchscreen.kernels import Grid, resolve_attacks, visible
from tests.native import twins

REPEATS = 100
COST = insectoid_costs(seed=1)
CELLS = maps.connected_cells(COST, 100)


def measure_often(measure, name, call):
    """Reading the CPU clock takes about as long as one of these calls, so a reading covers many."""

    def calls():
        for _ in range(REPEATS):
            call()

    measure(Work(name, REPEATS), OURS, calls)


def test_making_a_grid(measure):
    assert [Grid(COST)[cell] for cell in CELLS] == [COST[cell] for cell in CELLS]
    measure_often(measure, "`Grid(cost)`, 32×26", lambda: Grid(COST))


def test_reach(measure):
    grid = Grid(COST)

    def ours():
        return [grid.reach(cell, 60) for cell in CELLS]

    assert ours() == [twins.reach(COST, cell, False, 60) for cell in CELLS]
    cells = np.mean([len(reached) for reached in ours()])
    measure(Work(f"`reach`, 32×26, {cells:.0f} cells on average", len(CELLS)), OURS, ours)


def test_sight_of_a_few_units(measure):
    opaque, viewers = COST == 0, CELLS[:10]
    expected = twins.visible(opaque, viewers, [3] * 10)
    np.testing.assert_array_equal(visible(opaque, viewers, 3), expected)
    name = "`visible`, 32×26, 10 viewers, radius 3"
    measure_often(measure, name, lambda: visible(opaque, viewers, 3))


def test_one_attack(measure):
    assert resolve_attacks([9], [0], [5], [2])[0].tolist() == [6]
    name = "`resolve_attacks`, one attack"
    measure_often(measure, name, lambda: resolve_attacks([9], [0], [5], [2]))
