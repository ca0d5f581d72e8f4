"""Who has each seat."""

from typing import NewType, TypeAlias

from ecs import Value

PersonId = NewType("PersonId", str)
"""A hash of a person's token, so that a save can be passed on without giving a seat away."""


class Occupant(Value):
    """A person, a bot, a bot that stands in for a person, or nobody.

    A seat that was given up, or exported, keeps its `name`.
    """

    person: PersonId | None = None
    name: str = ""
    bot: str = ""
    pin: str = ""
    """The Master's PIN, salted and hashed."""

    @property
    def is_empty(self) -> bool:
        return not (self.person or self.bot)

    @property
    def is_fresh(self) -> bool:
        """Empty, and never held: so it has nobody's secrets."""
        return self.is_empty and not self.name


Seating: TypeAlias = tuple[Occupant, ...]

MASTER = 0
"""The seat of the Master, in a game that has one."""
