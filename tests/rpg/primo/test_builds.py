"""Origins, worn tools, and the limits on a character."""

import pytest

from systems.rpg.primo.characters import Build, Gift, Mtm
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.joining import rolled_mtm
from systems.rpg.primo.rules.builds import newcomer_faults, numbers_of
from systems.rpg.primo.rules.resting import Configure, rest
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.technology import Distil
from systems.rpg.primo.tables import tables
from tests.rpg.primo.arena import BOOK, Arena, conditions

PALM = Gift("Burning palm", "Fire", "Manifestation", "Bare hands")
PLAIN = Build(
    "Aud", "Native", "elemental", "Fire", ("Fire", "Air"), ("Manifestation", "Cure"), (), (PALM,)
)


def numbers(**changes):
    return tuple(numbers_of(PLAIN.but(**changes), BOOK).values())[:5]


def faults(degree="Initial", **changes):
    return list(newcomer_faults(PLAIN.but(**changes), BOOK, HouseRules(degree=degree)))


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
    given = [
        numbers(origin=origin, flows=("Rage",), increases={"Rage": n})[:4]
        for n in range(len(choices))
    ]
    assert given == choices


def test_a_foreigner_has_one_more_in_the_signature_and_a_characteristic_stops_at_five():
    assert numbers(origin="Foreigner")[0] == 2
    assert numbers(origin="Post-human", flows=("Rage", "Spirit", "Discipline"))[:3] == (5, 0, -3)


def test_a_native_has_one_more_flow_and_a_hyperian_one_more_power():
    more = {
        "flows": ("Fire", "Air", "Life"),
        "powers": ("Manifestation", "Cure", "Slumber", "Tension"),
    }
    assert faults(**more) == ["At the Initial power degree you have at most 3 powers."]
    assert faults(origin="Hyperian", **more) == [
        "At the Initial power degree you have at most 2 flows."
    ]


@pytest.mark.parametrize(("origin", "hyperio"), [("Native", 1), ("Post-human", 2)])
def test_a_rest_restores_life_clears_bad_conditions_and_costs_hyperio_except_a_post_human(
    origin, hyperio
):
    arena = Arena(origin=origin, life=0, hyperio=2)
    arena.give(arena.ada, "Slowed", until="ever")
    arena.foe.life = 3
    rest(arena.scene)
    assert (arena.ada.life, conditions(arena.ada), arena.ada.hyperio) == (20, [], hyperio)
    assert arena.foe.life == 3


@pytest.mark.parametrize(
    ("tools", "defense", "life"),
    [
        (("Fabric armor",), 10, 6),
        (("Kevlar bodice",), 12, 7),
        (("Fabric armor", "Light shield"), 10, 7),
        (("Fabric armor", "Sidereal armor"), 12, 7),
        (("Light shield", "Ballistic shield"), 8, 6),
    ],
)
def test_armor_and_a_shield_add_up_but_two_of_a_kind_do_not(tools, defense, life):
    assert numbers(tools=tools)[3:] == (defense, life)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"tools": ("Bolas",)}, "at most 2 tool points"),
        ({"tools": ("Javelin-lance",)}, "Javelin-lance needs Aud +3"),
        ({"tools": ("Studded shield",)}, "Studded shield needs Mae +3"),
        ({"tools": ("Mystical rod",)}, "Mystical rod needs Des +3"),
        ({"signature_flow": "Void"}, "must be elemental"),
        ({"flows": ("Fire", "Air", "Air")}, "two flows of the same name"),
        ({"level": 2}, "begins their predisposition as talented"),
        ({"mtm": Mtm(subsystems=("Clone", "Smoke"))}, "at most 1 subsystems"),
        ({"gifts": (PALM.but(power="Slumber"),)}, "do not have the power Slumber"),
        ({"gifts": (PALM.but(tool="Bare bow"),)}, "You have no Bare bow"),
        ({"gifts": (PALM.but(attack=9),)}, "one flow, one power and one tool"),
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


@pytest.mark.parametrize(
    ("tool", "most"), [("Propeller", 1), ("Bulletstone", 2), ("Synthetic armor", 3)]
)
def test_a_tool_supports_one_two_or_three_powers(tool, most):
    flows = "Fire", "Air", "Life", "Water"
    gifts = tuple(PALM.but(flow=flow, tool=tool) for flow in flows)
    found = [
        faults("Medium", flows=flows, tools=(tool,), gifts=gifts[:n]) for n in (most, most + 1)
    ]
    assert found == [[], [f"{tool} supports no more powers."]]


def test_there_are_three_tools_and_a_flexible_one_on_a_firearm_counts_with_it():
    tools = "Saber-bayonet", "Bare bow", "Propeller"
    assert faults("Advanced", tools=(*tools, "Bolas")) == ["You can use at most 3 tools."]
    assert faults("Advanced", tools=(*tools, "Short rifle")) == []


def test_gifts_are_configured_after_a_rest_and_until_the_next_situation():
    arena = Arena(turns=False, stowed=("Bare bow",))
    change = Configure((Gift("Arrow", "Air", "Manifestation", "Bare bow"),), ("Bare bow",))
    assert arena.refusal(change) == "Gifts are configured at a rest."
    rest(arena.scene)
    assert arena.refusal(change.but(tools=())) == "You have no Bare bow in use."
    assert arena.refusal(change.but(tools=("Mortar",))) == "You do not have all of that."
    arena.do(change)
    assert (arena.ada.build.stowed, arena.ada.build.reserve[0]) == (("Blunt blade",), "Fire")
    close_situation(arena.scene)
    assert arena.refusal(change) == "Gifts are configured at a rest."


def test_a_flow_that_has_become_hyperio_goes_into_no_gift():
    arena = Arena(turns=False)
    rest(arena.scene)
    arena.do(Distil("Air"))
    change = Configure((Gift("Gust", "Air", "Manifestation", "Bare hands"),), ())
    assert arena.refusal(change) == "Air is spent until a rest."


def test_an_mtm_is_three_rolls_and_each_twenty_combines_one_more_colour_or_chassis():
    def rolled(*faces):
        left = list(faces)
        mtm = rolled_mtm(lambda _: left.pop(0), 1)
        assert left == []
        return mtm

    assert rolled(3, 19, 20) == Mtm(("Electric blue",), tables().chassis[-1:], ("Smoke",))
    combined = rolled(20, 1, 20, 5, 6, 20, 2, 3, 5)
    assert combined == Mtm(("Crimson", "Silver", "Copper"), tables().chassis[1:3], ("Clone",))
