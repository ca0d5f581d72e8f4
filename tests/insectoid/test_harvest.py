"""I9: extracting and delivering. I3: exhausted sources. I4: the Radiant."""

import pytest

from systems.insectoid.building import Build
from systems.insectoid.features import Source
from systems.insectoid.harvest import Deliver, Extract
from systems.insectoid.pieces import Site
from systems.insectoid.rules import Amounts
from tests.insectoid.arena import CASTLE, Arena


@pytest.mark.parametrize(("goods", "load"), [("energy", 5), ("metal", 50), ("plasma", 50)])
def test_extracting_costs_one_e_and_gives_a_load_that_does_not_count_yet(goods, load):
    arena = Arena()
    arena.set_stock(0)
    worker, source = arena.put("worker", 0, (10, 2)), arena.source(goods, (10, 3), 200)
    arena.play(Extract(worker, source))
    assert (arena.energy(worker), arena[worker].hands.load.amount) == (5, load)
    assert arena.get(source, Source).reserve == 200 - load
    assert arena.stock(0) == Amounts()


@pytest.mark.parametrize(("cell", "can"), [((10, 3), True), ((9, 3), True), ((9, 2), False)])
def test_a_unit_extracts_on_the_source_or_beside_it(cell, can):
    arena = Arena()
    soldier, source = arena.put("soldier", 0, cell), arena.source("metal", (10, 3))
    assert (arena.refusal(Extract(soldier, source)) == "") is can


def test_a_unit_extracts_once_a_turn_and_with_empty_hands():
    arena = Arena()
    worker, source = arena.put("worker", 0, (10, 2)), arena.source("metal", (10, 3))
    depot = arena.put("depot", 0, (10, 1))
    arena.play(Extract(worker, source))
    assert arena.refusal(Extract(worker, source)) == "It is carrying something."
    arena.play(Deliver(worker, depot))
    assert arena.refusal(Extract(worker, source)) == "It has extracted this turn."
    arena.end_round()
    assert arena.refusal(Extract(worker, source)) == ""


@pytest.mark.parametrize(("goods", "load"), [("energy", 5), ("metal", 50), ("plasma", 50)])
def test_the_castle_takes_every_load_for_one_e(goods, load):
    arena = Arena()
    arena.set_stock(0)
    worker = arena.put("worker", 0, (24, 7), carrying=goods)
    arena.play(Deliver(worker, arena.at(CASTLE)))
    assert arena.stock(0) == Amounts(**{goods: load})
    assert (arena.energy(worker), arena[worker].hands.load) == (5, None)


@pytest.mark.parametrize(
    ("goods", "refusal"),
    [("metal", ""), ("plasma", ""), ("energy", "Only the Castle takes Energy.")],
)
def test_a_depot_takes_metal_and_plasma_but_no_energy(goods, refusal):
    arena = Arena()
    worker, depot = arena.put("worker", 0, (10, 2), carrying=goods), arena.put("depot", 0, (10, 1))
    assert arena.refusal(Deliver(worker, depot)) == refusal


def test_no_load_goes_to_a_rivals_depot_a_site_a_distant_depot_or_another_building():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 2), carrying="metal")
    places = [
        arena.put("depot", 1, (10, 1)),
        arena.put("depot", 0, (10, 3), Site(0, 6)),
        arena.put("depot", 0, (12, 2)),
        arena.put("hatchery", 0, (9, 2)),
    ]
    assert {arena.refusal(Deliver(worker, place)) for place in places} == {"You can't do that now."}


def test_the_last_load_is_what_is_left_and_the_source_becomes_standard_ground():
    arena = Arena()
    worker, source = arena.put("worker", 0, (10, 2)), arena.source("metal", (10, 3), 30)
    assert arena.refusal(Build(worker, "wall", (10, 3))) == "Nothing can be built there."
    arena.play(Extract(worker, source))
    assert arena[worker].hands.load.amount == 30
    assert source not in arena
    assert arena.refusal(Build(worker, "wall", (10, 3))) == ""


def test_what_a_radiant_gives_reaches_the_stock_at_once():
    arena = Arena()
    arena.set_stock(0)
    worker = arena.put("worker", 0, (10, 12))
    radiant = arena.source("energy", (10, 13), 20, radiant=True)
    arena.play(Extract(worker, radiant))
    assert (arena.stock(0).energy, arena[worker].hands.load) == (5, None)
    assert (arena.get(radiant, Source).reserve, arena.tally(0).harvest) == (15, 1)
