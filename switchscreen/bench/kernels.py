"""Work for each kernel. Making one is the set-up, and calling it is what is timed."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from switchscreen.bench import maps
from switchscreen.kernels import Grid, Path, resolve_attacks, visible


class Search:
    """Its first call builds the grid, so that the grid's memory counts as the search's."""

    def __init__(self, cost: maps.Costs) -> None:
        self.cost = cost

    @cached_property
    def _grid(self) -> Grid:
        return Grid(self.cost)


class Paths(Search):
    """Routes between `count` random pairs of connected cells."""

    def __init__(self, cost: maps.Costs, count: int) -> None:
        super().__init__(cost)
        cells = maps.connected_cells(cost, 2 * count)
        self.count = count
        self.ends = list(zip(cells[::2], cells[1::2], strict=True))

    def __call__(self) -> list[Path | None]:
        return [self._grid.path(start, goal) for start, goal in self.ends]


class Distances(Search):
    """The cost from one cell to every other."""

    count = 1

    def __init__(self, cost: maps.Costs) -> None:
        super().__init__(cost)
        [self.start] = maps.connected_cells(cost, 1)

    def __call__(self) -> NDArray[np.int64]:
        return self._grid.distances(self.start)


class Sight:
    """All that `count` viewers see, in one call."""

    def __init__(self, cost: maps.Costs, count: int, radius: int) -> None:
        self.opaque, self.count, self.radius = cost == 0, count, radius
        self.viewers = np.array(maps.connected_cells(cost, count))

    def __call__(self) -> NDArray[np.bool_]:
        return visible(self.opaque, self.viewers, self.radius)


class Combat:
    """One batch, of as many random attacks as there are units."""

    count = 1

    def __init__(self, units: int) -> None:
        generator = np.random.default_rng(1)
        self.hp = generator.integers(1, 20, units, np.int32)
        self.targets, self.damage, self.blocked = (
            generator.integers(0, most, units, np.int32) for most in (units, 12, 5)
        )

    def __call__(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        return resolve_attacks(self.hp, self.targets, self.damage, self.blocked)
