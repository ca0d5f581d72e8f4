"""How time and memory are measured."""

import sys
import time
import tracemalloc
from collections.abc import Callable

from switchscreen.bench.workloads import Workload

# Windows counts CPU time only 64 times a second.
clock = time.perf_counter if sys.platform == "win32" else time.process_time


def least_time(workload: Workload, rounds: int, seconds: float = 0) -> float:
    """The time for one item in the best of `rounds`. Each is one call, or more to fill `seconds`.

    On a virtual machine the CPU clock can lose a fraction of a millisecond, so fill a few.
    """
    return min(_mean_time(workload, seconds) for _ in range(rounds)) / workload.count


def _mean_time(workload: Workload, seconds: float) -> float:
    calls, began = 1, clock()
    workload()
    while (spent := clock() - began) < seconds:
        workload()
        calls += 1
    return spent / calls


def peak_memory(make: Callable[[], Workload]) -> int:
    """The most bytes held at once, by Python and numpy, while a workload is made and done once."""
    was_tracing = tracemalloc.is_tracing()
    tracemalloc.start()
    try:
        tracemalloc.reset_peak()
        before, _ = tracemalloc.get_traced_memory()
        make()()
        return tracemalloc.get_traced_memory()[1] - before
    finally:
        if not was_tracing:
            tracemalloc.stop()
