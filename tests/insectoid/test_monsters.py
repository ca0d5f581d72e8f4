"""I23: monsters act after the last seat, each kind by its habit."""

import pytest

from systems.insectoid.land import OBSTACLE
from systems.insectoid.monsters import Post
from systems.insectoid.pieces import Captive
from systems.insectoid.sections import distance, section_at
from tests.insectoid.arena import Arena


def lair(kind, *extras):
    """A monster at (12, 5), whose bites nobody pays to block."""
    arena = Arena()
    arena.set_stance(0, "never")
    return arena, arena.monster(kind, (12, 5), *extras)


def bitten(arena, *prey):
    arena.end_round()
    return [arena[each].hp < arena[each].traits.hp for each in prey]


def test_monsters_act_after_the_last_seat():
    arena, mite = lair("mite")
    worker = arena.put("worker", 0, (12, 8))
    arena.end_turn()
    assert (arena[mite].cell, arena[worker].hp) == ((12, 5), 6)
    arena.end_turn()
    assert (arena[mite].cell, arena[worker].hp) == ((12, 7), 4)


@pytest.mark.parametrize(
    ("kind", "hp", "damage"),
    [("mite", 3, 2), ("stalker", 7, 3), ("leech", 5, 1), ("burrower", 8, 3), ("behemoth", 24, 6)],
)
def test_each_monster_bites_once_a_round(kind, hp, damage):
    arena, monster = lair(kind)
    titan = arena.put("titan", 0, (12, 6))
    arena.end_round(2)
    assert (arena[monster].hp, arena[titan].hp) == (hp, 26 - 2 * damage)


@pytest.mark.parametrize(("column", "hp"), [(10, 4), (11, 6)])
def test_a_monster_bites_only_if_its_walk_has_left_it_the_e(column, hp):
    arena, mite = lair("mite")
    worker = arena.put("worker", 0, (12, column))
    arena.end_round()
    assert (arena[mite].cell, arena[worker].hp) == ((12, column - 1), hp)


@pytest.mark.parametrize(("steps", "moves"), [(12, True), (13, False)])
def test_a_monster_notices_prey_only_within_its_scent(steps, moves):
    arena, mite = lair("mite")
    arena.put("worker", 0, (19, 5 + steps - 7))
    arena.end_round()
    assert (arena[mite].cell != (12, 5)) is moves


def test_mites_fall_on_the_nearest_unit_together_and_pass_buildings_by():
    arena, _ = lair("mite")
    arena.monster("mite", (13, 5))
    near, far = arena.put("soldier", 0, (12, 8)), arena.put("soldier", 0, (12, 1))
    reactor = arena.put("reactor", 0, (11, 5))
    assert bitten(arena, near, far, reactor) == [True, False, False]
    assert arena[near].hp == 8


def test_a_stalker_hunts_carriers_before_nearer_units():
    arena, _ = lair("stalker")
    idle = arena.put("worker", 0, (12, 6))
    laden = arena.put("worker", 0, (12, 0), carrying="metal")
    assert bitten(arena, idle, laden) == [False, True]


@pytest.mark.parametrize("kind", ["stalker", "leech"])
def test_stalkers_and_leeches_leave_buildings_alone(kind):
    arena, _ = lair(kind)
    assert bitten(arena, arena.put("reactor", 0, (12, 6))) == [False]


@pytest.mark.parametrize(("energy", "left"), [(8, 4), (3, 0)])
def test_a_leech_drains_four_e(energy, left):
    arena, _ = lair("leech")
    soldier = arena.put("soldier", 0, (12, 6), energy=energy)
    arena.end_round()
    assert arena.energy(soldier) == left


def test_a_leech_prefers_a_full_charge_to_a_short_walk():
    arena, _ = lair("leech")
    spent, full = arena.put("soldier", 0, (12, 6), energy=1), arena.put("soldier", 0, (12, 1))
    assert bitten(arena, spent, full) == [False, True]


@pytest.mark.parametrize(("kind", "arrives"), [("burrower", True), ("mite", False)])
def test_a_burrower_ignores_friction_and_obstacles(kind, arrives):
    arena, _ = lair(kind)
    arena.shape({(row, 4): OBSTACLE for row in range(5, 21)})
    arena.shape({(row, column): 10 for row in range(5, 21) for column in (1, 2, 3)})
    assert bitten(arena, arena.put("soldier", 0, (12, 0))) == [arrives]


def test_a_burrower_does_not_stop_inside_a_crag():
    arena, burrower = lair("burrower")
    arena.shape({(row, column): OBSTACLE for row in range(5, 21) for column in (10, 11)})
    arena.put("soldier", 0, (12, 14))
    arena.end_round()
    assert arena[burrower].cell == (12, 9)


def test_a_burrower_prefers_buildings():
    arena, _ = lair("burrower")
    worker, reactor = arena.put("worker", 0, (12, 6)), arena.put("reactor", 0, (12, 1))
    assert bitten(arena, worker, reactor) == [False, True]


@pytest.mark.parametrize(
    ("cell", "is_bitten"), [((11, 5), True), ((12, 7), True), ((12, 8), False)]
)
def test_the_behemoth_attacks_only_what_comes_near_the_column(cell, is_bitten):
    arena, _ = lair("behemoth", Post((12, 4)))
    assert bitten(arena, arena.put("soldier", 0, cell)) == [is_bitten]


def test_the_behemoth_goes_back_to_the_column():
    arena, behemoth = lair("behemoth", Post((12, 1)))
    arena.end_round()
    assert distance(arena[behemoth].cell, (12, 1)) == 1


def test_monsters_keep_out_of_the_homes_and_bite_nobody_there():
    arena = Arena(round=5)
    mite, worker = arena.monster("mite", (20, 3)), arena.put("worker", 0, (21, 3), energy=0)
    assert bitten(arena, worker) == [False]
    arena.shape({(row, 4): OBSTACLE for row in range(5, 21)})
    soldier = arena.put("soldier", 0, (20, 5))
    assert bitten(arena, soldier) == [False]
    assert section_at(arena[mite].cell) == "West"


def test_monsters_spare_captives():
    arena, _ = lair("mite")
    guard = arena.put("soldier", 0, (12, 7))
    captive = arena.put("worker", 1, (12, 6), Captive(0), energy=0)
    assert bitten(arena, captive, guard) == [False, True]


def test_a_monster_freed_in_a_home_walks_out_to_hunt():
    arena = Arena()
    mite = arena.monster("mite", (23, 3))
    arena.put("soldier", 0, (15, 3))
    arena.end_round()
    assert arena[mite].cell == (17, 3)
