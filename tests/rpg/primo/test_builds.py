"""Origins, tools and the limits on a character."""

import pytest

from systems.rpg.primo.builds import EXPERT, MASTER, Build, Gift, faults_of, numbers_of
from systems.rpg.primo.catalogue import load_catalogue

CATALOGUE = load_catalogue()
INITIAL, _, ADVANCED = CATALOGUE.degrees
PALM = Gift("Burning palm", "Fire", "Manifestation", "Bare hands")
PLAIN = Build(
    "Aud", "Native", "elemental", "Fire", ("Fire", "Air"), ("Manifestation", "Cure"), (), (PALM,)
)


def numbers(**changes):
    return tuple(numbers_of(PLAIN.but(**changes), CATALOGUE).values())


def faults(degree=INITIAL, **changes):
    return faults_of(PLAIN.but(**changes), CATALOGUE, degree)


def test_one_starts_with_one_in_the_signature_defense_eight_and_five_life_points():
    assert (numbers(), faults(), PLAIN.reserve) == ((1, 0, 0, 8, 5), [], ["Air"])


@pytest.mark.parametrize(
    ("origin", "choices"),
    [
        ("Native", [(2, 0, -1, 8), (1, 1, -1, 8), (1, 0, 2, 8)]),
        ("Foreigner", [(3, 0, 0, 8), (2, 1, 0, 8), (2, 0, 1, 8)]),
        ("Hyperian", [(2, 0, 0, 7), (1, 0, 1, 7), (1, 1, 0, 7), (1, 0, 0, 10)]),
        ("Post-human", [(3, 0, -1, 8), (1, -1, 2, 8), (0, 2, 0, 8)]),
    ],
)
def test_what_a_psychic_flow_gives_each_origin(origin, choices):
    given = [numbers(origin=origin, increases=(each,))[:4] for each in range(len(choices))]
    assert given == choices


def test_a_characteristic_stops_at_five_and_a_psychic_master_adds_two():
    assert numbers(origin="Post-human", increases=(0, 0, 0))[0] == 5
    assert numbers(predisposition="psychic", level=MASTER)[0] == 3


def test_armor_and_a_shield_add_up_but_two_of_a_kind_do_not():
    assert numbers(tools=("Fabric armor", "Light shield"))[3:] == (10, 7)
    assert numbers(tools=("Fabric armor", "Sidereal armor"))[3:] == (12, 7)
    assert numbers(tools=("Light shield", "Ballistic shield"))[3:] == (8, 6)


def test_a_native_has_one_more_flow_and_a_hyperian_one_more_power():
    more = {
        "flows": ("Fire", "Air", "Life"),
        "powers": ("Manifestation", "Cure", "Slumber", "Tension"),
    }
    assert faults(**more) == ["At this power degree you have at most 3 powers."]
    assert faults(origin="Hyperian", **more) == ["At this power degree you have at most 2 flows."]


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"flows": ("Fire", "Rage")}, "Each psychic flow gives"),
        ({"tools": ("Bolas",)}, "at most 2 tool points"),
        ({"tools": ("Javelin-lance",)}, "Javelin-lance needs Aud +3"),
        ({"signature_flow": "Void"}, "must be elemental"),
        ({"gifts": (PALM.but(power="Slumber"),)}, "do not have the power Slumber"),
        ({"gifts": (PALM.but(tool="Bare bow"),)}, "You have no Bare bow"),
        ({"gifts": (PALM, PALM.but(flow="Air"))}, "Bare hands supports no more"),
        (
            {"gifts": (PALM, PALM.but(tool="Propeller")), "tools": ("Propeller",)},
            "no Fire to spare",
        ),
    ],
)
def test_an_illegal_build_is_told_the_rule(changes, rule):
    [fault] = faults(**changes)
    assert rule in fault


def test_there_are_three_tools_and_a_bayonet_on_a_firearm_counts_with_it():
    tools = "Saber-bayonet", "Bare bow", "Propeller"
    assert faults(ADVANCED, tools=(*tools, "Bolas")) == ["You can use at most 3 tools."]
    assert faults(ADVANCED, tools=(*tools, "Short rifle")) == []


def test_an_elemental_experts_hands_and_a_psychic_experts_signature_flow_hold_two_gifts():
    assert faults(level=EXPERT, gifts=(PALM, PALM.but(flow="Air"))) == []
    rage = PALM.but(flow="Rage")
    psychic = {
        "predisposition": "psychic",
        "signature_flow": "Rage",
        "flows": ("Rage",),
        "increases": (0,),
    }
    assert (
        faults(
            level=EXPERT, tools=("Propeller",), gifts=(rage, rage.but(tool="Propeller")), **psychic
        )
        == []
    )
