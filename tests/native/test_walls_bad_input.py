import re
from math import inf, nan

import numpy as np
import pytest

from native import Mask, Walls

WALLS, COST, MASK = Walls(2, 3, [(1, 0, 1, 1)]), np.ones((2, 3), np.uint8), Mask(2, 3)

CASES = [
    (lambda: Walls(0, 3, []), ValueError, "rows must be from 1 to 512, not 0"),
    (lambda: Walls(3, 513, []), ValueError, "columns must be from 1 to 512, not 513"),
    (lambda: Walls(2.5, 3, []), TypeError, "rows must be an integer, not 2.5"),
    (lambda: Walls(2, 3, None), TypeError, "segments must hold coordinates, not None"),
    (lambda: Walls(2, 3, [("0", 0, 1, 1)]), TypeError, "segments must hold coordinates"),
    (lambda: Walls(2, 3, [(0, 0, 1)]), ValueError, "(n, 4) or (n, 2, 2), not (1, 3)"),
    (lambda: Walls(2, 3, [(0, 0, 1, 1), (0,)]), ValueError, "must have rows of one length"),
    (lambda: Walls(2, 3, [(0, 0, nan, 1)]), ValueError, "segments must be finite, not nan"),
    (lambda: Walls(2, 3, [(0, 0, 1e7, 1)]), ValueError, "within 1,000,000 cells, not 1e+07"),
    (lambda: Walls(2, 3, np.ones((100_001, 4))), ValueError, "at most 100,000 segments"),
    (lambda: WALLS.seen_from(3.5, 1), ValueError, "eye (3.5, 1) is outside the map, 3 wide"),
    (lambda: WALLS.seen_from(1, -inf), ValueError, "eye must be finite, not -inf"),
    (lambda: WALLS.seen_from("1", 1), TypeError, "eye must hold coordinates"),
    (lambda: WALLS.seen_from(1, 1, -1), ValueError, "reach must be 0 or more, not -1"),
    (lambda: WALLS.seen_from(1, 1, nan), ValueError, "reach must be 0 or more, not nan"),
    (lambda: WALLS.seen_from(1, 1, "far"), TypeError, "reach must be a number, not 'far'"),
    (lambda: WALLS.seen_from(1, 1, fine=3), ValueError, "fine must be 1, 2, 4 or 8, not 3"),
    (lambda: WALLS.seen_from(1, 1, fine=4.0), TypeError, "fine must be an integer, not 4.0"),
    (lambda: WALLS.sees((1, 1), (1, 1, 1)), TypeError, "point must be an (x, y) pair"),
    (lambda: WALLS.sees_each((1, 1), (1, 1)), ValueError, "must have shape (n, 2), not (2,)"),
    (lambda: WALLS.sees_each((1, 1), [(1, 1), (1, 3)]), ValueError, "point (1, 3) is outside"),
    (lambda: WALLS.distances(COST.T, (0, 0)), ValueError, "must have shape (2, 3), not (3, 2)"),
    (lambda: WALLS.distances(COST * 1.5, (0, 0)), TypeError, "cost must hold integers"),
    (lambda: WALLS.distances(np.full((2, 3), 256), (0, 0)), ValueError, "from 0 to 255, not 256"),
    (lambda: WALLS.distances(COST, (2, 0)), ValueError, "start (2, 0) is outside the 2×3 grid"),
    (lambda: WALLS.distances(COST, (0, 0), -1), ValueError, "limit must be 0 or more, not -1"),
    (lambda: WALLS.path(COST, (0, 0), (0.5, 1)), TypeError, "goal must be a pair of integers"),
    (lambda: Mask(0, 1), ValueError, "rows must be from 1 to 512, not 0"),
    (lambda: Mask(2, 3, 4, COST), ValueError, "bits must have shape (8, 2), not (2, 3)"),
    (lambda: Mask(2, 3, 4, b"ab"), TypeError, "bits must be an array of uint8"),
    (lambda: Mask.of(COST), ValueError, "two sides that 4 divides, not (2, 3)"),
    (lambda: Mask.of([[0.5]], 1), TypeError, "booleans or integers, not float64"),
    (lambda: MASK | Mask(2, 3, 2), ValueError, "cannot be combined with <Mask 2×3, fine 2>"),
    (lambda: MASK & 1, TypeError, "a mask combines with masks, not with int"),
    (lambda: MASK.chunk(0, 1), ValueError, "chunk (0, 1) is outside"),
    (lambda: MASK.covers([(-1, 0)]), ValueError, "point (-1, 0) is outside"),
]


@pytest.mark.parametrize(("call", "error", "words"), CASES, ids=[case[2] for case in CASES])
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=re.escape(words)):
        call()


def test_huge_reaches_and_limits_mean_no_limit():
    for huge in (inf, 10**400):
        assert WALLS.seen_from(0, 0, huge) == WALLS.seen_from(0, 0)
        assert np.array_equal(WALLS.distances(COST, (0, 0), huge), WALLS.distances(COST, (0, 0)))


def test_no_points_give_no_answers():
    assert WALLS.sees_each((0, 0), []).shape == MASK.covers([]).shape == (0,)


def test_arrays_may_be_read_only_or_in_any_order():
    cost = np.asfortranarray([[1, 2, 3], [4, 5, 6]], np.uint8)
    cost.flags.writeable = False
    assert WALLS.distances(cost, (0, 0)).tolist() == [[0, 11, 12], [4, 9, 15]]
    points = np.array([[0.5, 2.5], [1.5, 0.5]], np.float32).T
    assert WALLS.sees_each((0.5, 0.5), points).tolist() == [True, False]
