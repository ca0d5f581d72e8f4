"""Hyperio, its three styles, and the subsystems."""

import pytest

from systems.rpg.geometry import apart
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.resting import rest
from systems.rpg.primo.rules.scene import Actions
from systems.rpg.primo.rules.technology import Activate, Awaken, Distil
from systems.rpg.primo.tables import tables
from tests.rpg.primo.arena import Arena, conditions

GIFT = Invoke("Gift")


def test_a_flow_becomes_one_hyperio_for_a_secondary_action_up_to_three_and_returns_at_a_rest():
    arena = Arena(hyperio=2)
    arena.do(Distil("Air"))
    assert (arena.ada.hyperio, arena.scene.actions, "Air" in reserve_of(arena.ada)) == (
        3,
        Actions(0, 1),
        False,
    )
    assert arena.refusal(Distil("Water")) == "Your MTM is full."
    rest(arena.scene)
    assert (arena.ada.hyperio, "Air" in reserve_of(arena.ada)) == (2, True)


def test_rare_hyperio_is_not_made_from_flows():
    arena = Arena(house=HouseRules("rare"))
    assert arena.refusal(Distil("Air")) == "With rare hyperio, flows do not turn into it."


def test_narrative_hyperio_is_not_counted_and_the_master_wakes_technology():
    arena = Arena(tool="Mortar", flow="Metal", hyperio=0, house=HouseRules("narrative"))
    assert Awaken("Mortar").needs_the_master(Act(arena.scene, arena.ada))
    arena.do(Awaken("Mortar"))
    assert arena.refusal(GIFT, arena.foe) == ""


@pytest.mark.parametrize("name", tables().subsystems)
def test_a_subsystem_costs_one_hyperio_and_no_action_and_a_narrative_one_needs_the_master(name):
    arena, deed = Arena(subsystem=name), Activate(name, "Accelerated")
    arena.give(arena.ada, "Accelerated")
    targets = [arena.foe] if tables().subsystems[name].aimed else []
    told = {
        "Borrowed face",
        "Far lenses",
        "Seer stone",
        "Reading lenses",
        "Second skin",
        "Nano wall",
    }
    assert deed.needs_the_master(Act(arena.scene, arena.ada)) == (name in told)
    arena.do(deed, *targets)
    assert (arena.ada.hyperio, arena.scene.actions) == (0, Actions())
    assert arena.refusal(deed, *targets) == "That takes 1 hyperio, and you have 0."


def using(name, *held, **more):
    arena = Arena("Invocation", subsystem=name, **more)
    for condition in held:
        arena.give(arena.ada, condition)
    return arena


@pytest.mark.parametrize(
    ("name", "after"),
    [
        ("Chameleon suit", ["Immobilized", "Slowed", "Rejected", "Camouflaged"]),
        ("Thrusters", ["Rejected"]),
        ("Wing cloak", ["Rejected"]),
        ("Capacitor", ["Immobilized", "Slowed"]),
    ],
)
def test_what_it_does_to_its_users_conditions(name, after):
    arena = using(name, "Immobilized", "Slowed", "Rejected")
    arena.do(Activate(name))
    assert conditions(arena.ada) == after


@pytest.mark.parametrize("name", ["Capacitor", "Nanocell"])
def test_a_condition_does_not_forbid_its_own_cure(name):
    arena = using(name, "Incapacitated")
    arena.do(Activate(name, "Incapacitated"))
    assert conditions(arena.ada) == []


def test_a_mind_drone_gives_a_second_primary_action_in_this_turn():
    arena = using("Mind drone")
    arena.cast()
    arena.do(Activate("Mind drone"))
    arena.cast()
    assert (arena.foe.life, arena.over_rounds(1, lambda: conditions(arena.ada))) == (
        18,
        [["Enhanced"], []],
    )


@pytest.mark.parametrize("name", ["Clone", "Shield cube"])
@pytest.mark.parametrize("power", ["Tension", "Repulsion"])
def test_a_clone_or_a_cube_absorbs_one_attack_or_condition(name, power):
    arena = using(name)
    guarded = arena.ada if name == "Clone" else arena.ally()
    bullies = arena.foes((3, 3), (3, 1), gift=("Earth", power, "Blunt blade"))
    arena.do(Activate(name), *[guarded] * (name != "Clone"))
    unharmed = []
    for bully in bullies:
        arena.turn_of(bully)
        arena.cast(guarded, by=bully)
        unharmed.append((guarded.life, conditions(guarded)) == (20, []))
    assert unharmed == [True, False]


def test_a_life_antenna_finds_opponents_who_hide():
    arena = using("Life antenna", "Camouflaged")
    for condition in ("Invisible", "Camouflaged", "Slowed"):
        arena.give(arena.foe, condition)
    arena.do(Activate("Life antenna"))
    assert (conditions(arena.foe), conditions(arena.ada)) == (["Slowed"], ["Camouflaged"])


def test_a_first_aid_kit_closes_the_last_injury_only():
    arena = using("First aid kit", hyperio=2)
    for power in ("Manifestation", "Tension"):
        bully = arena.add(power, (3, 3), gift=("Earth", power, "Blunt blade"))
        arena.turn_of(bully)
        arena.cast(arena.ada, by=bully)
    for _ in range(2):
        arena.do(Activate("First aid kit"))
    assert arena.ada.life == 20 - 2


def test_ultrasound_stuns_someone_in_the_zone_for_their_next_turn():
    arena = using("Ultrasound")
    assert (
        arena.refusal(Activate("Ultrasound"), *arena.foes((2, 7))) == "It reaches only your zone."
    )
    arena.do(Activate("Ultrasound"), arena.foe)
    assert arena.over_rounds(1, lambda: conditions(arena.foe)) == [["Stunned"], []]


def test_a_nanocell_ends_a_bad_condition_or_doubles_a_good_one():
    arena = using("Nanocell", "Slowed", hyperio=2)
    arena.give(arena.ada, "Accelerated", until="turns", turns=2)
    assert arena.refusal(Activate("Nanocell")) == "Choose one of your conditions."
    for name in ("Slowed", "Accelerated"):
        arena.do(Activate("Nanocell", name))
    assert [(each.name, each.turns) for each in arena.ada.having("condition")] == [
        ("Accelerated", 4)
    ]


def test_with_a_laser_sight_the_next_attack_needs_no_roll():
    arena = using("Laser sight")
    arena.do(Activate("Laser sight"))
    assert (arena.cast(), arena.foe.life) == ([], 19)
    assert arena.contest(GIFT, arena.foe).attack is not None


def test_a_capacitor_drags_a_target_to_its_user():
    arena = using("Capacitor")
    [far] = arena.foes((7, 5))
    arena.do(Activate("Capacitor"), far)
    assert apart(far.cell, arena.ada.cell) == 1


def test_on_epinephrine_one_neither_falls_nor_is_incapacitated():
    arena = using("Epinephrine", life=2)
    arena.do(Activate("Epinephrine"))
    for power in ("Tension", "Slumber"):
        bully = arena.add(power, (3, 3), gift=("Earth", power, "Blunt blade"))
        arena.turn_of(bully)
        arena.cast(arena.ada, by=bully)
    assert (arena.ada.life, conditions(arena.ada)) == (1, [])


def test_smoke_makes_those_chosen_invisible_for_two_turns():
    arena = using("Smoke")
    pair = arena.ada, arena.ally()
    arena.do(Activate("Smoke"), *pair)
    assert arena.over_rounds(2, lambda: sum(map(arena.scene.is_untargetable, pair))) == [2, 2, 0]
