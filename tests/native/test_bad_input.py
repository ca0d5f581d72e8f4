"""Every mistake gets an error that shows the bad value."""

import math
import re

import numpy as np
import pytest

from native import Grid, resolve_attacks, visible

OPEN = np.zeros((2, 3), bool)


def refused(error, message):
    return pytest.raises(error, match=re.escape(message))


@pytest.mark.parametrize(
    ("cost", "error", "message"),
    [
        (None, TypeError, "cost must be an array or a list, not None"),
        ([[1.5]], TypeError, "cost must hold integers, not float64: [[1.5]]"),
        ([["a"]], TypeError, "[['a']]"),
        ([1, 2], ValueError, "cost must be 2-dimensional, not of shape (2,)"),
        (np.ones((1, 2, 3), np.uint8), ValueError, "(1, 2, 3)"),
        ([[1, 2], [3]], ValueError, "rows of one length, not [[1, 2], [3]]"),
        ([[]], ValueError, "at least one cell, not shape (1, 0)"),
        ([[1, 256]], ValueError, "cost must be from 0 to 255, not 256"),
        (np.array([[1, -1]], np.int8), ValueError, "not -1"),
        (np.broadcast_to(np.uint8(1), (70_000, 70_000)), ValueError, "70000×70000 grid is too"),
    ],
)
def test_a_grid_refuses_bad_costs(cost, error, message):
    with refused(error, message):
        Grid(cost)


def test_diagonal_is_true_or_false():
    with refused(TypeError, "diagonal must be True or False, not 'no'"):
        Grid([[1]], "no")


@pytest.mark.parametrize(
    "use",
    [
        lambda grid, cell: grid.path(cell, (0, 0)),
        lambda grid, cell: grid.path((0, 0), cell),
        lambda grid, cell: grid.distances(cell),
        lambda grid, cell: grid.reach(cell, 1),
        lambda grid, cell: grid[cell],
        lambda grid, cell: grid.__setitem__(cell, 1),
        lambda grid, cell: visible(OPEN, [(0, 0), cell], 1),
    ],
)
@pytest.mark.parametrize(
    ("cell", "error", "message"),
    [
        ((2, 0), ValueError, "(2, 0) is outside the 2×3 grid"),
        ((0, 3), ValueError, "(0, 3) is outside"),
        ((-1, 0), ValueError, "(-1, 0) is outside"),
        ((0, np.int8(-1)), ValueError, "(0, -1) is outside"),
        ((2**64, 0), ValueError, f"({2**64}, 0) is outside"),
        ((0.0, 1), TypeError, "pair of integers, not (0.0, 1)"),
        (np.array([0.5, 1]), TypeError, "0.5"),
        ((0, 1, 2), TypeError, "(row, column) pair, not (0, 1, 2)"),
        ("ab", TypeError, "not 'ab'"),
        (None, TypeError, "not None"),
    ],
)
def test_a_bad_cell_is_refused_wherever_it_is_used(use, cell, error, message):
    with refused(error, message):
        use(Grid(np.ones((2, 3), np.uint8)), cell)


@pytest.mark.parametrize(
    ("toll", "error"), [(256, ValueError), (-1, ValueError), (2**70, ValueError), (1.5, TypeError)]
)
def test_a_bad_edit_changes_nothing(toll, error):
    grid = Grid([[7]])
    with refused(error, f"not {toll}"):
        grid[0, 0] = toll
    assert grid[0, 0] == 7


@pytest.mark.parametrize("search", [Grid.distances, Grid.reach])
@pytest.mark.parametrize(
    ("limit", "error"), [(-1, ValueError), (math.nan, ValueError), ("9", TypeError)]
)
def test_a_bad_limit_is_refused(search, limit, error):
    with refused(error, f"not {limit!r}"):
        search(Grid([[1]]), (0, 0), limit)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((np.zeros((2, 3)), [], 1), TypeError, "opaque must hold integers, not float64"),
        ((OPEN[0], [], 1), ValueError, "opaque must be 2-dimensional, not of shape (3,)"),
        ((np.broadcast_to(False, (1, 2**29)), [], 1), ValueError, f"(1, {2**29})"),
        ((OPEN, None, 1), TypeError, "viewers must be an array or a list of pairs, not None"),
        ((OPEN, (0, 1), 1), TypeError, "viewer must be a (row, column) pair, not 0"),
        ((OPEN, np.zeros((2, 3), int), 1), ValueError, "shape (n, 2), not (2, 3)"),
        ((OPEN, np.array([[0, 3]]), 1), ValueError, "viewer (0, 3) is outside the 2×3 grid"),
        ((OPEN, np.array([[0.5, 1]]), 1), TypeError, "0.5"),
        ((OPEN, [(0, 0)], -1), ValueError, "radius must be 0 or more, not -1"),
        ((OPEN, [(0, 0)], [-2]), ValueError, "not -2"),
        ((OPEN, [(0, 0)], 1.5), TypeError, "radius must be an integer, not 1.5"),
        ((OPEN, [(0, 0)], [1, 2]), ValueError, "radius has 2 values for 1 viewers"),
    ],
)
def test_sight_refuses_bad_arguments(arguments, error, message):
    with refused(error, message):
        visible(*arguments)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"targets": [2]}, ValueError, "targets[0] is 2, but hp has 2 units"),
        ({"targets": [-1]}, ValueError, "targets[0] is -1"),
        ({"targets": np.array([2**32])}, ValueError, f"not {2**32}"),
        ({"hp": [5, -3]}, ValueError, "hp[1] must be 0 or more, not -3"),
        ({"hp": 5}, TypeError, "hp must be an array or a list, not 5"),
        ({"hp": np.ones((2, 2), int)}, ValueError, "not of shape (2, 2)"),
        ({"damage": [1, 2]}, ValueError, "one length, not 1, 2 and 1"),
        ({"blocked": []}, ValueError, "one length, not 1, 1 and 0"),
        ({"damage": [2**31]}, ValueError, f"not {2**31}"),
        ({"damage": [1.5]}, TypeError, "damage must be an integer, not 1.5"),
        ({"blocked": np.array([1.5])}, TypeError, "blocked must hold integers, not float64"),
    ],
)
def test_combat_refuses_bad_arguments(change, error, message):
    with refused(error, message):
        resolve_attacks(**{"hp": [5, 5], "targets": [0], "damage": [1], "blocked": [0]} | change)
