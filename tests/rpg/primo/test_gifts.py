"""Flows and empowering, with the source's worked examples."""

from collections import Counter

import pytest

from systems.rpg.primo.characters import Gift
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Tool
from systems.rpg.primo.rules.book import is_tech
from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.resting import rest
from systems.rpg.primo.rules.scene import Actions
from systems.rpg.primo.rules.workshop import value_of
from systems.rpg.primo.tables import tables
from tests.rpg.primo.arena import CATALOGUE, Arena

GIFT = Invoke("Gift")


def bonus(arena, deed=GIFT):
    return arena.contest(deed, arena.foe).attack.check.bonus


def test_the_catalogue_has_all_that_the_book_has():
    book = tables()
    assert set(Counter(flow.category for flow in CATALOGUE.flows).values()) == {5}
    assert Counter(map(is_tech, CATALOGUE.tools)) == {False: 18, True: 10}
    parts = CATALOGUE.flows, CATALOGUE.powers, book.areas, book.colours, book.chassis
    assert list(map(len, parts)) == [20, 20, 12, 19, 19]
    parts = book.subsystems, CATALOGUE.conditions, book.maneuvers, book.environment
    assert list(map(len, parts)) == [20, 11, 5, 20]


def test_manifestation_with_fire_and_spirit_takes_three_life_points():
    arena = Arena()
    arena.cast(flows=("Spirit",))
    assert arena.foe.life == 17


def test_manifestation_with_fire_alone_at_thirteen_against_defense_ten_takes_two():
    arena = Arena()
    hyperian = arena.add("Hyperian", (3, 3), numbers={"Defense": 10}, uses_score=True)
    arena.cast(hyperian, faces=[12])
    assert [line.text for line in arena.scene.lines] == [
        "Ada, attack: d20 (12) + Aud 0 + Fire 1 = 13.",
        "Hyperian does not roll.",
        "Hyperian loses 2 life points.",
    ]


def test_metal_empowered_with_water_counts_as_three_flows_and_takes_the_whole_turn():
    arena = Arena("Invocation", flow="Metal", hyperio=1)
    arena.cast(flows=("Water",))
    assert (arena.foe.life, arena.ada.hyperio) == (17, 1)
    assert actions_left(arena.scene, arena.ada) == Actions(0, 0)


@pytest.mark.parametrize("flow", ["Metal", "Fire"])
def test_a_technological_flow_needs_hyperio_in_a_gift_or_from_the_reserve(flow):
    arena = Arena(flow=flow, hyperio=0, flows=("Fire", "Metal"))
    deed = GIFT if flow == "Metal" else GIFT.but(flows=("Metal",))
    assert arena.refusal(deed, arena.foe) == "Metal needs at least 1 hyperio."


def test_with_aud_three_adrenaline_attacks_at_four_for_two_and_not_on_two_turns_running():
    arena = Arena(flow="Adrenaline", numbers={"Aud": 3})
    assert bonus(arena) == 4
    arena.cast()
    arena.turn_of()
    assert arena.foe.life == 18
    assert "two turns running" in arena.refusal(GIFT, arena.foe)


def test_with_aud_three_oil_and_discipline_attack_at_six():
    arena = Arena(flow="Oil", numbers={"Aud": 3}, flows=("Oil", "Discipline"))
    assert bonus(arena, GIFT.but(flows=("Discipline",))) == 6


def test_a_flow_with_several_characteristics_rolls_with_the_best():
    assert bonus(Arena(flow="Atom", numbers={"Aud": 5, "Mae": 1, "Des": 2})) == 2 + 2


def test_a_sidereal_flow_adds_three_only_when_it_is_the_configured_one():
    assert (bonus(Arena(flow="Light")), bonus(Arena(), GIFT.but(flows=("Void",)))) == (3, 2)


def test_a_printed_stat_block_stands_as_printed():
    shard = Gift("Gift", "Oil", "Instability", "Blunt blade", ("Discipline",), attack=9, amount=3)
    arena = Arena(numbers={"Aud": 3}, gifts=(shard,))
    casting = GIFT.casting(Act(arena.scene, arena.ada, [arena.foe]))
    assert (bonus(arena), casting.amount) == (9, 3)


@pytest.mark.parametrize(
    ("flows", "refusal"),
    [
        (("Water", "Air"), ""),
        (("Water", "Spirit"), "That takes 1 primary + 2 secondary"),
        (("Water", "Water"), "A gift cannot mix two flows of the same name."),
        (("Fire",), "A gift cannot mix two flows of the same name."),
        (("Atom",), "You have no such flow."),
    ],
)
def test_empowering_takes_an_action_a_flow_or_for_two_elemental_ones(flows, refusal):
    arena = Arena()
    found = arena.refusal(GIFT.but(flows=flows), arena.foe)
    assert found.startswith(refusal) and bool(found) == bool(refusal)


def test_a_flow_that_empowers_is_spent_until_a_rest_and_a_one_use_flow_for_good():
    arena = Arena("Invocation")
    arena.ada.effects.append(Lasting(arena.ada.entity, "flow", "Earth", until="ever"))
    arena.cast(flows=("Water", "Earth"))
    arena.turn_of()
    assert arena.refusal(GIFT.but(flows=("Water",)), arena.foe) == "Water is spent until a rest."
    rest(arena.scene)
    assert reserve_of(arena.ada) == ["Water", "Air", "Spirit", "Void"]


def test_a_defender_rolls_the_attacks_characteristic_or_with_the_same_flow_their_signature():
    arena = Arena()
    numbers = {"Aud": -1, "Des": 4}
    stranger, kindred = (
        arena.add(flow, (3, 3), numbers=numbers, signature="Des", flows=(flow,))
        for flow in ("Earth", "Fire")
    )
    defenses = [arena.contest(GIFT, each).defenses[each] for each in (stranger, kindred)]
    assert [each.check.bonus for each in defenses] == [-1, 4]


@pytest.mark.parametrize(
    ("design", "value"),
    [
        ({"areas": ("Hand-to-hand",)}, 1),
        ({"areas": ("Touch",), "powers": 2, "defense": 12, "life": 2}, 5),
        ({"areas": ("Short distance", "Small area")}, 3),
        ({"areas": ("Long distance",), "powers": 3, "requires": "Des"}, 3),
        ({"areas": ("Large area",), "weak_at": ("Large area",)}, 1),
        ({"areas": ("Chain",), "powers": 3, "fails_on": "allies", "reloads": True}, 1),
        ({"areas": ("Cone",), "reloads": True}, 0),
    ],
)
def test_the_value_of_a_custom_tool(design, value):
    assert value_of(Tool("Custom", **design)) == value
