"""I13: picking up and putting down."""

from systems.insectoid.attacks import Attack
from systems.insectoid.carrying import PickUp, PutDown
from systems.insectoid.features import Load
from systems.insectoid.land import OBSTACLE
from systems.insectoid.movement import Move
from tests.insectoid.arena import Arena

NO = "You can't do that now."


def test_a_load_is_put_down_and_picked_up_for_one_e_each():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2), carrying="metal")
    scout = arena.put("scout", 0, (10, 4))
    arena.play(PutDown(worker, (10, 3)))
    arena.play(PickUp(scout, arena.at((10, 3))))
    assert (arena.energy(worker), arena[worker].hands.load) == (5, None)
    assert (arena.energy(scout), arena[scout].hands.load.amount) == (7, 50)
    assert arena.at((10, 3)) is None


def test_a_unit_carries_one_thing():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2), carrying="metal")
    load = arena.lay(Load("energy", 5, (10, 0)), (10, 3))
    assert arena.refusal(PickUp(worker, load)) == NO


def test_a_friend_is_carried_at_half_more_and_can_act_when_put_down():
    arena = Arena()
    scout, titan = arena.put("scout", 0, (10, 2)), arena.put("titan", 0, (10, 1), hp=20)
    arena.play(PickUp(scout, titan))
    assert arena.refusal(Move(titan, (10, 0))) == NO
    arena.play(Move(scout, (10, 6)), PutDown(scout, (10, 7)))
    assert arena.energy(scout) == 8 - 1 - 6 - 1
    assert (arena[titan].cell, arena[titan].hp, arena.energy(titan)) == ((10, 7), 20, 12)
    assert arena.refusal(Move(titan, (10, 8))) == ""


def test_a_carrier_cannot_be_carried():
    arena = Arena()
    scout = arena.put("scout", 0, (10, 2))
    worker = arena.put("worker", 0, (10, 1), carrying="metal")
    assert arena.refusal(PickUp(scout, worker)) == "A carrier cannot be carried."


def test_no_free_enemy_building_or_distant_friend_is_picked_up():
    arena = Arena()
    scout = arena.put("scout", 0, (10, 2))
    things = [
        arena.put("worker", 1, (10, 1)),
        arena.monster("mite", (9, 2)),
        arena.put("wall", 0, (10, 3)),
        arena.put("worker", 0, (12, 2)),
    ]
    assert {arena.refusal(PickUp(scout, thing)) for thing in things} == {NO}


def test_a_passenger_is_put_down_on_a_free_cell_beside_its_carrier():
    arena = Arena()
    arena.shape({(5, 27): OBSTACLE})
    arena.put("wall", 0, (5, 29))
    scout = arena.put("scout", 0, (5, 28))
    arena.play(PickUp(scout, arena.put("worker", 0, (6, 28))))
    for cell in [(5, 27), (5, 28), (5, 29), (4, 28), (7, 28)]:
        assert arena.refusal(PutDown(scout, cell)) == "No room there."


def test_a_carrier_that_dies_drops_its_load_for_anyone():
    arena = Arena()
    soldier = arena.put("soldier", 0, (10, 2))
    arena.play(Attack(soldier, arena.put("scout", 1, (10, 3), energy=0, carrying="plasma")))
    arena.play(PickUp(soldier, arena.at((10, 3))))
    assert arena[soldier].hands.load == Load("plasma", 50, (10, 0))


def test_a_carrier_that_dies_drops_its_passenger_unharmed():
    arena = Arena()
    scout, worker = arena.put("scout", 0, (10, 2), energy=1), arena.put("worker", 0, (10, 1))
    arena.play(PickUp(scout, worker))
    arena.end_turn()
    arena.play(Attack(arena.put("soldier", 1, (10, 3)), scout))
    assert (scout in arena, arena[worker].cell, arena[worker].hp) == (False, (10, 2), 6)
