"""Powers, flows and custom tools, with the source's worked examples."""

from collections import Counter

import pytest

from systems.rpg.primo.catalogue import load_catalogue, named
from systems.rpg.primo.checks import degree_of
from systems.rpg.primo.gifts import Invocation, readiness_bonus
from systems.rpg.primo.workshop import value_of

CATALOGUE = load_catalogue()

# The amount with one flow and with three, the delay, and the turns.
POWERS = {
    "Manifestation": (2, 4, 0, 1), "Invocation": (1, 3, 0, 2), "Alteration": (3, 5, 1, 1),
    "Tension": (3, 5, 0, 1), "Punishment": (3, 5, 0, 1), "Remedy": (3, 5, 0, 1),
    "Recover": (1, 3, 0, 2), "Cure": (2, 6, 1, 1), "Martyrdom": (2, 4, 0, 1),
    "Fortress": (1, 3, 0, 2), "Instability": (2, 6, 0, 3), "Repulsion": (1, 3, 0, 2),
    "Slumber": (2, 6, 0, 2), "Camouflage": (1, 3, 0, 2), "Meta-transportation": (1, 3, 0, 2),
    "Psycho-physicality": (2, 6, 0, 2), "Agility": (2, 6, 0, 2), "Substance": (2, 6, 0, 2),
    "Protection": (1, 3, 0, 1), "Summoning": (1, 3, 0, 3),
}  # fmt: skip


def gift(power, *flows):
    configured, *reserve = (named(CATALOGUE.flows, name) for name in flows)
    return Invocation(named(CATALOGUE.powers, power), configured, tuple(reserve))


def test_the_catalogue_has_the_sources_flows_powers_areas_tools_and_conditions():
    assert set(Counter(flow.category for flow in CATALOGUE.flows).values()) == {5}
    assert [power.name for power in CATALOGUE.powers] == list(POWERS)
    assert Counter(map(CATALOGUE.is_tech, CATALOGUE.tools)) == {False: 18, True: 10}
    assert (len(CATALOGUE.flows), len(CATALOGUE.areas), len(CATALOGUE.conditions)) == (20, 12, 11)
    conditions = {"", *(condition.name for condition in CATALOGUE.conditions)}
    assert {power.primary.condition for power in CATALOGUE.powers} <= conditions


@pytest.mark.parametrize("name", POWERS)
def test_a_powers_numbers_at_one_flow_and_at_three(name):
    one, three = gift(name, "Fire"), gift(name, "Fire", "Spirit", "Void")
    amounts = [each.amount(2, ["Destabilized"]) for each in (one, three)]
    assert (*amounts, one.power.primary.delay, one.power.primary.turns) == POWERS[name]


@pytest.mark.parametrize(
    ("name", "life", "amount"),
    [
        ("Punishment", 5, 1),
        ("Remedy", 1, 0),
        ("Recover", 3, 1),
        ("Recover", 4, 0),
        ("Instability", 3, 0),
        ("Slumber", 3, 0),
    ],
)
def test_a_power_that_depends_on_its_target(name, life, amount):
    assert gift(name, "Fire").amount(life) == amount


def test_manifestation_does_three_with_fire_and_spirit_and_two_with_fire_at_thirteen_against_ten():
    assert gift("Manifestation", "Fire", "Spirit").amount(9) == 3
    assert (degree_of(13, 10), gift("Manifestation", "Fire").amount(9)) == ("full", 2)


def test_metal_empowered_with_water_counts_three_flows_takes_the_whole_turn_and_needs_hyperio():
    fist = gift("Invocation", "Metal", "Water")
    assert (fist.strength, fist.secondary_actions, fist.fault(hyperio=1)) == (3, 1, "")
    assert fist.fault(hyperio=0) == "Metal needs at least 1 hyperio."
    assert fist.fault(hyperio=0, free_flow="Metal") == ""


def test_with_aud_three_adrenaline_attacks_at_four_and_oil_with_discipline_at_six():
    lunge = gift("Manifestation", "Adrenaline")
    assert (3 + lunge.attack_bonus, lunge.amount(5)) == (4, 2)
    assert "two turns running" in lunge.fault(0, used_last_turn=True)
    assert 3 + gift("Instability", "Oil", "Discipline").attack_bonus == 6


def test_a_sidereal_flow_adds_three_only_when_it_is_the_configured_one():
    assert [gift("Cure", *flows).attack_bonus for flows in (["Void"], ["Fire", "Void"])] == [3, 2]


def test_two_elemental_flows_empower_for_one_action_and_no_name_comes_twice():
    reserves = ["Air", "Water"], ["Air", "Rage"], ["Air", "Water", "Earth"]
    assert [gift("Cure", "Fire", *each).secondary_actions for each in reserves] == [1, 2, 2]
    assert "same name" in gift("Cure", "Fire", "Fire").fault(0)


def test_getting_ready_twice_gives_four_and_releasing_then_eight():
    assert [readiness_bonus(times) for times in range(4)] == [0, 2, 4, 4]
    assert [readiness_bonus(times, is_released=True) for times in (1, 2)] == [2, 8]


@pytest.mark.parametrize(
    ("areas", "design", "value"),
    [
        (["Hand-to-hand"], {}, 1),
        (["Touch"], {"powers": 2, "more_defense": 4, "more_life": 2}, 5),
        (["Short distance", "Small area"], {}, 3),
        (["Long distance"], {"powers": 3, "drawbacks": 1}, 3),
    ],
)
def test_the_value_of_a_custom_tool(areas, design, value):
    assert value_of([named(CATALOGUE.areas, name) for name in areas], **design) == value
