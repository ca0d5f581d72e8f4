"""I2, I3 and I4, over a thousand generated planets."""

from collections import Counter
from statistics import mean

import numpy as np
import pytest

import switchscreen
from ecs import Dice
from native import Grid
from systems.insectoid.land import OBSTACLE, VOID
from systems.insectoid.maps import make_planet
from systems.insectoid.rules import load_rules
from systems.insectoid.sections import CARDINALS, CENTER, homes, mirrored, section_at

PLAN = load_rules().map
STEPS = {"energy": [8, 12, 14], "metal": [9, 14], "plasma": [9, 14]}


def generate(seats, open_seed, center_seed):
    return make_planet(PLAN, seats, Dice("open", open_seed), Dice("center", center_seed))


@pytest.fixture(scope="module")
def planets():
    return [(2 + seed % 3, generate(2 + seed % 3, seed, seed)) for seed in range(1002)]


def steps_from_castle(planet, seats, home):
    """On foot, through no other home, and round the Dens and the Column."""
    walkable = planet.ground < OBSTACLE
    for other in homes(seats):
        walkable[other.slices] = other == home
    for cell in [*planet.dens, planet.column]:
        walkable[cell] = False
    return walkable, Grid(walkable).distances(mirrored((2, 7), home))


def test_every_planet_is_different(planets):
    for area in (CENTER, CARDINALS["West"], CARDINALS["East"]):
        assert len({planet.ground[area.slices].tobytes() for _, planet in planets}) == 1002


def test_the_ground_is_standard_rocky_from_one_to_ten_or_an_obstacle(planets):
    kinds = np.unique([planet.ground for _, planet in planets]).tolist()
    assert kinds == [*range(11), OBSTACLE, VOID]


def test_homes_are_flat_mirror_images_with_three_small_sources(planets):
    for seats, planet in planets:
        for home in homes(seats):
            assert not planet.ground[home.slices].any()
            sources = {
                (mirrored(cell, home), source.goods, source.reserve)
                for cell, source in planet.sources.items()
                if cell in home
            }
            assert sources == {
                ((2, 4), "energy", 20),
                ((0, 6), "metal", 200),
                ((2, 10), "plasma", 200),
            }


def test_reserves_span_their_ranges(planets):
    reserves = {goods: set() for goods in STEPS}
    for _, planet in planets:
        for cell, source in planet.sources.items():
            if section_at(cell):
                reserves[source.goods].add(source.reserve)
    spans = {goods: (min(each), max(each)) for goods, each in reserves.items()}
    assert spans == {"energy": (20, 50), "metal": (200, 2000), "plasma": (200, 2000)}


def test_all_of_the_open_planet_is_reached_without_crossing_a_home(planets):
    for _, planet in planets:
        walkable = np.zeros(planet.ground.shape, bool)
        for area in (CENTER, *CARDINALS.values()):
            walkable[area.slices] = planet.ground[area.slices] < OBSTACLE
        for cell in [*planet.dens, planet.column]:
            walkable[cell] = False
        reached = Grid(walkable).distances((5, 0)) >= 0
        assert (reached == walkable).all()
        assert all(reached[cell] for cell in [*planet.comets, planet.guard])
        assert all(reached[cell] for cell in planet.sources if section_at(cell))
        for row, column in [*planet.dens, planet.column]:
            assert reached[
                [row - 1, row + 1, row, row], [column, column, column - 1, column + 1]
            ].any()


def test_every_seat_has_its_own_sources_at_about_the_stated_steps(planets):
    errors = []
    for seats, planet in planets:
        outside = {c: s for c, s in planet.sources.items() if section_at(c) not in ("", "Center")}
        assert len(outside) == 7 * seats
        for home in homes(seats):
            walkable, steps = steps_from_castle(planet, seats, home)
            assert ((steps >= 0) == walkable).all()
            for goods, wanted in STEPS.items():
                found = [int(steps[cell]) for cell, each in outside.items() if each.goods == goods]
                for target in wanted:
                    nearest = min(found, key=lambda each: abs(each - target))
                    found.remove(nearest)
                    errors.append(abs(nearest - target))
    assert max(errors) <= 2
    assert mean(errors) < 0.25


def test_radiants_dens_comets_and_the_column_lie_only_in_the_center_each_on_its_own_cell(planets):
    for _, planet in planets:
        radiants = [cell for cell, source in planet.sources.items() if source.radiant]
        assert (len(radiants), len(planet.dens), len(planet.comets)) == (2, 2, 2)
        others = [*planet.dens, *planet.comets, planet.column, planet.guard]
        assert all(cell in CENTER for cell in [*radiants, *others])
        assert max(Counter([*planet.sources, *others]).values()) == 1
        assert {planet.sources[cell].goods for cell in radiants} == {"energy"}


def test_the_center_is_not_mirrored(planets):
    for _, planet in planets:
        center = planet.ground[CENTER.slices]
        for image in (center[::-1], center[:, ::-1], center[::-1, ::-1]):
            assert (center != image).any()


def outside_and_inside(planet):
    ground = planet.ground.copy()
    center = ground[CENTER.slices].tobytes()
    ground[CENTER.slices] = 0
    sources = list(planet.sources.items())
    return (
        (ground.tobytes(), [each for each in sources if each[0] not in CENTER]),
        (center, [each for each in sources if each[0] in CENTER], planet.dens, planet.column),
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_open_map_and_the_center_say_nothing_about_each_other(seats):
    for seed in range(10):
        outside, inside = outside_and_inside(generate(seats, seed, seed))
        same_outside, other_inside = outside_and_inside(generate(seats, seed, -1))
        other_outside, same_inside = outside_and_inside(generate(seats, -1, seed))
        assert same_outside == outside != other_outside
        assert same_inside == inside != other_inside


def test_a_seed_gives_its_planet_again():
    digests = [switchscreen.new_match("insectoid", seed=seed).digest() for seed in (1, 1, 2)]
    assert digests[0] == digests[1] != digests[2]
