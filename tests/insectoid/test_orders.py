"""I9: standing orders run by themselves, refills included, until they are cancelled."""

import pytest

from systems.insectoid.building import Build
from systems.insectoid.land import OBSTACLE
from systems.insectoid.movement import Move
from systems.insectoid.orders import Assign, CallOff, Order
from systems.insectoid.pieces import Charge, Site
from systems.insectoid.sections import border, homes
from tests.insectoid.arena import Arena


def mine(reserve=1000, energy=0):
    """A Worker between a Depot and a source of Metal, with no step to take."""
    arena = Arena()
    arena.set_stock(0, energy=energy)
    arena.put("depot", 0, (10, 1))
    return arena, arena.put("worker", 0, (10, 2)), arena.source("metal", (10, 3), reserve)


def test_an_order_runs_when_it_is_given():
    arena, worker, source = mine()
    arena.play(Assign(worker, source))
    assert (arena.stock(0).metal, arena.energy(worker)) == (50, 4)


def test_an_order_runs_again_whenever_its_owner_ends_a_turn():
    arena, worker, source = mine()
    arena.play(Assign(worker, source))
    arena.end_round()
    assert arena.stock(0).metal == 50
    arena.end_turn()
    assert arena.stock(0).metal == 100
    arena.end_turn()
    assert arena.stock(0).metal == 100


def test_an_order_refills_its_unit_only_when_it_is_spent():
    arena, worker, source = mine()
    arena.play(Assign(worker, source))
    arena.end_round(3)
    assert (arena.energy(worker), arena.stock(0).energy) == (0, 6)
    arena.end_turn()
    assert (arena.energy(worker), arena.stock(0).energy, arena.stock(0).metal) == (4, 5, 200)


def test_a_harvester_walks_there_and_back():
    arena = Arena()
    arena.set_stock(0, energy=1)
    arena.put("depot", 0, (10, 0))
    worker, source = arena.put("worker", 0, (10, 1)), arena.source("plasma", (10, 5))
    arena.play(Assign(worker, source))
    # Three steps, the extraction and a laden step; a refill; two laden steps and the delivery.
    assert (arena.stock(0).plasma, arena.stock(0).energy) == (50, 0)
    assert (arena[worker].cell, arena.energy(worker)) == ((10, 3), 0)


def test_energy_is_carried_past_a_depot_to_the_castle():
    arena = Arena()
    arena.set_stock(0, energy=1)
    arena.put("depot", 0, (19, 5))
    arena.remove(*arena.pieces(0, "scout"))
    worker, source = arena.put("worker", 0, (20, 5)), arena.source("energy", (20, 4), 5)
    arena.play(Assign(worker, source))
    assert (arena.stock(0).energy, arena.tally(0).harvest) == (5, 1)


@pytest.mark.parametrize("gap", [(21, 2), (21, 6), (21, 10), (24, 11)])
@pytest.mark.parametrize("start", [(9, 8), (19, 0), (20, 7), (22, 17)])
def test_a_harvester_finds_the_one_gap_in_a_walled_home(start, gap):
    arena = Arena()
    arena.remove(*arena.pieces(0, "scout"))
    for cell in border(homes(2)[0]):
        if cell != gap:
            arena.put("wall", 0, cell)
    worker = arena.put("worker", 0, start, carrying="energy")
    arena.play(Assign(worker, arena.source("energy", (5, 0))))
    arena.end_round(7)
    assert arena.tally(0).harvest == 1


def test_a_unit_too_tired_for_its_next_step_is_refilled_whatever_it_has_left():
    arena = Arena()
    arena.shape({(9, 0): OBSTACLE, (11, 0): OBSTACLE, (10, 1): 10})
    arena.put("depot", 0, (10, 3))
    titan = arena.put("titan", 0, (10, 0), energy=5, carrying="metal")
    arena.play(Assign(titan, arena.source("metal", (15, 3))))
    assert arena.tally(0).harvest == 1


def test_no_energy_is_spent_on_a_unit_that_is_shut_in():
    arena = Arena()
    arena.set_stock(0, energy=1)
    arena.shape({(9, 0): OBSTACLE, (11, 0): OBSTACLE, (10, 1): OBSTACLE})
    worker = arena.put("worker", 0, (10, 0), energy=1)
    arena.play(Assign(worker, arena.source("metal", (15, 3))))
    assert arena.stock(0).energy == 1


def test_a_harvest_ends_when_the_source_is_spent_and_its_last_load_is_in():
    arena, worker, source = mine(reserve=80)
    arena.play(Assign(worker, source))
    arena.end_round()
    assert arena.get(worker, Order).goods == "metal"
    arena.end_round()
    assert (arena.stock(0).metal, arena.get(worker, Order)) == (80, None)


def test_an_order_to_work_lasts_until_the_building_stands():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2))
    arena.play(Build(worker, "hatchery", (10, 3)))
    site = arena.at((10, 3))
    arena.play(Assign(worker, site), at_table=True)
    arena.end_round(2)
    assert arena[site].site == Site(8, 10)
    arena.end_round()
    assert (arena[site].site, arena.get(worker, Order)) == (None, None)


def test_an_order_to_work_ends_with_its_site():
    arena = Arena()
    worker, site = arena.put("worker", 0, (10, 2)), arena.put("forge", 0, (10, 3), Site(0, 16))
    arena.play(Assign(worker, site))
    arena.remove(site)
    arena.end_round()
    assert arena.get(worker, Order) is None


def test_an_order_that_is_called_off_stops():
    arena, worker, source = mine()
    arena.play(Assign(worker, source), CallOff(worker))
    arena.end_round(2)
    assert arena.stock(0).metal == 50


def test_a_move_by_hand_ends_the_order():
    arena, worker, source = mine()
    arena.play(Assign(worker, source), Move(worker, (11, 2)))
    arena.end_round(2)
    assert (arena[worker].cell, arena.stock(0).metal) == ((11, 2), 50)


def test_no_order_leads_to_a_rivals_site_or_into_a_rivals_home():
    arena = Arena(round=5)
    scout = arena.put("scout", 0, (4, 28))
    for target in (arena.put("wall", 1, (6, 28), Site(0, 3)), arena.source("metal", (3, 28))):
        assert arena.refusal(Assign(scout, target)) == "Choose a source, or a site of yours."


def test_scarce_energy_goes_to_a_site_before_a_mine_and_only_the_owner_is_told():
    arena, miner, source = mine()
    arena.set_stock(0, metal=200)
    builder = arena.put("worker", 0, (15, 2))
    arena.play(Build(builder, "reactor", (15, 3)))
    site = arena.at((15, 3))
    arena.play(Assign(miner, source), Assign(builder, site))
    arena.end_round()
    arena.change(miner, Charge(0))
    arena.set_stock(0, energy=1)
    arena.end_turn()
    assert (arena.get(site, Site).paid, arena.energy(miner)) == (8, 0)
    told = ["1 standing order ran out of Energy." in arena.heard(viewer) for viewer in (0, 1, None)]
    assert told == [True, False, False]
