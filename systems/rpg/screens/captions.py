"""The name under a pawn: all of it where there is room, and else the word that tells most."""

from collections.abc import Collection
from functools import lru_cache
from textwrap import wrap

from ecs import Cell
from systems.rpg.records import Role

_LONGEST_LINE = 11
_SHORT_LINE = 7
_TITLES = frozenset((
    "the", "old", "young", "little", "big", "sir", "lady", "lord", "king", "queen", "captain",
    "doctor", "dr", "dr.", "brother", "sister", "father", "mother", "master", "widow",
))  # fmt: skip


def caption(name: str, role: Role, cell: Cell, taken: Collection[Cell]) -> str:
    """It would cover the face of a pawn just below, so there a copy has only its number."""
    row, column = cell
    if (row + 1, column) in taken:
        return _parted(name)[1]
    if (row + 1, column - 1) in taken or (row + 1, column + 1) in taken:
        return _one_word(name, role)
    gap = next((n for n in (1, 2) if (row, column - n) in taken or (row, column + n) in taken), 3)
    lines = _lines(name)
    has_room = gap > 2 or (gap == 2 and all(len(line) <= _SHORT_LINE for line in lines))
    return "\n".join(lines) if has_room and len(lines) <= 2 else _one_word(name, role)


@lru_cache(1024)
def _lines(name: str) -> list[str]:
    return wrap(name, _LONGEST_LINE, break_long_words=False)


def _parted(name: str) -> tuple[list[str], str]:
    """Its words, and a copy's number."""
    *words, last = name.split()
    return (words, last) if words and last.isdigit() else ([*words, last], "")


def _one_word(name: str, role: Role) -> str:
    """What an enemy is, or what anyone else is called. A copy keeps its number."""
    words, number = _parted(name)
    if "of" in words[1:]:
        words = words[: words.index("of", 1)]
    if role != "enemy":
        words = [word for word in words if word.casefold() not in _TITLES][:1] or words
    return f"{words[-1][0].upper()}{words[-1][1:]} {number}".strip()
