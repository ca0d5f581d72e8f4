"""Tells what a sheet is about, and leaves other games' sheets and lists alone."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from ecs import BadFile, Header, TableRow
from systems.rpg.importers.sheets.columns import SHARED_COLUMNS, STATISTICS
from systems.rpg.importers.sheets.creatures import CREATURE_COLUMNS, ENEMY_WORDS, NPC_WORDS
from systems.rpg.importers.sheets.items import ITEM_COLUMNS, ITEM_WORDS

Subject: TypeAlias = Literal["items", "npcs", "enemies"]

_WORDS: dict[Subject, str] = {"enemies": ENEMY_WORDS, "npcs": NPC_WORDS, "items": ITEM_WORDS}
ANY_HEADER = Header(
    {
        "name": f"name|nome|({'|'.join(_WORDS.values())})( ?name)?",
        **SHARED_COLUMNS,
        **ITEM_COLUMNS,
        **CREATURE_COLUMNS,
    },
    needed=["name"],
    least=2,
)
NAMELESS_HEADER = Header({name: name.lower() for name in (*STATISTICS, "Dmg")}, needed=(), least=2)
"""Such a sheet must not pass for a list of words."""
_OF_OTHER_GAMES = re.compile(r"(question|answer|word)s?\b", re.IGNORECASE)
_SURE_COLUMNS = 4


def subject_of(rows: Sequence[TableRow], title: str, file_name: str) -> Subject | None:
    """By the heading of its names, else by its other columns, else by what it is called."""
    start = ANY_HEADER.find(rows)
    if start is None or not _is_header(rows, start):
        return None
    names = ANY_HEADER.names(rows[start])
    headings = [cell for cell, name in zip(rows[start].cells, names, strict=True) if name == "name"]
    said = [_subject_in(heading) for heading in headings]
    if all(said) or said[0]:  # After a Name, an Item or a Weapon is something carried.
        return next((each for each in said if each != "items"), None) or said[0]
    called = _subject_in(title) or _subject_in(file_name)
    creatures: Subject = "enemies" if called == "enemies" else "npcs"
    for_items = len(ITEM_COLUMNS.keys() & names)
    for_creatures = len(CREATURE_COLUMNS.keys() & names) + len(said[1:]) + ("Hp" in names)
    if "slot" in names or (called == "items" and "role" not in names):
        return "items"
    if called or for_creatures > for_items:
        return creatures
    if for_items > for_creatures:
        return "items"
    raise BadFile("It may be items or Npcs. Head its first column Item, or Npc.")


def _is_header(rows: Sequence[TableRow], start: int) -> bool:
    """A list of words, several to a line, may well have "name" and "light" on one of them."""
    cells, names = rows[start].cells, set(ANY_HEADER.names(rows[start])) - {""}
    if any(map(_OF_OTHER_GAMES.match, cells)) or len(names) < min(_SURE_COLUMNS, len(cells) / 3):
        return False
    if len(names) >= _SURE_COLUMNS or any(cell.title() in STATISTICS for cell in cells):
        return True
    is_first = all(sum(map(bool, row.cells)) < len(cells) for row in rows[:start])
    below = [cell for row in rows[start + 1 :] for cell in row.cells if cell]
    is_all_known = len(names) == len(cells)
    return is_first and bool(below) and (is_all_known or not all(map(str.isalpha, below)))


def _subject_in(label: str) -> Subject | None:
    words = re.findall(r"[^\W\d_]+", label.casefold().replace("name", " "))
    return next(
        (each for each, form in _WORDS.items() if any(re.fullmatch(form, word) for word in words)),
        None,
    )
