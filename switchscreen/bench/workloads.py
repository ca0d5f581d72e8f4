"""The platform's own work, by the names that `bench` and `benchmarks/` both give it."""

from collections.abc import Callable, Mapping
from typing import Protocol

from switchscreen.bench.entities import Drift
from switchscreen.bench.kernels import Combat, Distances, Paths, Sight
from switchscreen.bench.maps import weighted


class Workload(Protocol):
    @property
    def count(self) -> int:
        """How many items one call does. Times are given for one."""

    def __call__(self) -> object: ...


KERNELS: Mapping[str, Callable[[], Workload]] = {
    "Path, 32×26, weighted": lambda: Paths(weighted(26, 32), 500),
    "Path, 256², weighted": lambda: Paths(weighted(256, 256), 40),
    "Path, 1024², weighted": lambda: Paths(weighted(1024, 1024), 12),
    "Distance field, 256²": lambda: Distances(weighted(256, 256)),
    "Distance field, 1024²": lambda: Distances(weighted(1024, 1024)),
    "Sight, radius 8, for each viewer": lambda: Sight(weighted(256, 256), 100, 8),
    "Sight, radius 20, for each viewer": lambda: Sight(weighted(256, 256), 100, 20),
    "Combat, 10,000 attacks": lambda: Combat(10_000),
}
ECS: Mapping[str, Callable[[], Workload]] = {"Update 10,000 entities": lambda: Drift(10_000)}
