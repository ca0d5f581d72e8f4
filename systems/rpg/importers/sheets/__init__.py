"""Classic's items and creatures, from spreadsheets. A workbook may have sheets of both."""

from collections.abc import Mapping, Sequence
from functools import partial

from ecs import BadFile, File, Imported, TableRow
from systems.rpg.classic import CLASSIC
from systems.rpg.importers.sheets.creatures import CREATURE_HEADER, read_creature
from systems.rpg.importers.sheets.gathering import Gathering
from systems.rpg.importers.sheets.items import ITEM_HEADER, read_item
from systems.rpg.importers.sheets.subjects import ANY_HEADER, NAMELESS_HEADER, Subject, subject_of
from systems.rpg.plans import Imports
from systems.rpg.records import Creature, Item


def read_items(file: File) -> Imported[Imports] | None:
    sheets, subjects = _sheets(file)
    return _read(sheets, subjects) if set(subjects.values()) == {"items"} else None


def read_npcs(file: File) -> Imported[Imports] | None:
    sheets, subjects = _sheets(file)
    if not subjects and file.table(NAMELESS_HEADER):
        raise BadFile("It has statistics, but no names. Head its first column Item, or Npc.")
    return _read(sheets, subjects) if set(subjects.values()) - {"items"} else None


def _sheets(file: File) -> tuple[Mapping[str, Sequence[TableRow]], dict[str, Subject]]:
    table = file.table(ANY_HEADER)
    sheets = table.sheets if table else {}
    subjects = {title: subject_of(rows, title, file.stem) for title, rows in sheets.items()}
    return sheets, {title: subject for title, subject in subjects.items() if subject}


def _read(
    sheets: Mapping[str, Sequence[TableRow]], subjects: Mapping[str, Subject]
) -> Imported[Imports]:
    gathering = Gathering(CLASSIC)
    items: dict[str, Item] = {}
    creatures: dict[str, Creature] = {}
    for title, rows in sheets.items():
        subject = subjects.get(title)
        if subject is None:
            gathering.skip(title)
        elif (ITEM_HEADER if subject == "items" else CREATURE_HEADER).find(rows) is None:
            raise BadFile("Its header is unclear. Head its first column Item, or Npc.")
        elif subject == "items":
            gathering.add(items, ITEM_HEADER, rows, read_item)
        else:
            read = partial(read_creature, usual_role="enemy" if subject == "enemies" else "npc")
            gathering.add(creatures, CREATURE_HEADER, rows, read)
    content = Imports(items=tuple(items.values()), creatures=tuple(creatures.values()))
    return gathering.conclude(content, "Npc")
