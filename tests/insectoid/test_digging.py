"""I12: digging lowers friction, and deep digging pays."""

from collections import Counter

import pytest

from ecs import TABLE
from systems.insectoid.building import Build, Work
from systems.insectoid.digging import Dig
from systems.insectoid.land import OBSTACLE
from systems.insectoid.pieces import Charge, Position
from systems.insectoid.rules import Amounts
from systems.insectoid.sections import CARDINALS
from tests.insectoid.arena import Arena

NOT_THERE = "It can't dig there."


@pytest.mark.parametrize(("kind", "left"), [("worker", 5), ("soldier", 6), ("scout", 5)])
def test_a_unit_pays_its_dig_to_lower_friction_by_one_step(kind, left):
    arena = Arena()
    arena.shape({(10, 3): 7})
    unit = arena.put(kind, 0, (10, 2))
    arena.play(Dig(unit, (10, 3)))
    assert (arena.scene(TABLE).ground[10, 3], arena.energy(unit)) == (6, left)


def test_digging_stops_at_minus_five():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2))
    arena.play(*[Dig(worker, (10, 2))] * 5)
    assert arena.scene(TABLE).ground[10, 2] == -5
    assert arena.refusal(Dig(worker, (10, 2))) == NOT_THERE


def test_nobody_digs_a_crag_under_a_building_from_afar_or_in_anothers_home():
    arena = Arena()
    arena.shape({(5, 27): OBSTACLE})
    arena.put("wall", 0, (5, 29))
    worker = arena.put("worker", 0, (5, 28))
    for cell in [(5, 27), (5, 29), (7, 28), (4, 28)]:
        assert arena.refusal(Dig(worker, cell)) == NOT_THERE


@pytest.mark.parametrize(("friction", "price"), [(0, 10), (-1, 9), (-5, 9)])
def test_a_cell_at_minus_one_or_lower_costs_a_tenth_less(friction, price):
    arena = Arena()
    arena.shape({(10, column): friction for column in range(1, 6)})
    assert arena.reach(arena.put("titan", 0, (10, 0)))[10, 5] == price


@pytest.mark.parametrize(("friction", "hp"), [(-1, 20), (-2, 22), (-5, 22)])
def test_a_building_raised_at_minus_two_or_lower_has_a_tenth_more_hp(friction, hp):
    arena = Arena()
    arena.shape({(10, 3): friction})
    worker = arena.put("worker", 0, (10, 2))
    arena.play(Build(worker, "wall", (10, 3)))
    wall = arena.at((10, 3))
    arena.play(Work(worker, wall))
    assert (arena[wall].hp, arena[wall].traits.hp) == (hp, hp)


def finds(friction):
    """What one dig brings, on each of the 192 cells of the West."""
    arena, found = Arena(), Counter()
    arena.shape(dict.fromkeys(CARDINALS["West"], friction))
    worker = arena.put("worker", 0, (10, 2))
    for cell in CARDINALS["West"]:
        arena.set_stock(0)
        arena.change(worker, Position(cell), Charge(6))
        arena.play(Dig(worker, cell))
        found[arena.stock(0)] += 1
    return found


def test_reaching_minus_five_finds_a_cache_three_times_in_ten():
    found = finds(-4)
    caches = {Amounts(energy=5), Amounts(metal=100), Amounts(plasma=100)}
    assert set(found) == {Amounts(), *caches}
    # 57.6 are expected, give or take 6.3.
    assert 44 <= 192 - found[Amounts()] <= 71


def test_no_cache_lies_above_minus_five():
    assert set(finds(-3)) == {Amounts()}
