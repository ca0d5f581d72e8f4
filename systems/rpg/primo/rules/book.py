"""A campaign's flows, powers, tools and conditions, by name."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from systems.rpg.primo.records import Condition, Flow, Power, Tool
from systems.rpg.primo.tables import tables
from systems.rpg.store import Source

Entry: TypeAlias = Flow | Power | Tool | Condition
E = TypeVar("E", Flow, Power, Tool, Condition)


class Book:
    """A name that it lacks gives a plain entry, so that a deleted record stops no game."""

    def __init__(self, entries: Iterable[object]) -> None:
        self.entries = [each for each in entries if isinstance(each, Entry)]
        self._index = {(type(each), each.name): each for each in self.entries}

    @classmethod
    def of(cls, source: Source, *more: Entry) -> "Book":
        kinds = Flow, Power, Tool, Condition
        return cls([*(each for kind in kinds for each in source.all(kind).values()), *more])

    def has(self, kind: type[Entry], name: str) -> bool:
        return (kind, name) in self._index

    def get(self, kind: type[E], name: str) -> E:
        found = self._index.get((kind, name))
        return found if isinstance(found, kind) else kind(name)

    def all(self, kind: type[E]) -> list[E]:
        return [each for each in self._index.values() if isinstance(each, kind)]


def is_tech(tool: Tool) -> bool:
    return any(tables().areas[area].is_tech for area in tool.areas)
