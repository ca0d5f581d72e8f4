"""How the lobby offers a game's options."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Setting:
    """One field of the options, with a label for each value that can be chosen.

    If the field is a tuple, any number of the values can be.
    """

    field: str
    title: str
    choices: Mapping[str | int | bool, str]
    help: str = ""
