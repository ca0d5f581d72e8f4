"""The Moving AI scenarios, beside nano-astar."""

import nano_astar
import pytest

from benchmarks.comparison import OURS, Family, Work
from switchscreen.kernels import Grid
from tests.native import movingai

PEER = "nano-astar"
FAMILY = Family("Moving AI", target=20)
SAMPLE = 20


@movingai.needs_maps
@pytest.mark.parametrize("who", [OURS, PEER])
@pytest.mark.parametrize("routes", ["short", "long"])
@pytest.mark.parametrize("name", movingai.MAPS)
def test_scenarios(measure, name, routes, who):
    by_length = sorted(movingai.read_scenarios(name), key=lambda scenario: scenario.length)
    tenth = len(by_length) // 10
    scenarios = by_length[:tenth] if routes == "short" else by_length[-tenth:]
    scenarios = [scenarios[index * tenth // SAMPLE] for index in range(SAMPLE)]
    cost = movingai.read_map(name)
    grid, walls = Grid(cost, diagonal=True), 1 - cost

    def ours():
        return [grid.path(scenario.start, scenario.goal) for scenario in scenarios]

    def peer():
        return [nano_astar.astar(walls, scenario.start, scenario.goal) for scenario in scenarios]

    for scenario, path, (_, length) in zip(scenarios, ours(), peer(), strict=True):
        assert scenario.is_optimal(path.cost)
        assert scenario.is_optimal(length)
    work = Work(f"Moving AI, {name}, {routes}", SAMPLE, PEER, target=2, family=FAMILY)
    measure(work, who, ours if who == OURS else peer)
