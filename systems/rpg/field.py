"""One field of a record, as editors draw it and as edits are checked."""

from dataclasses import dataclass
from typing import Literal

from systems.rpg.records import Record

LARGEST = 9999


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    title: str
    kind: Literal[
        "name", "word", "prose", "formula", "target formula", "tags", "lines",
        "number", "flag", "choice", "several", "pool", "art", "picture",
        "link", "links", "counts", "statistics", "bonuses", "pools", "properties",
        "details", "consequences",
    ]  # fmt: skip
    of: type[Record] | None = None
    """What a link, or the keys of counts, name."""
    folder: str = ""
    least: int = 0
    most: int = LARGEST
    """The bounds of a number, or of how many of several are chosen."""


NAME = Field("name", "Name", "name")
TEXT = Field("text", "Description", "prose")
THING = Field("art", "Picture", "art", folder="things")
