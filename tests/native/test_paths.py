import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import Grid
from tests.native import movingai, twins
from tests.native.strategies import cells_of, cost_maps, random_costs, repeatable

both_kinds = pytest.mark.parametrize("diagonal", [False, True])


def assert_cheapest(grid, cost, start, goal, expected):
    path = grid.path(start, goal)
    if expected is None:
        assert path is None
    else:
        assert path.cost == pytest.approx(expected, rel=1e-12)
        walked = twins.walk(cost, path.cells, start, goal, grid.diagonal)
        assert walked == pytest.approx(expected, rel=1e-12)


@both_kinds
@repeatable
@given(cost=cost_maps(), data=st.data())
def test_the_path_to_every_cell_is_legal_and_cheapest(diagonal, cost, data):
    start = data.draw(cells_of(cost))
    grid = Grid(cost, diagonal)
    expected = twins.reach(cost, start, diagonal)
    for goal in np.ndindex(cost.shape):
        assert_cheapest(grid, cost, start, goal, expected.get(goal))


@pytest.mark.parametrize("walls", [0, 0.002, 0.02, 0.1, 0.3])
@pytest.mark.parametrize("shape", [(3, 200), (200, 3), (62, 62), (70, 135)])
def test_jumps_longer_than_a_word_are_cheapest(shape, walls):
    cost = random_costs(shape, [3], walls, seed=1)
    grid = Grid(cost, diagonal=True)
    generator = np.random.default_rng(2)
    for start in map(tuple, generator.choice(np.argwhere(cost), 4)):
        field = grid.distances(start)
        for goal in map(tuple, generator.choice(np.argwhere(cost), 40)):
            assert_cheapest(grid, cost, start, goal, field[goal] if field[goal] >= 0 else None)


@movingai.needs_maps
@pytest.mark.parametrize("name", movingai.MAPS)
def test_every_moving_ai_scenario_has_its_published_length(name):
    cost = movingai.read_map(name)
    grid = Grid(cost, diagonal=True)
    scenarios = movingai.read_scenarios(name)
    assert len(scenarios) > 900
    for scenario in scenarios:
        path = grid.path(scenario.start, scenario.goal)
        assert scenario.is_optimal(path.cost), scenario
        assert scenario.is_optimal(
            twins.walk(cost, path.cells, scenario.start, scenario.goal, True)
        )


@both_kinds
def test_the_start_is_free(diagonal):
    grid = Grid([[200, 3]], diagonal)
    assert grid.path((0, 0), (0, 1)).cost == 3
    assert grid.path((0, 1), (0, 0)).cost == 200


@pytest.mark.parametrize("cost", [[[5, 5]], [[5, 6]]])
@pytest.mark.parametrize(("diagonal", "kind"), [(False, int), (True, float)])
def test_a_path_to_the_start_has_one_cell_and_costs_nothing(cost, diagonal, kind):
    path = Grid(cost, diagonal).path((0, 1), (0, 1))
    assert path.cells.tolist() == [[0, 1]]
    assert path.cost == 0
    assert type(path.cost) is kind


@both_kinds
@pytest.mark.parametrize("ends", [((0, 0), (0, 1)), ((0, 1), (0, 0)), ((0, 1), (0, 1))])
def test_a_wall_at_either_end_gives_none(diagonal, ends):
    assert Grid([[1, 0]], diagonal).path(*ends) is None


@pytest.mark.parametrize("last", [1, 2])
def test_a_diagonal_cuts_no_corner(last):
    assert Grid([[1, 1], [1, last]], diagonal=True).path((0, 0), (1, 1)).cost == pytest.approx(
        last * 2**0.5
    )
    assert Grid([[1, 0], [1, last]], diagonal=True).path((0, 0), (1, 1)).cost == 1 + last
    assert Grid([[1, 0], [0, last]], diagonal=True).path((0, 0), (1, 1)) is None


def test_a_search_that_queues_more_entries_than_there_are_cells_is_cheapest():
    cost = random_costs((60, 60), [1, 200, 255], walls=0, seed=3)
    cost[-1, -1] = 255
    expected = twins.reach(cost, (0, 0), diagonal=True)
    assert_cheapest(Grid(cost, diagonal=True), cost, (0, 0), (59, 59), expected[59, 59])
    field = Grid(cost, diagonal=True).distances((0, 0))
    assert field.ravel().tolist() == pytest.approx(list(expected.values()), rel=1e-12)


def test_a_cost_may_pass_32_bits():
    length = 2**31 // 255 + 2
    grid = Grid(np.full((1, length), 255, np.uint8))
    assert grid.path((0, 0), (0, length - 1)).cost == 255 * (length - 1) > 2**31


@pytest.mark.parametrize("palette", [[1], [1, 2, 3, 5], [9, 10, 20], [1, 255]], ids=str)
def test_a_large_grid_finds_the_same_routes_as_a_small_one_also_after_edits(palette):
    """Large grids are searched in another layout. This one is a small map inside walls."""
    cost = random_costs((30, 45), palette, walls=0.25, seed=1)
    small, large = Grid(cost), Grid(np.pad(cost, ((0, 370), (0, 360))))
    generator = np.random.default_rng(2)
    for start, goal, edited in generator.integers(0, cost.shape, (150, 3, 2)).tolist():
        expected, found = small.path(start, goal), large.path(start, goal)
        assert repr(found) == repr(expected)
        small[edited] = large[edited] = generator.choice([0, *palette])
    np.testing.assert_array_equal(large.distances(start)[:30, :45], small.distances(start))
