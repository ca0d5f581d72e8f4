import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from native import Grid
from tests.native import twins
from tests.native.strategies import cells_of, cost_maps, random_costs, repeatable

both_kinds = pytest.mark.parametrize("diagonal", [False, True])
limits = st.one_of(st.integers(0, 12), st.integers(0, 1500), st.floats(0, 100))


@both_kinds
@repeatable
@given(cost=cost_maps(), limit=st.none() | limits, data=st.data())
def test_distances_match_the_twin(diagonal, cost, limit, data):
    start = data.draw(cells_of(cost))
    field = Grid(cost, diagonal).distances(start, limit)
    expected = twins.distances(cost, start, diagonal, math.inf if limit is None else limit)
    assert field.dtype == (np.float64 if diagonal else np.int64)
    np.testing.assert_allclose(field, expected, rtol=1e-12)


@both_kinds
@repeatable
@given(cost=cost_maps(), limit=limits, data=st.data())
def test_reach_matches_the_twin_in_row_major_order(diagonal, cost, limit, data):
    start = data.draw(cells_of(cost))
    reached = Grid(cost, diagonal).reach(start, limit)
    expected = twins.reach(cost, start, diagonal, limit)
    assert list(reached) == list(expected)
    assert reached == pytest.approx(expected, rel=1e-12)
    for (row, column), spent in reached.items():
        assert (type(row), type(column), type(spent)) == (int, int, float if diagonal else int)


@both_kinds
@repeatable
@given(cost=cost_maps(longest=8), data=st.data())
def test_a_limit_includes_the_cells_at_that_distance(diagonal, cost, data):
    start = data.draw(cells_of(cost))
    grid = Grid(cost, diagonal)
    # The twin's sums are rounded otherwise than the kernel's, as a caller's would be.
    for cell, spent in twins.reach(cost, start, diagonal).items():
        assert cell in grid.reach(start, spent)
        assert cell == start or cell not in grid.reach(start, spent - 1e-6)


@both_kinds
@pytest.mark.parametrize("limit", [None, math.inf, 10**400, 1e300, np.int64(9), np.float32(9)])
def test_any_large_number_is_a_limit(diagonal, limit):
    assert Grid([[1, 4, 5]], diagonal).distances((0, 0), limit).tolist() == [[0, 4, 9]]


@both_kinds
def test_nothing_is_reached_from_a_wall(diagonal):
    grid = Grid([[0, 1]], diagonal)
    assert grid.distances((0, 0)).tolist() == [[-1, -1]]
    assert grid.reach((0, 0), 5) == {}


def test_reach_names_cells_far_from_the_corner():
    reached = Grid(np.ones((300, 400), np.uint8)).reach((299, 399), 1)
    assert reached == {(298, 399): 1, (299, 398): 1, (299, 399): 0}


@both_kinds
@repeatable
@given(cost=cost_maps(longest=8), limit=st.none() | limits, data=st.data())
def test_distances_from_any_are_the_least_from_each(diagonal, cost, limit, data):
    starts = data.draw(st.lists(cells_of(cost), max_size=5))
    expected = np.full(cost.shape, math.inf)
    for start in starts:
        field = twins.distances(cost, start, diagonal, math.inf if limit is None else limit)
        expected = np.minimum(expected, np.where(field < 0, math.inf, field))
    grid = Grid(cost, diagonal)
    for given_as in (starts, np.array(starts, np.uint8).reshape(-1, 2)):
        field = grid.distances_from_any(given_as, limit)
        np.testing.assert_allclose(field, np.nan_to_num(expected, posinf=-1), rtol=1e-12)


@both_kinds
def test_every_cell_may_be_a_start_many_times_over(diagonal):
    cost = np.ones((20, 20), np.uint8)
    starts = np.tile(np.argwhere(cost), (9, 1))
    assert not Grid(cost, diagonal).distances_from_any(starts).any()


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        (np.array([[0, 0], [0, 3]]), r"start \(0, 3\) is outside the 1×3 grid"),
        (np.array([[2**63, 0]], np.uint64), r"start \(9223372036854775808, 0\) is outside"),
        (np.array([[0.5, 0]]), "start must be a pair of integers"),
        (np.zeros((2, 3), int), r"starts must have shape \(n, 2\), not \(2, 3\)"),
        ((0, 1), "start must be a .row, column. pair, not 0"),
    ],
)
def test_a_bad_start_among_many_is_named(starts, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Grid([[1, 1, 1]]).distances_from_any(starts)


@pytest.mark.parametrize("shape", [(5, 13), (6, 14), (7, 15), (4, 16), (9, 31), (20, 50)], ids=str)
def test_a_field_has_no_seam_whatever_its_width(shape):
    cost = random_costs(shape, [1, 2, 9, 255], walls=0.1, seed=1)
    grid = Grid(cost)
    for start in map(tuple, np.argwhere(cost)[[0, -1]]):
        np.testing.assert_array_equal(grid.distances(start), twins.distances(cost, start, False))


def test_a_field_too_large_for_32_bit_distances_is_the_same():
    rows = 600_000
    field = Grid(np.full((rows, 1), 255, np.uint8)).distances_from_any([(0, 0), (rows - 1, 0)])
    np.testing.assert_array_equal(field[:, 0], 255 * np.minimum(np.r_[:rows], np.r_[:rows][::-1]))


def test_an_edit_changes_the_next_field():
    grid = Grid(np.ones((1, 20), np.uint8))
    assert grid.distances((0, 0))[0, 19] == 19
    grid[0, 17] = 5
    assert grid.distances((0, 0))[0, 19] == 23
