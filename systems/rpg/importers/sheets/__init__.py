"""Items and creatures from spreadsheets. A workbook may have sheets of both."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import msgspec

from ecs import BadFile, File, Header, Imported, Record, Remarks, Table, TableRow, quoted
from systems.rpg.importers.sheets.creatures import CREATURE_HEADER, read_creature
from systems.rpg.importers.sheets.items import ITEM_HEADER, read_item
from systems.rpg.importers.sheets.subjects import ANY_HEADER, NAMELESS_HEADER, Subject, subject_of
from systems.rpg.importers.wording import counted
from systems.rpg.plans import Imports
from systems.rpg.records import Creature, Item

R = TypeVar("R", Item, Creature)

MOST_RECORDS = 5_000
_PREVIEWED = 12
_SUM = re.compile(r"((grand |sub ?)?total[se]?|sum|average):?", re.IGNORECASE)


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
    remarks = Remarks()
    items: dict[str, Item] = {}
    creatures: dict[str, Creature] = {}
    for title, rows in sheets.items():
        match subjects.get(title):
            case None:
                remarks.warn("Skipped for want of a header", f"the sheet {quoted(title)}")
            case "items":
                _gather(items, ITEM_HEADER, rows, partial(read_item, remarks), remarks)
            case subject:
                read = partial(read_creature, remarks, "enemy" if subject == "enemies" else "npc")
                _gather(creatures, CREATURE_HEADER, rows, read, remarks)
    warnings = remarks.conclude()
    records: list[Creature | Item] = [*creatures.values(), *items.values()]
    if not records:
        raise BadFile("It has no rows under its header.")
    counts = (len(creatures), "Npc"), (len(items), "item")
    names = ", ".join(each.name for each in records[:_PREVIEWED])
    return Imported(
        Imports(items=tuple(items.values()), creatures=tuple(creatures.values())),
        " and ".join(counted(count, noun) for count, noun in counts if count),
        {"items": msgspec.to_builtins(records)},
        [names + ", …" * (len(records) > _PREVIEWED)],
        warnings,
    )


def _gather(
    kept: dict[str, R],
    header: Header,
    rows: Sequence[TableRow],
    read: Callable[[Record], R],
    remarks: Remarks,
) -> None:
    table = Table(header, {"": rows})
    if not table:
        raise BadFile("Its header is unclear. Head its first column Item, or Npc.")
    found = table.read(lambda row: None if _SUM.fullmatch(row["name"]) else read(row), remarks)
    for count, (place, record) in enumerate(found, len(kept)):
        if count == MOST_RECORDS:
            raise BadFile(f"It has over {MOST_RECORDS:,} items or Npcs. Split it up.")
        if record is None:
            remarks.warn("Skipped as a total", place)
            continue
        with remarks.at(place):
            earlier = kept.setdefault(record.name.casefold(), record)
            if earlier != record:
                raise BadFile(f"an earlier row is also named {quoted(record.name)}. Rename one.")
            if earlier is not record:
                remarks.warn("Skipped as a duplicate", place)
