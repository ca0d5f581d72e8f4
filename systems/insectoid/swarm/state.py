"""All that a swarm is made of."""

from itertools import product
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import Cell, Columns, Layer, Resource, column

SIZES = 1_000, 10_000, 100_000
MOST_COLONIES = 4
RIM = 2
"""The depth of the crags around the planet, so that no unit ever looks past its edge."""
NOBODY = -1


def disc(radius: int) -> list[Cell]:
    """The steps to the cells within a radius, nearest first, and then row by row."""
    steps = product(range(-radius, radius + 1), repeat=2)
    near = sorted((down**2 + right**2, down, right) for down, right in steps)
    return [(down, right) for square, down, right in near if square <= radius**2]


YARD = disc(3)[1:]
"""The clear ground around a nest, where its units hatch."""


class Options(Resource):
    units: int = SIZES[0]

    def __post_init__(self) -> None:
        if not SIZES[0] <= self.units <= SIZES[-1]:
            raise ValueError(f"A swarm has {SIZES[0]:,} to {SIZES[-1]:,} units.")

    @property
    def width(self) -> int:
        """The side of the planet, which has as much room for each unit as 512² has for 10,000."""
        return isqrt(self.units * 512**2 // 10_000)

    @property
    def tick_milliseconds(self) -> int:
        """Longer for a large swarm, so that a host has the time to save and to send each tick."""
        return max(250, self.units // 100)


class Planet(Resource):
    """A square of ground, as `land.py` describes it."""

    ground: Layer

    @property
    def width(self) -> int:
        return self.ground.shape[1]

    def spots(self, cells: NDArray[Any]) -> NDArray[np.intp]:
        """Where (n, 2) cells are in the flattened ground."""
        spots: NDArray[np.intp] = cells[:, 0].astype(np.intp) * self.width + cells[:, 1]
        return spots


class Units(Columns, Resource):
    """One with no Hp keeps its row, and waits to hatch again."""

    cell: Layer = column("int16", 2)
    side: Layer = column("int8")
    kind: Layer = column("uint8")
    nest: Layer = column("int16")
    """Where it hatches. The rows are in the order of their nests, so neighbours share a cache."""
    hp: Layer = column("int16")
    energy: Layer = column("int16")
    """E, in tenths."""
    engaged: Layer = column("bool")
    """It has a foe in reach, and stands its ground."""


class Nests(Columns, Resource):
    """They lie roughly on a square lattice, row after row."""

    cell: Layer = column("int16", 2)
    side: Layer = column("int8")
    wanted: Layer = column("bool", MOST_COLONIES)
    """Whether each colony is marching on it."""


class Fog(Columns, Resource):
    """A bit for each cell, as `numpy.packbits` packs them. What any unit sees, everyone does."""

    seen: Layer = column("uint8")
    explored: Layer = column("uint8")


class Tick(Resource):
    count: int = 0


class Census(Resource):
    """How many each colony has."""

    units: tuple[int, ...]
    nests: tuple[int, ...]


def sides_by_spot(planet: Planet, units: Units) -> NDArray[np.int8]:
    """The side of the unit on each cell of the flattened ground, or NOBODY."""
    sides = np.full(planet.width**2, NOBODY, np.int8)
    # The fallen are all put in the corner, where nobody looks.
    sides[planet.spots(units.cell.array) * (units.hp.array > 0)] = units.side.array
    return sides
