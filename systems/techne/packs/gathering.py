"""What every pack goes through: duplicates and oversized items out, and a limit on the rest."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import TypeVar

from ecs import BadFile, Remarks, quoted

T = TypeVar("T")

MOST_ITEMS = 20_000
PREVIEWED = 5
_LEVELS = {"": 0, "any": 0, "easy": 1, "medium": 3, "hard": 5}


def gather(
    found: Iterable[tuple[str, T]],
    remarks: Remarks,
    identity: Callable[[T], Hashable],
    fits: Callable[[T], bool],
) -> tuple[T, ...]:
    """The items to keep, of those found at each place."""
    kept: dict[Hashable, T] = {}
    for place, item in found:
        if not fits(item):
            remarks.warn("Skipped as too long for a screen", place)
        elif identity(item) in kept:
            remarks.warn("Skipped as a duplicate", place)
        elif len(kept) == MOST_ITEMS:
            raise BadFile(f"A pack holds at most {MOST_ITEMS:,} items. Split the file up.")
        else:
            kept[identity(item)] = item
    return tuple(kept.values())


def read_level(written: str) -> int:
    """A level from a number or a difficulty, or raise `BadFile`."""
    with suppress(ValueError):
        if (number := float(written.replace(",", "."))) in (0, 1, 2, 3, 4, 5):
            return int(number)
    if written.lower() not in _LEVELS:
        raise BadFile(f"its level is {quoted(written)}. Write 1 to 5, easy, medium or hard.")
    return _LEVELS[written.lower()]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
