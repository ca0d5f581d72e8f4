"""What a campaign of Primo Contatto starts with."""

import re
from pathlib import Path

import pytest

from systems.rpg.atlas import plan_fault
from systems.rpg.fields import art_fault, record_fault
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.records import Condition
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.builds import newcomer_faults, unknown_in
from systems.rpg.primo.ruleset import Primo
from systems.rpg.primo.tables import FOLDER, tables
from systems.rpg.records import Creature, Item

RULES = Primo()
ADVENTURE = RULES.adventure()
RECORDS = [*RULES.basics(), *ADVENTURE.records]
BOOK = Book(RECORDS)
CREATURES = [each for each in RECORDS if isinstance(each, Creature)]
SOURCE = Path(__file__).parents[4] / "shared" / "sources" / "primo-contatto.txt"


def test_every_record_and_map_would_pass_the_editor_under_a_name_of_its_own():
    faults = [record_fault(each, RULES) for each in RECORDS] + list(
        map(plan_fault, ADVENTURE.plans)
    )
    faults += [
        art_fault(art) for kinds in tables().antagonists.kinds.values() for art in kinds.values()
    ]
    assert list(filter(None, faults)) == []
    assert len({(type(each), each.name) for each in RECORDS}) == len(RECORDS)


def test_whatever_is_named_exists():
    items, creatures = (
        {e.name for e in RECORDS if isinstance(e, kind)} for kind in (Item, Creature)
    )
    assert [name for each in CREATURES if each.build for name in unknown_in(each.build, BOOK)] == []
    assert {name for each in CREATURES for name in each.inventory} <= items
    for plan in ADVENTURE.plans:
        assert {name for prop in plan.props for name in (prop.item, *prop.holds)} <= items
        assert {pawn.creature for pawn in plan.pawns} <= creatures
        assert len(plan.zones) > 1
        assert not any(BOOK.has(Condition, zone.property) for zone in plan.zones)


def test_the_ready_heroes_are_legal_and_cover_each_origin_and_predisposition():
    builds = [each.build for each in CREATURES if each.role == "hero"]
    assert [list(newcomer_faults(each, BOOK, HouseRules())) for each in builds] == [[]] * 4
    assert {each.origin for each in builds} == set(tables().origins)
    assert {each.predisposition for each in builds} == set(tables().predispositions)


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.toml")), ids=lambda file: file.name)
def test_each_file_credits_diventi_and_shares_no_run_of_seven_words_with_the_book(file):
    text = file.read_text(encoding="utf-8")
    assert "Diventi" in text[:200] and "CC BY-SA 4.0" in text[:400]
    if not SOURCE.exists():
        pytest.skip("The book is not beside the checkout.")

    def runs(words):
        words = re.findall(r"[a-z]+", words.lower())
        return {" ".join(words[start : start + 7]) for start in range(len(words) - 6)}

    ours = set().union(*map(runs, re.findall(r'"""(?s:.*?)"""|".*?"', text)))
    assert ours & runs(SOURCE.read_text(encoding="utf-8")) == set()
