"""I8: one Energy from the stock refills a piece, once a turn."""

import pytest

from systems.insectoid.energy import Recharge, RechargeAll
from systems.insectoid.movement import Move
from tests.insectoid.arena import Arena


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize(("kind", "full"), [("worker", 6), ("titan", 12), ("spire", 9)])
def test_one_energy_fills_a_unit_or_a_building(kind, full, at_table):
    arena = Arena()
    arena.set_stock(0, energy=3)
    piece = arena.put(kind, 0, (10, 2), energy=1)
    arena.play(Recharge(piece), at_table=at_table)
    assert (arena.energy(piece), arena.stock(0).energy) == (full, 2)


def test_a_piece_is_recharged_once_a_turn():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2), energy=1)
    arena.play(Recharge(worker), Move(worker, (10, 5)))
    assert arena.refusal(Recharge(worker)) == "It has been recharged this turn."
    arena.end_round()
    assert arena.refusal(Recharge(worker)) == ""


def test_energy_does_not_come_back_by_itself():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2), energy=1)
    arena.end_round()
    assert arena.energy(worker) == 1


def test_no_energy_is_wasted_on_a_full_piece():
    arena = Arena()
    assert arena.refusal(Recharge(arena.put("worker", 0, (10, 2)))) == "It is fully charged."


@pytest.mark.parametrize("at_table", [False, True])
def test_an_empty_stock_recharges_nothing(at_table):
    arena = Arena()
    arena.set_stock(0)
    worker = arena.put("worker", 0, (10, 2), energy=1)
    assert arena.refusal(Recharge(worker), at_table=at_table) == "Needs 1 more Energy."


def test_recharge_all_fills_the_pieces_that_are_half_spent():
    arena = Arena()
    arena.set_stock(0, energy=5)
    workers = [arena.put("worker", 0, (10, left), energy=left) for left in (0, 3, 4)]
    arena.play(RechargeAll())
    assert [arena.energy(worker) for worker in workers] == [6, 6, 4]
    assert arena.stock(0).energy == 3


def test_recharge_all_serves_the_emptiest_first_while_the_stock_lasts():
    arena = Arena()
    arena.set_stock(0, energy=1)
    worker = arena.put("worker", 0, (10, 0), energy=0)
    titan = arena.put("titan", 0, (10, 1), energy=2)
    arena.play(RechargeAll())
    assert (arena.energy(worker), arena.energy(titan), arena.stock(0).energy) == (0, 12, 0)


def test_recharge_all_belongs_to_the_tablet():
    arena = Arena()
    arena.put("worker", 0, (10, 0), energy=0)
    assert arena.refusal(RechargeAll(), at_table=True) == "Do that on your tablet."
