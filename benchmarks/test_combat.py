"""A batch of attacks, beside the same rule in vectorised numpy."""

import numpy as np
import pytest

from benchmarks.comparison import OURS, Work
from switchscreen.kernels import resolve_attacks
from tests.native import twins

PEER = "numpy"
ATTACKS = UNITS = 10_000


def with_numpy(hp, targets, damage, blocked):
    """Groups the attacks by target, to find the force that each target has met before each."""
    order = np.argsort(targets.astype(np.uint16), kind="stable")  # 16 bits get a radix sort
    force = np.maximum(damage - blocked, 0)
    totals = np.bincount(targets, force, len(hp)).astype(np.int32)
    on_earlier_units = np.cumsum(totals, dtype=np.int32) - totals
    force = force[order]
    earlier = np.cumsum(force, dtype=np.int32) - force
    left = (hp + on_earlier_units)[targets[order]] - earlier
    dealt = np.empty_like(force)
    dealt[order] = np.minimum(force, np.maximum(left, 0))
    return np.maximum(hp - totals, 0), dealt


@pytest.mark.parametrize("who", [OURS, PEER])
def test_combat(measure, who):
    generator = np.random.default_rng(1)
    hp = generator.integers(1, 20, UNITS, np.int32)
    attacks = [generator.integers(0, most, ATTACKS, np.int32) for most in (UNITS, 12, 5)]
    resolve = resolve_attacks if who == OURS else with_numpy

    expected = twins.resolve_attacks(hp.tolist(), *(column.tolist() for column in attacks))
    np.testing.assert_array_equal(resolve(hp, *attacks), expected)
    work = Work("Combat, 10,000 attacks", peer=PEER, target=3)
    measure(work, who, lambda: resolve(hp, *attacks))
