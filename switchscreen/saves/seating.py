"""Who has each seat."""

from typing import NewType, TypeAlias

from ecs import Value

PersonId = NewType("PersonId", str)
"""A hash of a person's token, so that a save can be passed on without giving a seat away."""


class Occupant(Value):
    """A person, a bot, a bot that stands in for a person, or with no fields nobody."""

    person: PersonId | None = None
    name: str = ""
    bot: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.person or self.bot)


Seating: TypeAlias = tuple[Occupant, ...]
