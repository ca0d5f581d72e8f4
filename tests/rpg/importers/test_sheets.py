"""Items and Npcs from spreadsheets."""

import pytest

from systems.rpg.records import Creature, Detail, Item
from tests.imports.bringing import HEADER, workbook
from tests.rpg.importers.bringing import imported, read, refusal, zipped

ITEMS = """\
Name,Description,Slot,Damage,Atk,Bonuses,Tags,Weight,Restores,Light,Details,Price
Épée,Thin.,Weapon,1d6 + Pwr/2,+2,"Def −1, 1 luck",Sword; Metal,3,,,3: Hollow. | Old.,9 gp
Tonic,,,,,,,0.5,Hp 10; Mp +2,2,,
"""
NPCS = """\
Our people

NPC;Role;HP;Sp;Attack;Lck;Skills;Inventory;Equipped;XP
Ada;Enemy.;12;4;3;-1;Slash, Parry;Ampoule x2, 3 Torch, Ampoule;Dagger;25
"""


def test_a_row_becomes_an_item():
    reading = read(ITEMS)
    assert reading.kind == "items"
    assert reading.imported.content.items == (
        Item(
            "Épée",
            text="Thin.",
            details=(Detail(0, "Old."), Detail(3, "Hollow.")),
            slot="weapon",
            bonuses={"Atk": 2, "Def": -1, "Lck": 1},
            tags=("Sword", "Metal"),
            properties={"Weight": 3},
            damage="1d6 + Pwr/2",
        ),
        Item("Tonic", properties={"Weight": 1}, restores={"Hp": 10, "Mp": 2}, light=2),
    )
    assert [each["name"] for each in reading.imported.report["items"]] == ["Épée", "Tonic"]
    assert reading.imported.warnings == (
        "Skipped as an unknown column: “Price”.",
        "Its weight was rounded up: row 3.",
    )


def test_a_row_becomes_a_creature():
    reading = read(NPCS.encode("utf-16"))
    assert reading.kind == "npcs"
    assert reading.imported.content.creatures == (
        Creature(
            "Ada",
            role="enemy",
            statistics={"Hp": 12, "Sp": 4, "Atk": 3, "Lck": -1},
            bounty=25,
            skills=("Slash", "Parry"),
            inventory={"Dagger": 1, "Ampoule": 3, "Torch": 3},
            equipped=("Dagger",),
        ),
    )


def test_a_workbook_may_have_sheets_of_both():
    def add_items(book):
        sheet = book.create_sheet("Items")
        sheet.append(["Name", "Notes"])
        sheet.append(["Rope", "Ten metres."])

    result = imported(workbook(["Monster", "Hp"], ["Rat", 3.0], change=add_items))
    assert result.summary == "1 Npc and 1 item"
    assert result.content.creatures == (Creature("Rat", role="enemy", statistics={"Hp": 3}),)


def test_a_creature_without_hp_is_not_born_dead():
    result = imported("Npc,Cra\nAda,3\n")
    assert result.content.creatures[0].statistics == {"Hp": 10, "Cra": 3}
    assert result.warnings == ("Given 10 Hp, for want of any: row 2.",)


def test_art_must_be_a_picture_that_we_ship():
    result = imported("Item,Art\nBag,Things/Sword\nBox,../logo\n")
    assert [each.art for each in result.content.items] == ["things/sword", Item("").art]
    assert "row 3" in result.warnings[0]


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("name,hp,atk\nRat,3,1\n", "a.csv", "npcs"),
        ("name,hp,atk,damage,skills\nRat,3,1,1d4,Bite\n", "a.csv", "npcs"),
        ("name,weapon,level\nRat,Fang,1\n", "a.csv", "npcs"),
        ("name,hp,slot\nRing,3,trinket\n", "a.csv", "items"),
        ("name,damage\nAxe,1d8\n", "a.csv", "items"),
        ("name,description\nRope,Long\n", "my_items.csv", "items"),
        ("Items\nItem,Weight\nRope,1\n", "a.csv", "items"),
        (f"{HEADER},name,type\nWhy?,A,B,C,D,1,x,y\n", "items.csv", "questions"),
        ("word,level,name\ncat,1,x\n", "items.csv", "words"),
        ("item\nname\nlight\n", "items.txt", "words"),
        ("cat,dog,owl\nname,light,tree\nsun,sea,sky\n", "a.txt", "words"),
        ("name,light,tree\nsun,sea,sky\n", "a.txt", "words"),
    ],
)
def test_each_sheet_goes_to_its_own_importer(text, name, kind):
    assert read(text, name).kind == kind


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,description\nRope,Long.\n", "Head its first column Item, or Npc."),
        ("Item,Damage\nAxe,1d8\nBow,1d6 + Pow\n", "Row 3: its damage is “1d6 + Pow”."),
        ("Item,Slot\nAxe,tail\n", "Row 2: its slot is “tail”."),
        ("Item,Bonuses\nAxe,Str +1\n", "Row 2: “Str”, in its bonuses, is none of Hp,"),
        (f"Item,Weight\n{'x' * 41},1\n", "has over 40 characters."),
        (f"Item,Text\nAxe,{'x ' * 501}\n", "has over 1,000 characters."),
        ("Npc,Hp\nAda,10000\n", "Row 2: its Hp is “10000”."),
        ("Npc,Hp\nAda,1.500\n", "Row 2: its Hp is “1.500”."),
        ("Npc,Hp\nAda,-1\n", "Row 2: its Hp is “-1”."),
        ("Npc,Hp\n,5\n", "Row 2: the name is missing."),
        ("Npc,Hp,Loot\nAda,5,Gem x0\n", "Row 2: its count of Gem is “0”."),
        ("Npc,Hp\nAda,5\nADA,6\n", "Row 3: an earlier row is also named “ADA”."),
        ("Role,Hp,Atk\nenemy,5,1\n", "It has statistics, but no names."),
        ("Npc,Hp\n", "no rows under its header"),
        ("Npc,Hp\n" + "".join(f"N{n},1\n" for n in range(5001)), "over 5,000"),
    ],
    ids=range(15),
)
def test_a_fault_stops_the_import_and_is_named(text, message):
    assert message in refusal(text)


def test_a_repeated_row_is_skipped():
    result = imported("Npc,Hp\nAda,5\nAda,5\n")
    assert (result.summary, result.warnings) == ("1 Npc", ("Skipped as a duplicate: row 3.",))


def test_a_row_of_totals_is_no_creature():
    result = imported("Npc,Hp\nAda,9000\nBen,9000\nTotal,18000\n")
    assert (result.summary, result.warnings) == ("2 Npcs", ("Skipped as a total: row 4.",))


@pytest.mark.parametrize("written", ["1200", "+1200.0", "1,200", "1 200", "1.20E+03"])
def test_a_number_may_be_written_as_spreadsheets_show_it(written):
    assert imported(f"Npc;Hp\nAda;{written}\n").content.creatures[0].statistics == {"Hp": 1200}


def test_a_workbook_cannot_declare_entities():
    book = zipped({"xl/workbook.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'.encode("utf-16")})
    assert "XML entities" in refusal(book)


def test_a_row_that_no_campaign_would_take_is_a_fault():
    assert refusal("Item,Range\nBow,9\nLongbow,150\n") == "Row 3: Range: Use 0 to 60."
