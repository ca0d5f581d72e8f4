"""A batch of attacks, beside the same rule in vectorised numpy."""

from functools import partial

import numpy as np
import pytest

from benchmarks.comparison import OURS, Work
from switchscreen.bench.workloads import KERNELS
from tests.native import twins

PEER = "numpy"
WORK = Work("Combat, 10,000 attacks", peer=PEER, target=3)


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
    ours = KERNELS[WORK.name]()
    arguments = ours.hp, ours.targets, ours.damage, ours.blocked
    resolve = ours if who == OURS else partial(with_numpy, *arguments)

    expected = twins.resolve_attacks(*(column.tolist() for column in arguments))
    np.testing.assert_array_equal(resolve(), expected)
    measure(WORK, who, resolve)
