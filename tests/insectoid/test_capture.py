"""I17: taking an enemy alive, and what becomes of it."""

import pytest

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.capture import Capture, Recruit
from systems.insectoid.carrying import PickUp, PutDown
from systems.insectoid.energy import Recharge
from systems.insectoid.features import Load
from systems.insectoid.movement import Move
from systems.insectoid.orders import Assign, Order
from systems.insectoid.pieces import Act, Captive, Charge, Health, Position
from tests.insectoid.arena import RIVAL_CASTLE, Arena

NO = "You can't do that now."


def ambush(kind="worker", side=1, seats=2, **state):
    """Two Soldiers of the first seat, on either side of their prey at (10, 3)."""
    arena = Arena(seats)
    left, right = arena.put("soldier", 0, (10, 2)), arena.put("soldier", 0, (10, 4))
    return arena, left, right, arena.put(kind, side, (10, 3), **state)


def bring_home(arena, carrier, prey):
    arena.play(Capture(prey), PickUp(carrier, prey))
    arena.change(carrier, Position((24, 7)))


@pytest.mark.parametrize("at_table", [False, True])
def test_two_units_capture_an_enemy_and_each_pays_its_mtk(at_table):
    arena, left, right, prey = ambush("soldier", hp=9)
    arena.play(Capture(prey), at_table=at_table)
    assert (arena[prey].captive, arena[prey].hp) == (Captive(0), 9)
    assert (arena.energy(left), arena.energy(right)) == (5, 5)


def test_the_hp_must_be_strictly_less_than_the_damage_together():
    arena, _, _, prey = ambush("soldier", hp=10)
    assert arena.refusal(Capture(prey)) == "Its Hp must be under 10, your units' damage together."


def test_one_unit_is_never_enough_and_a_spent_or_diagonal_one_does_not_count():
    arena = Arena()
    mite = arena.monster("mite", (10, 3), hp=1)
    arena.put("titan", 0, (10, 2))
    arena.put("soldier", 0, (10, 4), energy=2)
    arena.put("soldier", 0, (9, 2))
    assert arena.refusal(Capture(mite)) == "Needs two units beside it that can still attack."


@pytest.mark.parametrize(("hp", "left"), [(9, 6), (11, 4)])
def test_a_third_unit_joins_in_only_if_it_is_needed(hp, left):
    arena, _, _, prey = ambush("soldier", hp=hp)
    worker = arena.put("worker", 0, (9, 3))
    arena.play(Capture(prey))
    assert arena.energy(worker) == left


def test_a_capture_is_its_units_attack_for_the_turn():
    arena, left, _, prey = ambush()
    mite = arena.monster("mite", (10, 1))
    arena.play(Capture(prey))
    assert arena.refusal(Attack(left, mite)) == "It has attacked this turn."


@pytest.mark.parametrize(("kind", "side"), [("wall", 1), ("den", -1), ("worker", 0)])
def test_buildings_dens_and_friends_are_not_captured(kind, side):
    arena, _, _, prey = ambush(kind, side, hp=1)
    assert arena.refusal(Capture(prey)) == NO


def test_a_captive_drops_its_load_and_forgets_its_order():
    arena, _, _, prey = ambush(carrying="metal", energy=0)
    arena.end_turn()
    arena.set_stock(1)
    arena.play(Assign(prey, arena.source("metal", (10, 25))))
    arena.end_turn()
    arena.play(Capture(prey))
    assert [cell for _, cell, _ in arena.scene(TABLE).features(Load)] == [(10, 3)]
    assert (arena[prey].hands.load, arena.get(prey, Order)) == (None, None)


def test_a_captive_does_nothing_and_cannot_be_attacked():
    arena, left, _, prey = ambush()
    arena.play(Capture(prey))
    arena.end_turn()
    assert {arena.refusal(Move(prey, (9, 3))), arena.refusal(Attack(prey, left))} == {NO}
    arena.end_turn()
    assert arena.refusal(Attack(left, prey)) == NO


def test_a_captive_monster_does_not_bite():
    arena, left, right, prey = ambush("stalker", -1, hp=1)
    arena.play(Capture(prey))
    arena.end_round()
    assert [(arena[unit].hp, arena.energy(unit)) for unit in (left, right)] == [(12, 5), (12, 5)]


def test_a_captive_gets_away_when_its_last_guard_leaves():
    arena, left, right, prey = ambush()
    arena.play(Capture(prey), Move(left, (10, 1)))
    assert arena[prey].captive
    arena.play(Move(right, (10, 5)))
    assert (arena[prey].captive, arena[prey].side) == (None, 1)


def test_a_captive_gets_away_at_once_when_its_guard_is_captured():
    arena, left, right, prey = ambush()
    arena.play(Capture(prey), Move(left, (10, 1)))
    arena.end_turn()
    arena.put("titan", 1, (9, 4))
    arena.put("titan", 1, (11, 4))
    arena.play(Capture(right))
    assert arena[prey].captive is None


def test_a_unit_freed_in_its_owners_turn_has_that_turn_to_act_in():
    arena, left, right, prey = ambush()
    arena.change(prey, Charge(6, Act.ATTACK.value))
    arena.play(Capture(prey), Move(left, (10, 1)))
    arena.end_turn()
    arena.remove(right)
    assert arena.refusal(Attack(prey, arena.put("wall", 0, (9, 3)))) == ""


def test_a_captive_whose_carrier_dies_returns_to_its_owner():
    arena, left, right, prey = ambush()
    arena.play(Capture(prey), PickUp(left, prey), Move(right, (10, 3)))
    arena.change(left, Health(1), Charge(0))
    arena.end_turn()
    arena.play(Attack(arena.put("soldier", 1, (10, 1)), left))
    assert (arena[prey].cell, arena[prey].side, arena[prey].captive) == ((10, 2), 1, None)


def test_a_captive_that_is_put_down_stays_bound_beside_its_carrier():
    arena, left, _, prey = ambush()
    arena.play(Capture(prey), PickUp(left, prey), PutDown(left, (10, 1)))
    assert (arena[prey].cell, arena[prey].captive) == ((10, 1), Captive(0))


def test_only_its_captor_picks_a_captive_up():
    arena, _, _, prey = ambush()
    arena.play(Capture(prey))
    arena.end_turn()
    assert arena.refusal(PickUp(arena.put("scout", 1, (9, 3)), prey)) == NO


@pytest.mark.parametrize(("kind", "side"), [("worker", 1), ("mite", -1)])
def test_a_captive_brought_to_the_castle_joins_the_colony_and_acts_next_turn(kind, side):
    arena, left, _, prey = ambush(kind, side, hp=2)
    bring_home(arena, left, prey)
    arena.play(Recruit(left))
    assert (arena[prey].side, arena[prey].captive, arena[prey].hp) == (0, None, 2)
    assert (arena.tally(0).swarm, arena.tally(1).swarm) == (6, 3)
    assert arena.refusal(Move(prey, (25, 5))) == "It has just hatched, and acts next turn."
    arena.end_round()
    assert arena.refusal(Move(prey, (25, 5))) == ""


def test_a_captive_is_recruited_nowhere_but_at_the_castle():
    arena, left, _, prey = ambush()
    arena.put("hatchery", 0, (10, 1))
    arena.play(Capture(prey), PickUp(left, prey))
    assert arena.refusal(Recruit(left)) == "Bring the captive to your Castle."


def test_a_recruit_trades_its_old_colonys_upgrades_for_those_of_the_new():
    arena, left, _, prey = ambush()
    arena.set_colony(0, upgrades=("capacitors",))
    arena.set_colony(1, upgrades=("carapace",))
    bring_home(arena, left, prey)
    arena.play(Recruit(left))
    assert (arena[prey].hp, arena[prey].traits.hp, arena.energy(prey)) == (6, 6, 8)


def test_a_carried_captive_vanishes_with_its_colony():
    arena, left, _, prey = ambush(seats=3, side=2)
    arena.play(Capture(prey), PickUp(left, prey))
    castle = arena.at(RIVAL_CASTLE)
    arena.change(castle, Health(1))
    arena.play(Attack(arena.put("soldier", 0, (1, 24)), castle))
    assert (arena.pieces(2), arena[left].hands.full) == ([], False)


def test_a_unit_freed_in_its_captors_home_can_walk_out_before_round_five():
    arena, left, _, prey = ambush()
    bring_home(arena, left, prey)
    arena.play(PutDown(left, (25, 7)), Move(left, (24, 8)))
    arena.end_turn()
    arena.play(Move(prey, (25, 2)), Recharge(prey), Move(prey, (20, 2)))
    assert arena.seen(prey, TABLE).cell == (20, 2)


def test_a_unit_with_a_passenger_cannot_be_captured():
    arena, _, _, prey = ambush()
    arena.end_turn()
    arena.play(PickUp(prey, arena.put("scout", 1, (9, 3))))
    arena.end_turn()
    assert arena.refusal(Capture(prey)) == "It can't be captured while it carries another."
