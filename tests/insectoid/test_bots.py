"""What the bots make of small positions. Their strength is measured in `benchmarks/balance`."""

import pytest

from ecs import Dice
from systems.insectoid.missions import Mission
from systems.insectoid.pieces import Captive
from systems.insectoid.sections import distance, section_at
from tests.insectoid.arena import Arena


def play(arena, bot, rounds):
    """The bot plays seat 0, and the other seat passes."""
    match, last = arena.match, arena.match.round + rounds
    while match.round < last:
        if match.waiting_on() == [0]:
            match.submit(0, match.game.bots[bot](match.view(0), Dice()))
        else:
            match.submit(1, match.legal(1)[-1])


@pytest.mark.parametrize("bot", ["easy", "hard"])
def test_a_bot_takes_a_meteor_within_reach_and_spends_it(bot):
    arena = Arena(fog=False)
    arena.meteor((16, 7))
    play(arena, bot, 1)
    assert arena.tally(0).meteors == 1
    assert sum(unit.body.stars for unit in arena.scene(0).units(0)) == 1


@pytest.mark.parametrize("bot", ["easy", "hard"])
def test_a_bot_puts_a_depot_by_a_far_source_and_harvests_it(bot):
    arena = Arena(fog=False)
    arena.source("metal", (14, 7))
    play(arena, bot, 7)
    depots = [piece for piece in arena.scene(0).pieces(0) if piece.kind == "depot"]
    assert distance(depots[0].cell, (14, 7)) == 2
    assert arena.tally(0).harvest > 0


@pytest.mark.parametrize(
    "mission",
    [
        Mission(0, "build", "reactor", 1, "South"),
        Mission(0, "own", "spire", 1, "Center"),
        Mission(0, "own", "soldier", 1, "South"),
    ],
    ids=str,
)
def test_hard_pursues_a_mission_that_easy_ignores(mission):
    def fulfilled_by(bot):
        arena = Arena(fog=False)
        arena.set_stock(0, energy=40, metal=200, plasma=600)
        arena.add(mission)
        play(arena, bot, 8)
        return arena.tally(0).missions

    assert (fulfilled_by("hard"), fulfilled_by("easy")) == (1, 0)


def test_hard_captures_what_a_mission_wants_alive_and_kills_it_otherwise():
    def prey_after(*missions):
        arena = Arena(fog=False)
        for mission in missions:
            arena.add(mission)
        arena.put("soldier", 0, (10, 2))
        arena.put("soldier", 0, (10, 4))
        mite = arena.monster("mite", (10, 3))
        arena.match.submit(0, arena.match.game.bots["hard"](arena.match.view(0), Dice()))
        return mite in arena, arena.get(mite, Captive)

    assert prey_after(Mission(0, "capture", "mite", 1)) == (True, Captive(0))
    assert prey_after() == (False, None)


def test_hard_comes_home_to_fight_an_invader():
    arena = Arena(round=5, fog=False)
    guard, invader = arena.put("soldier", 0, (17, 3)), arena.put("worker", 1, (22, 3), energy=0)
    play(arena, "hard", 2)
    assert invader not in arena
    assert not section_at(arena[guard].cell)
