"""Random walls for the property tests."""

from dataclasses import dataclass

import numpy as np
from hypothesis import strategies as st

from native import Walls


@dataclass
class Site:
    """A map whose points lie on a lattice. On a coarse one, many lines just touch a wall."""

    shape: tuple[int, int]
    lattice: int
    count: int
    seed: int

    def __post_init__(self):
        self.random = np.random.default_rng(self.seed)
        starts = self.points(self.count)
        lengths = self.random.choice([0, 0.4, 1, 2, 2, 3, 8, 900_000], (self.count, 1))
        runs = self.on_lattice(self.random.uniform(-1, 1, (self.count, 2)) * lengths)
        runs[self.random.random((self.count, 2)) < 0.2] = 0
        both_ways = self.random.random((self.count, 1)) < 0.2
        segments = np.hstack([starts - runs * both_ways, starts + runs])
        self.segments = [*segments.tolist(), *segments[:1].tolist()]
        self.walls = Walls(*self.shape, self.segments)

    def on_lattice(self, values):
        return np.rint(values * self.lattice) / self.lattice

    def points(self, count):
        return self.on_lattice(self.random.random((count, 2)) * self.shape[::-1])

    def cell(self):
        return tuple(self.random.integers(self.shape).tolist())


def sites(longest, most_walls=30):
    side = st.integers(1, longest)
    return st.builds(
        Site,
        shape=st.tuples(side, side),
        lattice=st.sampled_from([1, 2, 4, 8, 256, 1000]),
        count=st.integers(0, most_walls),
        seed=st.integers(0, 2**32),
    )
