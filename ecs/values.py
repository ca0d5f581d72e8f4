"""The immutable values that a world is made of."""

from typing import Any, NewType, Self, TypeAlias, dataclass_transform

import msgspec

Entity = NewType("Entity", int)
"""Names a thing in a world. A field of this type is translated for each viewer."""

Cell: TypeAlias = tuple[int, int]
"""A place on a grid, as (row, column)."""


@dataclass_transform(frozen_default=True)
class Value(msgspec.Struct, frozen=True):
    """A frozen, slotted record that is compared by its fields. Declare it like a dataclass."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return msgspec.structs.replace(self, **changes)


class Component(Value):
    """One fact about an entity. It is never changed in place, only replaced."""


class Resource(Component):
    """A fact about the whole world, of which there is at most one."""


class Event(Value):
    """Something that happened during one input. Later systems and screens react to it."""
