"""I14: placing a site, and finishing it."""

import pytest

from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build, Work
from systems.insectoid.land import OBSTACLE
from systems.insectoid.pieces import Site
from systems.insectoid.production import Produce
from tests.insectoid.arena import Arena

NOT_THERE = "Nothing can be built there."


def site_of(kind, friction=0, builder="worker"):
    arena = Arena()
    arena.set_stock(0, metal=1000, plasma=1000)
    arena.shape({(10, 3): friction})
    unit = arena.put(builder, 0, (10, 2))
    arena.play(Build(unit, kind, (10, 3)))
    return arena, unit, arena.at((10, 3))


@pytest.mark.parametrize(
    ("kind", "metal", "work", "hp", "energy"),
    [
        ("hatchery", 150, 10, 25, 12),
        ("forge", 250, 16, 30, 12),
        ("depot", 100, 6, 20, 0),
        ("reactor", 200, 12, 15, 0),
        ("spire", 150, 10, 20, 9),
        ("wall", 30, 3, 20, 0),
    ],
)
def test_a_building_costs_its_metal_and_its_bf_and_stands_whole_and_charged(
    kind, metal, work, hp, energy
):
    arena, unit, site = site_of(kind)
    assert (arena.stock(0).metal, arena.energy(unit)) == (1000 - metal, 6)
    assert arena[site].site == Site(0, work)
    for cell in [(9, 3), (11, 3), (10, 4)]:
        if arena[site].site:
            arena.play(Work(arena.put("borer", 0, cell), site))
    assert (arena[site].site, arena[site].hp, arena.energy(site)) == (None, hp, energy)


@pytest.mark.parametrize(
    ("kind", "friction", "work"),
    [("hatchery", 5, 15), ("depot", 1, 7), ("wall", 10, 6), ("forge", 3, 21), ("depot", -4, 6)],
)
def test_friction_adds_to_the_work_rounded_up_and_digging_takes_none_off(kind, friction, work):
    arena, _, site = site_of(kind, friction)
    assert arena[site].site.needed == work


@pytest.mark.parametrize(("builder", "share"), [("worker", 4), ("borer", 6), ("scout", 1)])
def test_a_unit_pays_its_build_into_a_site_once_a_turn(builder, share):
    arena, unit, site = site_of("forge", builder=builder)
    before = arena.energy(unit)
    arena.play(Work(unit, site))
    assert (arena[site].site.paid, before - arena.energy(unit)) == (share, share)
    assert arena.refusal(Work(unit, site)) == "It has worked on a site this turn."


def test_the_last_share_pays_only_what_is_left():
    arena, worker, site = site_of("depot")
    arena.play(Work(worker, site))
    arena.end_round()
    arena.play(Work(worker, site))
    assert (arena[site].site, arena.energy(worker)) == (None, 0)


def test_only_its_owners_adjacent_units_work_on_a_site():
    arena, _, site = site_of("depot")
    assert arena.refusal(Work(arena.put("worker", 0, (9, 4)), site)) == "You can't do that now."
    arena.end_turn()
    assert arena.refusal(Work(arena.put("worker", 1, (9, 3)), site)) == "You can't do that now."


def test_a_site_does_nothing_yet():
    arena, _, site = site_of("hatchery")
    assert arena.refusal(Produce(site, "borer")) == "You can't do that now."
    arena, _, site = site_of("reactor")
    arena.end_round()
    assert arena.stock(0).energy == 2


def test_a_site_has_half_the_hp_and_no_defence_and_keeps_its_wounds():
    arena, worker, site = site_of("wall")
    arena.end_turn()
    arena.play(Attack(arena.put("soldier", 1, (10, 4)), site))
    assert arena[site].hp == 5
    arena.end_turn()
    arena.play(Work(worker, site))
    assert arena[site].hp == 15


@pytest.mark.parametrize("at_table", [False, True])
def test_a_site_needs_its_metal(at_table):
    arena = Arena()
    arena.set_stock(0, metal=90)
    build = Build(arena.put("worker", 0, (10, 2)), "depot", (10, 3))
    assert arena.refusal(build, at_table=at_table) == "Needs 10 more Metal."


def test_nothing_is_built_on_a_crag_on_a_piece_from_afar_or_in_anothers_home():
    """I3, I14."""
    arena = Arena(round=5)
    arena.shape({(5, 27): OBSTACLE})
    arena.put("scout", 0, (5, 29))
    worker = arena.put("worker", 0, (5, 28))
    for cell in [(5, 27), (5, 29), (7, 28), (4, 28)]:
        assert arena.refusal(Build(worker, "wall", cell)) == NOT_THERE


def test_nothing_is_built_on_or_beside_the_meteor():
    arena = Arena()
    arena.meteor((10, 4))
    beside, apart = arena.put("worker", 0, (9, 4)), arena.put("worker", 0, (10, 2))
    assert arena.refusal(Build(beside, "wall", (10, 4))) == NOT_THERE
    assert arena.refusal(Build(apart, "wall", (10, 3))) == NOT_THERE
    assert arena.refusal(Build(beside, "wall", (9, 3))) == ""


def test_nobody_builds_a_second_castle():
    arena = Arena()
    arena.set_stock(0, metal=1000)
    build = Build(arena.put("worker", 0, (10, 2)), "castle", (10, 3))
    assert arena.refusal(build) == "You can't do that now."
