"""I15: each E restores 1/Rf of a building's Hp, for the same share of half its Metal."""

import pytest

from systems.insectoid.pieces import Health
from systems.insectoid.repair import Repair
from tests.insectoid.arena import CASTLE, Arena


@pytest.mark.parametrize(
    ("kind", "energy", "hp", "metal"),
    [("wall", 1, 5, 4), ("wall", 2, 10, 8), ("depot", 4, 10, 25), ("hatchery", 2, 5, 15)],
)
def test_repair_gives_hp_for_e_and_metal(kind, energy, hp, metal):
    arena = Arena()
    worker, building = arena.put("worker", 0, (10, 2)), arena.put(kind, 0, (10, 3), hp=1)
    arena.play(Repair(worker, building, energy))
    assert (arena[building].hp, arena.energy(worker)) == (1 + hp, 6 - energy)
    assert arena.stock(0).metal == 200 - metal


def test_the_castle_counts_as_320_metal():
    arena = Arena()
    castle = arena.at(CASTLE)
    arena.change(castle, Health(10))
    arena.play(Repair(arena.put("worker", 0, (24, 7)), castle, 5))
    assert (arena[castle].hp, arena.stock(0).metal) == (25, 160)


def test_repair_stops_at_full_hp_and_takes_no_more_e_than_that_needs():
    arena = Arena()
    worker, wall = arena.put("worker", 0, (10, 2)), arena.put("wall", 0, (10, 3), hp=13)
    assert arena.refusal(Repair(worker, wall, 3)) == "Choose a number from 1 to 2."
    assert arena.refusal(Repair(worker, wall, -1)) == "Choose a number from 1 to 2."
    arena.play(Repair(worker, wall, 2))
    assert arena[wall].hp == 20
    assert arena.refusal(Repair(worker, wall, 1)) == "You can't do that now."


def test_repair_goes_as_far_as_the_metal():
    arena = Arena()
    arena.set_stock(0, metal=9)
    worker, wall = arena.put("worker", 0, (10, 2)), arena.put("wall", 0, (10, 3), hp=1)
    assert arena.refusal(Repair(worker, wall, 3)) == "Choose a number from 1 to 2."
    assert arena.refusal(Repair(worker, wall, 3), at_table=True) == "Needs 3 more Metal."


def test_only_ones_own_adjacent_buildings_are_repaired():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2))
    for kind, side, cell in [("wall", 1, (10, 3)), ("wall", 0, (12, 2)), ("titan", 0, (10, 1))]:
        piece = arena.put(kind, side, cell, hp=1)
        assert arena.refusal(Repair(worker, piece, 1)) == "You can't do that now."
