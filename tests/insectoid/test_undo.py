"""I27: a move that revealed nothing, rolled nothing and asked nobody can be undone."""

import pytest

from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build
from systems.insectoid.digging import Dig
from systems.insectoid.energy import Recharge
from systems.insectoid.land import OBSTACLE
from systems.insectoid.missions import Mission
from systems.insectoid.movement import March, Move
from systems.insectoid.undo import Undo
from tests.insectoid.arena import Arena

NO = "You can't do that now."


@pytest.mark.parametrize("at_table", [False, True])
def test_undo_gives_back_the_place_and_the_energy(at_table):
    arena = Arena()
    worker = arena.put("worker", 0, (10, 0))
    before = arena.match.view(0).to_json()
    arena.play(Move(worker, (10, 4)), Undo(worker), at_table=at_table)
    assert (arena[worker].cell, arena.energy(worker)) == ((10, 0), 6)
    assert arena.match.view(0).to_json() == before


def test_only_a_units_last_move_can_be_undone():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 0))
    arena.play(Move(worker, (10, 1)), Move(worker, (10, 3)), Undo(worker))
    assert (arena[worker].cell, arena.energy(worker)) == ((10, 1), 5)
    assert arena.refusal(Undo(worker)) == NO


def test_each_unit_of_a_group_undoes_its_own_move():
    arena = Arena()
    one, other = arena.put("worker", 0, (10, 0)), arena.put("worker", 0, (12, 0))
    arena.play(March((one, other), (10, 4)), Undo(one), Undo(other))
    assert (arena[one].cell, arena[other].cell) == ((10, 0), (12, 0))


def test_undo_needs_the_old_place_to_be_free():
    arena = Arena()
    one, other = arena.put("worker", 0, (10, 0)), arena.put("worker", 0, (11, 0))
    arena.play(Move(one, (10, 4)), Move(other, (10, 0)))
    assert arena.refusal(Undo(one)) == "Its old place is taken."


@pytest.mark.parametrize("deed", ["attack", "dig", "build", "recharge"])
def test_a_move_stands_once_its_unit_has_done_something_else(deed):
    arena = Arena()
    worker, mite = arena.put("worker", 0, (10, 0)), arena.monster("mite", (10, 3))
    deeds = {
        "attack": Attack(worker, mite),
        "dig": Dig(worker, (10, 2)),
        "build": Build(worker, "wall", (9, 2)),
        "recharge": Recharge(worker),
    }
    arena.play(Move(worker, (10, 2)), deeds[deed])
    assert arena.refusal(Undo(worker)) == NO


def test_a_move_stands_once_the_turn_has_ended():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 0))
    arena.play(Move(worker, (10, 2)))
    arena.end_round()
    assert arena.refusal(Undo(worker)) == NO


def test_a_move_that_lifted_fog_stands():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 8))
    arena.play(Move(worker, (10, 10)))
    assert arena.refusal(Undo(worker)) == NO


def test_a_move_that_took_the_meteor_stands():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 0))
    arena.meteor((10, 2))
    arena.play(Move(worker, (10, 2)))
    assert arena.refusal(Undo(worker)) == NO


def test_a_move_that_was_stopped_stands():
    arena = Arena()
    arena.put("wall", 0, (22, 3))
    worker = arena.put("worker", 0, (19, 3))
    arena.play(Move(worker, (23, 3)), at_table=True)
    assert arena[worker].cell == (21, 3)
    assert arena.refusal(Undo(worker)) == NO


@pytest.mark.parametrize("to", [(5, 28), (4, 28)])
def test_a_move_that_looked_into_a_rivals_home_stands(to):
    arena = Arena(round=5)
    worker = arena.put("worker", 0, (7, 28))
    arena.play(Move(worker, to))
    assert arena.refusal(Undo(worker)) == NO


def test_a_move_through_a_rivals_home_stands():
    arena = Arena(round=5)
    arena.shape({(row, 27): OBSTACLE for row in range(5, 12)})
    scout = arena.put("scout", 0, (6, 28))
    arena.play(Move(scout, (6, 26)))
    assert (arena[scout].cell, arena.energy(scout)) == ((6, 26), 2)
    assert arena.refusal(Undo(scout)) == NO


def test_the_moves_that_fulfilled_a_mission_stand():
    arena = Arena()
    arena.lift_fog()
    arena.add(Mission(0, "reach", "unit", 2, "Center"))
    one, other = arena.put("worker", 0, (10, 10)), arena.put("worker", 0, (12, 10))
    arena.play(Move(one, (10, 12)))
    assert arena.refusal(Undo(one)) == ""
    arena.play(Move(other, (12, 12)))
    assert [arena.refusal(Undo(unit)) for unit in (one, other)] == [NO, NO]


def test_a_move_out_of_the_home_is_undone_on_the_tablet_only():
    arena = Arena()
    worker = arena.put("worker", 0, (22, 3))
    arena.play(Move(worker, (19, 3)))
    assert arena.refusal(Undo(worker), at_table=True) == NO
    arena.play(Undo(worker))
    assert arena[worker].cell == (22, 3)
