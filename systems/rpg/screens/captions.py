"""The name under a pawn: all of it where there is room, and else the word that tells most."""

from collections.abc import Collection
from functools import lru_cache
from textwrap import wrap

from ecs import Cell
from systems.rpg.records import Role

_LONGEST_LINE = 11
_TITLES = frozenset((
    "the", "old", "young", "little", "big", "sir", "lady", "lord", "king", "queen", "captain",
    "doctor", "dr", "dr.", "brother", "sister", "father", "mother", "master", "widow",
))  # fmt: skip


def caption(name: str, role: Role, cell: Cell, taken: Collection[Cell]) -> str:
    """A second line needs the cells above and below free, whichever way the map faces."""
    row, column = cell
    lines = _lines(name)
    has_room = len(lines) == 1 or (
        len(lines) == 2 and not any((row + step, column) in taken for step in (-1, 1))
    )
    is_flanked = any((row, column + step) in taken for step in (-1, 1))
    return "\n".join(lines) if has_room and not is_flanked else _one_word(name, role)


@lru_cache(1024)
def _lines(name: str) -> list[str]:
    return wrap(name, _LONGEST_LINE, break_long_words=False)


def _one_word(name: str, role: Role) -> str:
    """What an enemy is, or what anyone else is called. A copy keeps its number."""
    words = name.split()
    number = [words.pop()] if len(words) > 1 and words[-1].isdigit() else []
    if "of" in words[1:]:
        words = words[: words.index("of", 1)]
    if role != "enemy":
        words = [word for word in words if word.casefold() not in _TITLES][:1] or words
    return " ".join((words[-1].capitalize() if words[-1].islower() else words[-1], *number))
