"""I24: six variables, each worth up to three points."""

import pytest

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Work
from systems.insectoid.capture import Capture
from systems.insectoid.carrying import PickUp
from systems.insectoid.features import Load
from systems.insectoid.harvest import Deliver
from systems.insectoid.missions import Mission
from systems.insectoid.movement import Move
from systems.insectoid.pieces import Hands, Site
from systems.insectoid.score import Chronicle
from systems.insectoid.skills import UseSkill
from tests.insectoid.arena import CASTLE, Arena

LEVELS = {
    "swarm": (7, 12, 17),
    "colony": (3, 6, 8),
    "harvest": (15, 35, 60),
    "war": (5, 11, 18),
    "meteors": (4, 9, 15),
}


@pytest.mark.parametrize("variable", LEVELS)
def test_each_threshold_gives_a_point_and_there_is_no_fourth(variable):
    arena = Arena()
    for level, threshold in enumerate(LEVELS[variable], 1):
        arena.set_tally(0, **{variable: threshold - 1})
        assert arena.score(0).points == level - 1
        arena.set_tally(0, **{variable: threshold})
        assert arena.score(0)[variable] == arena.score(0).points == level
    arena.set_tally(0, **{variable: 1000})
    assert (arena.score(0).points, arena.score(1).points) == (3, 0)


def test_each_mission_fulfilled_gives_a_point():
    arena = Arena()
    arena.add(Mission(0, "destroy", "monster", 2, progress=1))
    for done in (1, 2, 3):
        arena.add(Mission(0, "destroy", "den", 1, progress=1))
        assert arena.score(0).missions == done


def test_swarm_counts_the_units_alive_at_once_carried_ones_too():
    arena = Arena()
    arena.put("wall", 0, (12, 2))
    scout, worker = arena.put("scout", 0, (10, 2)), arena.put("worker", 0, (10, 3))
    arena.play(PickUp(scout, worker))
    arena.put("titan", 0, (14, 2))
    assert (arena.tally(0).swarm, arena.tally(1).swarm) == (6, 3)


def test_a_level_once_reached_is_kept():
    arena = Arena()
    extra = [arena.put("worker", 0, (10, column)) for column in range(LEVELS["swarm"][0] - 3)]
    arena.remove(*extra)
    assert (arena.tally(0).swarm, arena.score(0).swarm) == (3, 1)


def test_colony_counts_buildings_outside_the_home_two_of_a_kind_and_no_walls():
    arena = Arena()
    for column, kind in enumerate(["depot", "depot", "depot", "spire", "wall"]):
        arena.put(kind, 0, (10, column))
    arena.put("reactor", 0, (24, 3))
    assert arena.tally(0).colony == 3


def test_a_site_counts_once_it_is_finished():
    arena = Arena()
    site = arena.put("depot", 0, (10, 3), Site(5, 6), hp=10)
    assert arena.tally(0).colony == 0
    arena.play(Work(arena.put("worker", 0, (10, 2)), site))
    assert arena.tally(0).colony == 1


@pytest.mark.parametrize(("origin", "count"), [((10, 0), 1), ((25, 6), 0), ((0, 25), 1)])
def test_harvest_counts_loads_from_outside_ones_own_home(origin, count):
    arena = Arena()
    worker = arena.put("worker", 0, (24, 7))
    arena.change(worker, Hands(Load("metal", 50, origin)))
    arena.play(Deliver(worker, arena.at(CASTLE)))
    assert arena.tally(0).harvest == count


@pytest.mark.parametrize(
    ("kind", "side", "extras", "count"),
    [
        ("worker", 1, (), 1),
        ("depot", 1, (), 1),
        ("mite", -1, (), 1),
        ("wall", 1, (), 0),
        ("depot", 1, (Site(0, 6),), 0),
    ],
)
def test_war_counts_what_is_destroyed_but_for_walls_and_sites(kind, side, extras, count):
    arena = Arena()
    target = arena.put(kind, side, (10, 3), *extras, hp=1, energy=0)
    arena.play(Attack(arena.put("titan", 0, (10, 2)), target))
    assert (target in arena, arena.tally(0).war) == (False, count)


def test_war_does_not_count_ones_own_losses():
    arena = Arena()
    own = arena.put("worker", 0, (10, 1))
    arena.put("wall", 1, (10, 3))
    arena.play(UseSkill(arena.put("titan", 0, (10, 2)), (10, 2)))
    assert (own in arena, arena.tally(0).war, arena.tally(1).war) == (False, 0, 0)


def test_war_counts_an_enemy_once_however_often_it_is_beaten():
    arena = Arena()
    left, right = arena.put("soldier", 0, (10, 2)), arena.put("soldier", 0, (10, 4))
    prey = arena.put("worker", 1, (10, 3), energy=0)
    arena.play(Capture(prey), Move(left, (10, 1)), Move(right, (10, 5)))
    assert arena.tally(0).war == 1
    arena.play(Attack(arena.put("titan", 0, (9, 3)), prey))
    assert (prey in arena, arena.tally(0).war) == (False, 1)


def test_the_chronicle_keeps_the_points_after_each_round():
    arena = Arena()
    arena.end_round()
    arena.set_tally(1, war=LEVELS["war"][0])
    arena.end_round()
    assert arena.match.view(TABLE).resource(Chronicle).rounds == ((0, 0), (0, 0), (0, 1))
