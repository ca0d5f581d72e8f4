"""How the lobby offers a game's options."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import TypeAlias

Choice: TypeAlias = str | int | bool


@dataclass(frozen=True, slots=True)
class Setting:
    """One field of the options, with a label for each value that can be chosen.

    If the field is a tuple, any number of the values can be.
    """

    field: str
    title: str
    choices: Mapping[Choice, str]
    help: str = ""

    def in_order(self, chosen: Container[object]) -> tuple[Choice, ...]:
        """Those of `chosen` that are offered, once each and as they are listed."""
        return tuple(choice for choice in self.choices if choice in chosen)
