"""I1: the nine sections of the planet."""

import pytest

from ecs import TABLE
from systems.insectoid.land import VOID
from systems.insectoid.sections import SECTIONS, homes
from tests.insectoid.arena import Arena


def cells(xs, ys):
    return {(y, x) for y in range(ys[0], ys[1] + 1) for x in range(xs[0], xs[1] + 1)}


OPEN = {
    "Center": cells((12, 19), (5, 20)),
    "West": cells((0, 11), (5, 20)),
    "East": cells((20, 31), (5, 20)),
    "North": cells((12, 19), (1, 4)),
    "South": cells((12, 19), (21, 24)),
}
NW, NE = cells((2, 11), (0, 4)), cells((20, 29), (0, 4))
SW, SE = cells((2, 11), (21, 25)), cells((20, 29), (21, 25))
HOMES = {2: [SW, NE], 3: [SW, NW, NE], 4: [SW, NW, NE, SE]}


def test_the_open_planet_is_one_center_and_four_cardinal_sections():
    assert {name: set(area) for name, area in SECTIONS.items()} == OPEN


@pytest.mark.parametrize("seats", HOMES)
def test_each_seat_has_a_corner_and_two_sit_on_a_diagonal(seats):
    """I1, I2."""
    assert [set(home) for home in homes(seats)] == HOMES[seats]


@pytest.mark.parametrize("seats", HOMES)
def test_cells_outside_the_sections_and_unused_homes_do_not_exist(seats):
    """I1, I2."""
    ground = Arena(seats).scene(TABLE).ground
    assert ground.shape == (26, 32)
    existing = {cell for cell in cells((0, 31), (0, 25)) if ground[cell] != VOID}
    assert existing == set().union(*OPEN.values(), *HOMES[seats])


def test_no_unit_walks_into_an_unused_home():
    """I2."""
    arena = Arena(round=5)
    scout = arena.put("scout", 0, (5, 3))
    assert min(row for row, _ in arena.reach(scout)) == 5
