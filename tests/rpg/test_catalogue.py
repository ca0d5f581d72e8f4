"""Making, renaming and deleting records, and bringing them from files."""

import pytest

import switchscreen as ss
from systems.rpg.atlas import Bring
from systems.rpg.campaign import Campaign
from systems.rpg.catalogue import Create, Delete, Revise
from systems.rpg.classic import CLASSIC
from systems.rpg.fields import record_fault
from systems.rpg.outlooks import Roster, Vista
from systems.rpg.places import Place, Prop
from systems.rpg.plans import Imports
from systems.rpg.records import (
    Consequence,
    Creature,
    Effect,
    Formula,
    Interaction,
    Item,
    Recipe,
    Skill,
)
from systems.rpg.store import RECORDS
from tests.rpg.tale import Tale


def test_the_starter_adventure_is_ready_to_play_and_all_of_it_can_be_edited():
    master = ss.new_match("rpg", seed=1).view(0)
    assert len(master.all(Place)) == 3
    assert all(place.art for place in master.all(Place).values())
    assert len(master.resource(Roster).faces) == 4
    assert master.resource(Vista).name
    rules = master.resource(Campaign).rules
    records = [record for kind in RECORDS for record in master.all(kind).values()]
    assert {type(record) for record in records} == set(CLASSIC.kinds)
    assert [fault for record in records if (fault := record_fault(record, rules))] == []


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (Item("Torch"), "There is a “Torch” already"),
        (Item(""), "Give it a name"),
        (Item("x" * 41), "at most 40"),
        (Item("Bell\a"), "plain text"),
        (Item("Axe", damage="1d6 +"), "Damage"),
        (Item("Axe", art="things/../../cover"), "no such picture"),
        (Item("Axe", bonuses={"Atk": 10**6}), "9,999"),
        (Skill("Far", range=61), "Range"),
        (Effect("Never", turns=0), "Turns"),
        (Creature("Debtor", inventory={"Torch": -1}), "Objects"),
        (Formula("Mine", "1"), "has its formulas"),
    ],
)
def test_a_faulty_record_is_refused_with_the_field_at_fault(record, reason):
    assert reason in Tale().refusal(Create(record))


def test_only_the_master_edits():
    tale = Tale()
    assert tale.refusal(Create(Item("Wish")), 1) == "Only the Master may do that."


def test_a_formula_keeps_its_name_and_cannot_be_deleted():
    tale = Tale()
    hit = tale.find("Hit", Formula)
    refusals = map(tale.refusal, (Revise(hit, Formula("Miss", "1")), Delete(hit)))
    assert list(refusals) == ["The rules know “Hit” by its name, so it stays."] * 2


def mentions(tale):
    rogue, rule = tale.get("Rogue"), tale.get("Dig", Interaction)
    return (
        (rogue.inventory, rogue.equipped, tale.get("Mould", Recipe).makes),
        (rule.tool, [each.name for each in rule.on_success]),
        [(prop.item, prop.holds) for prop in tale.all(Prop)],
    )


@pytest.fixture
def spade():
    tale = Tale(inventory={"Spade": 2}, equipped=("Spade",))
    tale.create(Item("Spade", slot="weapon", bonuses={"Atk": 1}))
    tale.create(Recipe("Mould", makes={"Spade": 1}))
    tale.create(Interaction("Dig", tool="Spade", on_success=(Consequence("use_up", name="Spade"),)))
    tale.put(Prop("Spade", (0, 0)))
    tale.put(Prop("Chest", (0, 1), {"Spade": 3}))
    return tale


def test_a_new_name_is_followed_everywhere(spade):
    spade.revise("Spade", Item, name="Trowel")
    assert mentions(spade) == (
        ({"Trowel": 2}, ("Trowel",), {"Trowel": 1}),
        ("Trowel", ["Trowel"]),
        [("Trowel", {}), ("Chest", {"Trowel": 3})],
    )
    assert spade.statistics("Rogue").values["Atk"] == 1


def test_a_deleted_record_is_dropped_everywhere_and_undo_brings_it_all_back(spade):
    before = mentions(spade)
    spade.do(Delete(spade.find("Spade", Item)))
    assert mentions(spade) == (({}, (), {}), ("", []), [("Chest", {})])
    spade.undo()
    assert mentions(spade)[:2] == before[:2]
    assert sorted(mentions(spade)[2], key=str) == sorted(before[2], key=str)


def test_an_imported_item_replaces_one_of_its_name_and_a_faulty_file_adds_nothing():
    tale = Tale()
    good = Imports(items=(Item("Torch", light=9), Item("Wick")), creatures=(Creature("Chandler"),))
    assert "Axe: Damage" in tale.refusal(
        Bring(good.but(items=(*good.items, Item("Axe", damage="?"))))
    )
    tale.do(Bring(good))
    assert [item.light for item in tale.all(Item) if item.name == "Torch"] == [9]
    assert tale.get("Chandler").role == "npc"


def test_a_record_that_only_shares_a_name_takes_no_rule_with_it():
    tale = Tale()
    rules = tale.all(Interaction)
    for record in (Skill("Break"), Item("Blessed"), Effect("Skeleton Key")):
        tale.do(Delete(tale.create(record)))
    assert tale.all(Interaction) == rules


def test_an_item_renamed_to_what_is_carried_already_adds_to_it():
    tale = Tale(inventory={"Gold Coin": 3, "Ducat": 4})
    tale.revise("Gold Coin", Item, name="Ducat")
    assert tale.get("Rogue").inventory == {"Ducat": 7}
