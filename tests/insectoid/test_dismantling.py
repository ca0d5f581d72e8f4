"""I16: a building is taken apart for half its Metal, with half its Bf in E."""

import pytest

from systems.insectoid.dismantling import Dismantle
from tests.insectoid.arena import CASTLE, Arena


@pytest.mark.parametrize(
    ("kind", "energy", "metal"), [("hatchery", 5, 75), ("depot", 3, 50), ("wall", 2, 15)]
)
def test_dismantling_takes_half_the_bf_and_returns_half_the_metal(kind, energy, metal):
    arena = Arena()
    worker, building = arena.put("worker", 0, (10, 2)), arena.put(kind, 0, (10, 3))
    arena.play(Dismantle(worker, building))
    assert (arena.energy(worker), arena.stock(0).metal) == (6 - energy, 200 + metal)
    assert building not in arena


def test_several_units_share_the_work_and_the_metal_comes_at_the_end():
    arena = Arena()
    reactor = arena.put("reactor", 0, (10, 3))
    one, other = arena.put("worker", 0, (10, 2), energy=4), arena.put("worker", 0, (10, 4))
    arena.play(Dismantle(one, reactor))
    assert (reactor in arena, arena.energy(one), arena.stock(0).metal) == (True, 0, 200)
    arena.play(Dismantle(other, reactor))
    assert (reactor in arena, arena.energy(other), arena.stock(0).metal) == (False, 4, 300)


def test_neither_the_castle_nor_a_rivals_building_is_dismantled():
    arena = Arena()
    worker = arena.put("worker", 0, (24, 7))
    for building in (arena.at(CASTLE), arena.put("wall", 1, (25, 7))):
        assert arena.refusal(Dismantle(worker, building)) == "You can't do that now."
