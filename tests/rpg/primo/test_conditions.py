"""The eleven conditions."""

import pytest

from systems.rpg.primo.rules.environment import Improvise
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import GetReady, Strike
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.rolling import reckon
from tests.rpg.primo.arena import Arena, conditions

GIFT, STEP = Invoke("Gift"), Move((3, 2))


def with_condition(name, **fields):
    arena = Arena("Invocation")
    arena.give(arena.ada, name, **fields)
    return arena


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("Immobilized", [True, False, True, True]),
        ("Incapacitated", [False] * 4),
        ("Inhibited", [False, True, True, True]),
        ("Stunned", [False] * 4),
        ("Destabilized", [True] * 4),
    ],
)
def test_what_it_forbids_of_a_gift_a_move_a_maneuver_and_an_interaction(name, allowed):
    arena = with_condition(name)
    refusals = [
        arena.refusal(GIFT, arena.foe),
        *map(arena.refusal, (STEP, GetReady(), Improvise("Shout"))),
    ]
    assert [not each for each in refusals] == allowed
    assert all(each.startswith(f"{name}: you cannot") for each in refusals if each)


@pytest.mark.parametrize(
    ("name", "edges"), [("Destabilized", [-1, -1, -1]), ("Camouflaged", [0, 1, 1])]
)
def test_its_edge_on_ability_attack_and_defense_checks(name, edges):
    arena = with_condition(name)
    occasions = "ability", "attack", "defense"
    assert [reckon(arena.scene, arena.ada, each, ["Aud"]).check.edge for each in occasions] == edges


@pytest.mark.parametrize(
    ("name", "left"), [("Incapacitated", []), ("Camouflaged", []), ("Stunned", ["Stunned"])]
)
def test_whether_losing_life_ends_it(name, left):
    arena = Arena()
    arena.give(arena.foe, name)
    arena.cast()
    assert conditions(arena.foe) == left


def test_attacking_ends_camouflage_even_with_a_miss():
    arena = with_condition("Camouflaged")
    arena.cast(faces=(1, 1, 20))
    assert conditions(arena.ada) == []


def test_the_invisible_cannot_be_attacked_and_no_area_finds_them():
    arena = Arena(tool="Flask-device")
    [ghost] = arena.foes((2, 4))
    arena.give(ghost, "Invisible")
    assert arena.refusal(GIFT, ghost) == f"{ghost.name} is Invisible."
    assert list(arena.contest(GIFT, arena.foe).defenses) == [arena.foe]


@pytest.mark.parametrize("deed", [STEP, GetReady(), Improvise("Shout")])
def test_the_slowed_spend_their_primary_action_to_move_maneuver_or_interact(deed):
    arena = with_condition("Slowed")
    arena.do(deed)
    assert arena.refusal(GIFT, arena.foe) == "That takes 1 primary, and there is 1 secondary left."


def test_the_rejected_neither_attack_nor_approach_its_cause():
    arena = with_condition("Rejected", cause=2)
    [other] = arena.foes((1, 2))
    assert arena.refusal(Strike(), arena.foe) == "Rejected: you cannot attack Foe."
    assert arena.refusal(GIFT, other) == ""
    arena.do(Move((2, 0)))
    assert arena.refusal(Move((2, 1))) == "Rejected: you cannot go nearer to Foe."


def times(arena, deed, *targets):
    count = 0
    while not arena.refusal(deed, *targets):
        arena.do(deed, *targets)
        count += 1
    return count


@pytest.mark.parametrize(
    ("name", "gifts", "maneuvers"), [("Invisible", 1, 1), ("Accelerated", 1, 2), ("Enhanced", 2, 1)]
)
def test_the_actions_of_a_turn(name, gifts, maneuvers):
    arena = with_condition(name)
    assert (times(arena, GIFT, arena.foe), times(arena, GetReady())) == (gifts, maneuvers)


def test_the_unconscious_do_nothing_and_are_passed_over():
    arena = Arena()
    arena.foe.life = 2
    arena.cast()
    assert arena.refusal(STEP, by=arena.foe) == "Foe is unconscious."
    arena.turn_of()
    assert arena.scene.battle.round == 2
