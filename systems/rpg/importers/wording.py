"""How an import words what it has read."""

from collections.abc import Iterable

from ecs import plain_text, quoted

LONGEST_NAME = 40
_MOST_NAMED = 8


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def named(name: str) -> str:
    """A name from a file, which may hold anything, made fit for a message."""
    return quoted(plain_text(name[:1000]))


def all_named(names: Iterable[str]) -> str:
    unique = list(dict.fromkeys(names))
    more = len(unique) - _MOST_NAMED
    return ", ".join(map(named, unique[:_MOST_NAMED])) + f" and {more:,} more" * (more > 0)
