"""The five maneuvers, moves between zones, and the actions that they take."""

import pytest

from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import GetReady, Guard, Release, Strike
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.scene import Actions
from tests.rpg.primo.arena import Arena

GIFT, STRIKE = Invoke("Gift"), Strike("Blunt blade")


def readiness(arena):
    return arena.contest(STRIKE, arena.foe).attack.check.bonus


def test_a_strike_takes_one_life_point_and_both_roll_their_signature():
    arena = Arena(numbers={"Mae": 3}, signature="Mae")
    foe = arena.add("Lucky", (3, 3), numbers={"Des": 2}, signature="Des")
    contest = arena.contest(STRIKE, foe)
    assert (contest.attack.check.bonus, contest.defenses[foe].check.bonus) == (3, 2)
    arena.do(STRIKE, foe)
    assert (foe.life, actions_left(arena.scene, arena.ada)) == (19, Actions(1, 0))


def test_getting_ready_twice_gives_four_and_release_then_eight():
    arena, found = Arena(), []
    assert arena.refusal(Release()) == "Release comes after getting ready twice."
    for deed in (GetReady(), GetReady(), None, Release()):
        arena.do(deed) if deed else arena.turn_of()
        found.append(readiness(arena))
    assert found == [2, 4, 4, 8]
    assert arena.refusal(Release()) == "Release comes after getting ready twice."
    assert arena.over_rounds(2, lambda: readiness(arena)) == [8, 8, 0]


def test_getting_ready_a_third_time_only_makes_it_last():
    arena = Arena()
    arena.do(GetReady())
    arena.do(GetReady())
    arena.turn_of()
    arena.do(GetReady())
    assert arena.over_rounds(2, lambda: readiness(arena)) == [4, 4, 0]


@pytest.mark.parametrize(("deed", "left"), [(STRIKE, 0), (Guard("parry"), 0), (GIFT, 2)])
def test_another_maneuver_ends_readiness_and_a_gift_does_not(deed, left):
    arena = Arena()
    arena.do(GetReady())
    arena.do(deed, arena.foe)
    assert readiness(arena) == left


def test_a_parry_takes_one_off_one_opponents_harm_until_the_next_turn():
    arena = Arena()
    fighters = [
        arena.add(name, (3, 3), gift=("Earth", "Manifestation", "Blunt blade")) for name in "AB"
    ]
    arena.do(Guard("parry"), fighters[0])
    arena.do(Guard("parry"), fighters[0])
    lost = []
    for each in fighters:
        arena.turn_of(each)
        arena.cast(arena.ada, by=each)
        lost.append(20 - arena.ada.life - sum(lost))
    arena.turn_of()
    assert (lost, arena.ada.having("parry")) == ([1, 2], [])


def test_a_dodge_gives_advantage_against_each_chosen_opponent_until_the_next_turn():
    arena = Arena()
    foes = [arena.foe, *arena.foes((3, 3), (1, 3))]
    for each in foes[:2]:
        arena.do(Guard("dodge"), each)

    def edges():
        return [arena.contest(GIFT, arena.ada, by=e).defenses[arena.ada].check.edge for e in foes]

    assert arena.over_rounds(1, edges) == [[1, 1, 0], [0, 0, 0]]


@pytest.mark.parametrize(("cell", "left"), [((7, 5), Actions(1, 0)), ((2, 6), Actions(0, 0))])
def test_a_move_takes_one_action_within_a_zone_and_two_to_the_next(cell, left):
    arena = Arena()
    arena.do(Move(cell))
    assert (arena.ada.cell, actions_left(arena.scene, arena.ada)) == (cell, left)


def test_a_move_goes_no_farther_than_the_next_zone_except_in_free_form():
    far = Move((2, 13))
    assert Arena().refusal(far) == "A move reaches the next zone, and Roof is farther."
    assert Arena(turns=False).refusal(far) == ""


def test_nobody_spends_actions_out_of_turn():
    arena = Arena()
    assert arena.refusal(GetReady(), by=arena.foe) == "It is not Foe's turn."
