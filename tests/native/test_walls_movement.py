from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import Walls
from tests.native import wall_twins as twins
from tests.native.strategies import PALETTES, random_costs, repeatable
from tests.native.wall_maps import sites


@repeatable
@given(
    site=sites(8, most_walls=8),
    palette=st.sampled_from(PALETTES),
    holes=st.sampled_from([0, 0.1, 0.3]),
    limit=st.none() | st.integers(0, 12) | st.floats(0, 900),
)
def test_distances_and_paths_match_the_twin(site, palette, holes, limit):
    cost = random_costs(site.shape, palette, holes, site.seed)
    start, goal = site.cell(), site.cell()
    expected = twins.distances(site.segments, cost, start, limit)
    np.testing.assert_array_equal(site.walls.distances(cost, start, limit), expected)

    best = twins.best_routes(site.segments, cost, start)
    path = site.walls.path(cost, start, goal)
    assert (path is None) == (goal not in best)
    if path is not None:
        cells = [tuple(cell) for cell in path.cells.tolist()]
        assert (cells[0], cells[-1]) == (start, goal)
        assert all(b in twins.steps(site.segments, cost, a) for a, b in pairwise(cells))
        assert path.cost == sum(int(cost[cell]) for cell in cells[1:])
        assert (path.cost, sum(twins.step_length(a, b) for a, b in pairwise(cells))) == best[goal]


@repeatable
@given(site=sites(7, most_walls=6))
def test_every_single_step_matches_the_twin(site):
    cost = np.ones(site.shape, np.uint8)
    for cell in np.ndindex(site.shape):
        reached = np.argwhere(site.walls.distances(cost, cell, 1) == 1).tolist()
        assert reached == [list(there) for there in twins.steps(site.segments, cost, cell)]


@pytest.mark.parametrize("goal", [(10, 20), (0, 10), (20, 20), (13, 19), (1, 6), (11, 0)])
def test_a_path_over_open_ground_keeps_within_half_a_cell_of_the_straight_line(goal):
    path = Walls(21, 21, []).path(np.ones((21, 21), np.uint8), (10, 10), goal)
    assert path.cost == max(abs(goal[0] - 10), abs(goal[1] - 10))
    assert np.abs(path.cells - np.linspace((10, 10), goal, path.cost + 1)).max() <= 0.5


def test_a_diagonal_step_cannot_brush_the_end_of_a_wall():
    walls = Walls(2, 2, [(1, 0, 1, 1)])
    assert walls.distances([[1, 1], [1, 1]], (0, 0)).tolist() == [[0, 3], [1, 2]]


def test_a_diagonal_chasm_cannot_be_crossed():
    assert Walls(2, 2, []).path([[1, 0], [0, 1]], (0, 0), (1, 1)) is None


def test_a_pawn_can_leave_a_cell_that_nothing_may_enter():
    assert Walls(1, 3, []).distances([[0, 2, 3]], (0, 0)).tolist() == [[0, 2, 5]]


def test_the_costliest_path_on_the_largest_map_is_counted_exactly():
    maze = [(row % 2, row, 511 + row % 2, row) for row in range(1, 512)]
    path = Walls(512, 512, maze).path(np.full((512, 512), 255), (0, 511), (511, 511))
    assert path.cost == 255 * (512 * 512 - 1)
