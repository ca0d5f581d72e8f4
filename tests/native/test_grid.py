import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import Grid
from tests.native.strategies import cells_of, cost_maps, random_costs, repeatable

both_kinds = pytest.mark.parametrize("diagonal", [False, True])


def answers(grid, start, goal):
    path = grid.path(start, goal)
    return (
        path and (path.cells.tolist(), path.cost),
        grid.distances(start).tolist(),
        grid.reach(goal, 30),
    )


@both_kinds
@repeatable
@given(cost=cost_maps(longest=7), data=st.data())
def test_a_used_and_edited_grid_answers_as_a_new_one_does(diagonal, cost, data):
    grid = Grid(cost, diagonal)
    tolls = st.sampled_from([0, int(cost.max()), 1, 255])
    cells = cells_of(cost)
    for cell, toll, start, goal in data.draw(st.lists(st.tuples(cells, tolls, cells, cells))):
        grid[cell] = cost[cell] = toll
        assert grid[cell] == toll
        assert answers(grid, start, goal) == answers(Grid(cost, diagonal), start, goal)


def test_a_grid_copies_its_costs():
    cost = np.array([[1, 2]], np.uint8)
    grid = Grid(cost)
    cost[0, 1] = 9
    grid[0, 0] = 7
    assert (grid[0, 1], cost[0, 0], grid.shape) == (2, 1, (1, 2))


@both_kinds
def test_a_later_call_leaves_earlier_results_alone(diagonal):
    grid = Grid([[1, 2, 3]], diagonal)
    path, field = grid.path((0, 0), (0, 2)), grid.distances((0, 0))
    answers(grid, (0, 2), (0, 0))
    assert path.cells.tolist() == [[0, 0], [0, 1], [0, 2]]
    assert field.tolist() == [[0, 2, 5]]


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    "recast",
    [
        np.asfortranarray,
        read_only,
        np.ndarray.tolist,
        lambda cost: cost.repeat(2, axis=1)[:, ::2],
        lambda cost: cost[::-1].copy()[::-1],
        lambda cost: cost.astype(np.int64),
        lambda cost: cost.astype(">u2"),
    ],
)
def test_costs_may_come_in_any_layout_and_integer_type(recast):
    cost = random_costs((5, 7), range(1, 256), walls=0.2, seed=4)
    grid = Grid(recast(cost))
    assert [grid[cell] for cell in np.ndindex(5, 7)] == cost.ravel().tolist()


@pytest.mark.parametrize("cell", [[1, 2], (np.uint8(1), np.int64(2)), np.array([1, 2], np.int16)])
def test_a_cell_may_be_any_pair_of_integers(cell):
    assert Grid([[1, 1, 1], [1, 1, 4]]).path((0, 0), cell).cost == 6


@both_kinds
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_of_a_grid_is_its_own(diagonal, clone):
    grid = Grid([[1, 2], [3, 4]], diagonal)
    other = clone(grid)
    assert answers(other, (0, 0), (1, 1)) == answers(grid, (0, 0), (1, 1))
    assert repr(clone(grid.path((0, 0), (1, 1)))) == repr(grid.path((0, 0), (1, 1)))
    other[0, 0] = 9
    assert grid[0, 0] == 1


@pytest.mark.parametrize(("diagonal", "palette"), [(False, [1, 4]), (True, [1, 4]), (True, [1])])
def test_threads_may_search_and_edit_one_grid(diagonal, palette):
    cost = random_costs((90, 90), palette, walls=0.1, seed=5)
    cost[:2, :2] = 0  # a corner that the edits cannot open to any route
    ends = np.random.default_rng(6).choice(np.argwhere(cost), (60, 2)).tolist()
    expected = [answers(Grid(cost, diagonal), start, goal) for start, goal in ends]
    grid = Grid(cost, diagonal)

    def search(pair):
        grid[0, 0] = pair[0][0] % 2
        return answers(grid, *pair)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(search, ends)) == expected
