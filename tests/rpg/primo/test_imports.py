"""Maps, tools and antagonists from the Master's own files."""

import pytest

import switchscreen as ss
from switchscreen.imports.reading import read_file
from systems.rpg.atlas import Bring
from systems.rpg.places import Pawn
from systems.rpg.primo.characters import Gift
from systems.rpg.primo.records import Tool
from systems.rpg.records import Creature
from systems.rpg.things import Put
from tests.imports.bringing import workbook
from tests.rpg.importers.bringing import png
from tests.rpg.primo.saga import Saga

TOOLS = """\
Tool,Description,Areas,Powers,Requires,Worn as,Defense,Secret
Harpoon,Barbed.,"hand to hand, Short distance",2,aud,,,no
Shell plate,,Touch,,,Armour,10,
"""
ANTAGONISTS = """\
Antagonist;Life;Defense;Aud;Mae;Des;Gift 1;Gift 2;Tactic
Mud eel;6;9;+2;−1;0;Jolt: fire + tension + harpoon;Earth + Tension;Lurks.
"""


def read(data, name="file.csv"):
    file = ss.File(name, data.encode() if isinstance(data, str) else data)
    return read_file(file, ss.load_catalog().values())


def test_a_map_is_a_pack_for_primo_contatto_only_if_that_game_is_named():
    file, catalog = ss.File("dam.png", png(200, 100)), ss.load_catalog()
    choices = catalog.values(), [catalog["primo"]]
    assert [read_file(file, games).game.name for games in choices] == ["rpg", "primo"]


def test_a_row_becomes_a_tool_with_the_value_of_the_books_table():
    reading = read(TOOLS)
    assert (reading.game.name, reading.kind) == ("primo", "tools")
    harpoon, plate = reading.imported.content.tools
    areas = "Hand-to-hand", "Short distance"
    assert harpoon == Tool(
        "Harpoon", text="Barbed.", value=3, areas=areas, powers=2, requires="Aud"
    )
    assert (plate.worn_as, plate.defense, plate.is_secret) == ("armor", 10, True)


def test_a_row_becomes_an_antagonist_and_a_name_that_the_book_lacks_is_pointed_out():
    imported = read(ANTAGONISTS).imported
    [eel] = imported.content.creatures
    assert eel.statistics == {"Life": 6, "Defense": 9, "Aud": 2, "Mae": -1, "Des": 0}
    assert eel.build.gifts == (
        Gift("Jolt", "Fire", "Tension", "harpoon"),
        Gift("Earth tension", "Earth", "Tension", "Bare hands"),
    )
    assert imported.warnings == (
        "Not in the book, so plain unless the campaign has just that name: “harpoon”.",
    )


def test_a_workbook_of_both_takes_the_field():
    def add_tools(book):
        sheet = book.create_sheet("Tools")
        sheet.append(["Tool", "Area of effect"])
        sheet.append(["Harpoon", "Cone"])

    rows = (line.split(";") for line in ANTAGONISTS.splitlines())
    imported = read(workbook(*rows, change=add_tools)).imported
    assert (imported.summary, imported.warnings) == ("1 antagonist and 1 tool", ())
    saga = Saga()
    saga.do(Bring(imported.content))
    saga.do(Bring(read(TOOLS).imported.content))
    assert [tool.powers for tool in saga.all(Tool) if tool.name == "Harpoon"] == [2]
    saga.do(Put(saga.place, Pawn((2, 4)), saga.find("Mud eel")))
    assert saga.view().get(saga.find("Mud eel 1"), Creature).build.tools == ("Harpoon",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Tool,Areas\nNet,Sphere", "Row 2: its areas is “Sphere”. Write one of Touch,"),
        ("Tool,Areas,Powers\nNet,Cone,4", "Row 2: Powers that it supports: Use 1 to 3."),
        ("Tool,Areas,Value\nNet,,1", "Row 2: Areas of effect: Choose 1 to 2."),
        ("Antagonist,Life,Aud\nGhost,,1", "Row 2: it needs a Life of 1 or more."),
        ("Antagonist,Life,Aud,Gifts\nImp,1,1,Fire", "Row 2: the gift “Fire” should be like"),
    ],
)
def test_a_bad_row_is_named(text, message):
    with pytest.raises(ss.BadFile) as raised:
        read(text)
    assert str(raised.value).startswith(message)


def test_a_list_of_words_with_tool_and_area_in_it_stays_one():
    assert read("hammer, tool, area, nail\nsaw, drill, plane, vice").kind == "words"
