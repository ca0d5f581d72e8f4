"""Each power's primary effect, at one flow and at three: its numbers, its timing and its limits."""

import pytest

from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Strike
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.technology import Awaken
from tests.rpg.primo.arena import TWO_MORE, Arena, conditions

AT_ONE_AND_THREE = pytest.mark.parametrize(("flows", "n"), [((), 1), (TWO_MORE, 3)])
GIFT = Invoke("Gift")


@pytest.mark.parametrize(
    ("power", "one", "three"),
    [
        ("Manifestation", [2, 2, 2], [4, 4, 4]),
        ("Invocation", [1, 2, 2], [3, 6, 6]),
        ("Alteration", [0, 3, 3], [0, 5, 5]),
        ("Tension", [3, 3, 3], [5, 5, 5]),
        ("Punishment", [1, 1, 1], [1, 1, 1]),
        ("Martyrdom", [2, 2, 2], [4, 4, 4]),
    ],
)
def test_the_harm_done_at_once_and_by_the_invokers_next_two_turns(power, one, three):
    for flows, lost in (((), one), (TWO_MORE, three)):
        arena = Arena(power)
        arena.cast(flows=flows)
        assert arena.over_rounds(2, lambda arena=arena: 20 - arena.foe.life) == lost


@pytest.mark.parametrize(
    ("power", "one", "three"),
    [
        ("Remedy", [3, 3, 3], [5, 5, 5]),
        ("Recover", [1, 2, 2], [3, 6, 6]),
        ("Cure", [0, 2, 2], [0, 6, 6]),
        ("Martyrdom", [2, 2, 2], [4, 4, 4]),
    ],
)
def test_the_healing_done_at_once_and_by_the_invokers_next_two_turns(power, one, three):
    for flows, gained in (((), one), (TWO_MORE, three)):
        arena = Arena(power)
        patient = arena.ally(life=2)
        assert arena.cast(patient, flows=flows, heals=True) == []
        assert arena.over_rounds(2, lambda patient=patient: patient.life - 2) == gained


def test_a_delayed_effect_waits_for_its_invokers_turn_and_no_one_elses():
    arena = Arena("Alteration")
    arena.cast()
    arena.turn_of(arena.foe)
    assert arena.foe.life == 20


def test_a_delayed_effect_comes_although_its_invoker_has_fallen_and_at_once_if_the_fight_ends():
    fallen, ended = Arena("Alteration"), Arena("Alteration")
    for arena in (fallen, ended):
        arena.cast()
    fallen.ada.life = 0
    fallen.turn_of(fallen.foe)
    fallen.turn_of(fallen.foe)
    close_situation(ended.scene)
    assert (fallen.foe.life, ended.foe.life) == (17, 17)


@pytest.mark.parametrize("power", ["Manifestation", "Remedy"])
def test_it_cannot_be_used_on_two_turns_running(power):
    arena = Arena(power)
    arena.cast()
    refusals = arena.over_rounds(2, lambda: arena.refusal(GIFT, arena.foe))
    assert refusals[1:] == [f"{power} cannot be used on two turns running.", ""]


@pytest.mark.parametrize("power", ["Tension", "Martyrdom"])
def test_it_leaves_its_user_inhibited_for_their_next_turn_only(power):
    arena = Arena(power)
    arena.cast()
    assert arena.over_rounds(2, lambda: conditions(arena.ada)) == [[], ["Inhibited"], []]


@AT_ONE_AND_THREE
@pytest.mark.parametrize("condition", ["Destabilized", "Immobilized", "Incapacitated"])
def test_punishment_does_two_and_one_a_flow_to_the_hindered(condition, flows, n):
    arena = Arena("Punishment")
    arena.give(arena.foe, condition)
    arena.cast(flows=flows)
    assert arena.foe.life == 20 - (2 + n)


@pytest.mark.parametrize(
    ("power", "life", "after"),
    [("Remedy", 1, 1), ("Remedy", 0, 0), ("Remedy", 19, 20), ("Recover", 4, 4), ("Recover", 0, 1)],
)
def test_healing_has_its_limits(power, life, after):
    arena = Arena(power)
    patient = arena.ally(life=life)
    arena.cast(patient)
    assert patient.life == after


@AT_ONE_AND_THREE
def test_fortress_adds_life_past_the_maximum_for_two_turns(flows, n):
    arena = Arena("Fortress")
    arena.cast(arena.ada, flows=flows)
    assert arena.over_rounds(2, lambda: arena.ada.life_points) == [20 + n, 20 + n, 20]


def test_the_life_that_fortress_adds_is_lost_first():
    arena = Arena("Fortress")
    arena.cast(arena.ada, flows=TWO_MORE)
    arena.turn_of(arena.foe)
    arena.do(Strike(), arena.ada, by=arena.foe)
    assert (arena.ada.life, arena.ada.life_points) == (20, 22)


@AT_ONE_AND_THREE
@pytest.mark.parametrize(
    ("power", "condition", "turns"),
    [("Instability", "Destabilized", 3), ("Slumber", "Incapacitated", 2)],
)
def test_it_takes_targets_of_up_to_two_life_points_a_flow(power, condition, turns, flows, n):
    weak, strong = Arena(power), Arena(power)
    weak.foe.life, strong.foe.life = 2 * n, 2 * n + 1
    for arena in (weak, strong):
        arena.cast(flows=flows)
    assert weak.over_rounds(turns, lambda: conditions(weak.foe)) == [[condition]] * turns + [[]]
    assert conditions(strong.foe) == []


@AT_ONE_AND_THREE
@pytest.mark.parametrize(
    ("power", "condition"),
    [
        ("Repulsion", "Rejected"),
        ("Camouflage", "Camouflaged"),
        ("Meta-transportation", "Accelerated"),
    ],
)
def test_it_takes_one_target_a_flow_for_two_turns(power, condition, flows, n):
    arena = Arena(power)
    crowd = [arena.foe, *arena.foes((1, 2), (3, 2), (3, 3))]
    too_many = arena.refusal(GIFT.but(flows=flows), *crowd[: n + 1])
    assert too_many == f"Here you choose at most {n}."
    arena.cast(*crowd[:n], flows=flows)
    held = arena.over_rounds(2, lambda: [conditions(each) for each in crowd].count([condition]))
    assert held == [n, n, 0]


@AT_ONE_AND_THREE
@pytest.mark.parametrize(
    ("power", "name"), [("Psycho-physicality", "Aud"), ("Agility", "Mae"), ("Substance", "Des")]
)
def test_it_raises_a_characteristic_by_two_a_flow_for_two_turns(power, name, flows, n):
    arena = Arena(power)
    arena.cast(arena.ada, flows=flows)
    assert arena.over_rounds(2, lambda: arena.ada.number(name)) == [2 * n, 2 * n, 0]


@pytest.mark.parametrize(("shares", "raised"), [((), [3, 3]), ((5, 1), [5, 1])])
def test_a_boost_is_shared_out_among_its_targets(shares, raised):
    arena = Arena("Agility", "Kevlar bodice")
    pair = arena.ada, arena.ally()
    arena.do(Awaken("Kevlar bodice"))
    assert arena.refusal(GIFT.but(flows=TWO_MORE, shares=(6, 1)), *pair) == "There are 6 points."
    arena.cast(*pair, flows=TWO_MORE, shares=shares)
    assert [each.number("Mae") for each in pair] == raised


@AT_ONE_AND_THREE
def test_protection_turns_one_restricting_condition_away_from_one_target_a_flow(flows, n):
    arena = Arena("Protection")
    party = [arena.ada, arena.ally(), arena.ally((1, 2)), arena.ally((1, 1))]
    bully = arena.add("Bully", (3, 3), gift=("Earth", "Repulsion", "Blunt blade"))
    assert arena.refusal(GIFT.but(flows=flows), *party[: n + 1]) == f"Here you choose at most {n}."
    arena.cast(*party[:n], flows=flows)
    assert sum(len(each.having("ward")) for each in party) == n
    found = []
    for _ in range(2):
        arena.turn_of(bully)
        arena.cast(arena.ada, by=bully)
        found.append(conditions(arena.ada))
    assert found == [[], ["Rejected"]]


def test_protection_lifts_a_restricting_condition_that_is_there():
    arena = Arena("Protection")
    ally = arena.ally()
    arena.give(ally, "Immobilized")
    arena.cast(ally)
    assert (conditions(ally), ally.having("ward")) == ([], [])


@AT_ONE_AND_THREE
def test_a_summoned_double_has_a_spare_power_a_flow_with_the_gifts_tool_for_three_turns(flows, n):
    spare = "Tension", "Cure", "Slumber", "Agility"
    arena = Arena("Summoning", "Bare bow", powers=("Summoning", *spare))
    assert "at most" in arena.refusal(GIFT.but(flows=flows, powers=spare[: n + 1]))
    assert "in your reserve" in arena.refusal(GIFT.but(flows=flows, powers=("Summoning",)))
    arena.do(GIFT.but(flows=flows, powers=spare[:n]))
    double = list(arena.scene.bodies.values())[-1]
    assert [(g.flow, g.power, g.tool) for g in double.build.gifts] == [
        ("Fire", power, "Bare bow") for power in spare[:n]
    ]
    assert (double.life, double.was.seat, double.cell == arena.ada.cell) == (20, 1, False)
    assert arena.over_rounds(3, lambda: len(arena.scene.bodies)) == [3, 3, 3, 2]


def test_a_tie_halves_harm_to_no_less_than_one_and_the_turns_of_a_condition():
    lost = []
    for power in ("Tension", "Invocation", "Repulsion"):
        arena = Arena(power)
        arena.cast(faces=(9, 10))
        lost.append(20 - arena.foe.life)
    assert (lost, arena.foe.having("condition")[0].turns) == ([1, 1, 0], 1)


def test_a_miss_does_nothing_and_still_costs_the_action_and_the_flows():
    arena = Arena()
    arena.cast(flows=TWO_MORE, faces=(1, 20))
    assert (arena.foe.life, actions_left(arena.scene, arena.ada).primaries) == (20, 0)
    assert arena.refusal(Move((3, 2))).startswith("That takes 1 secondary, and there is no action")


def test_a_primary_effect_needs_turn_based_mode():
    arena = Arena(turns=False)
    assert arena.refusal(GIFT, arena.foe) == "A primary effect works only in turn-based mode."
