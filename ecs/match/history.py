"""All that a match follows from: its setup, and its inputs."""

from collections.abc import Callable
from hashlib import blake2b
from typing import TypeAlias

import msgspec

from ecs.match.kinds import Row
from ecs.match.seats import Seat
from ecs.values import Value


class Setup(Value):
    """How a match began. `seed` is decimal, `options` is JSON, `rules` the game's fingerprint."""

    game: str
    seats: int
    seed: str
    options: str
    rules: str
    plugins: tuple[str, ...]
    source: str
    """A digest of the plug-ins' code. It explains a replay that differs, and forbids none."""
    carried: tuple[tuple[str, int, str], ...] = ()
    """The resources that the host brought along: each one's name, version and JSON."""


class Played(Value, tag="played"):
    """A command, by name and with its arguments in JSON, as the seat or the table sent it."""

    seat: Seat
    command: str
    arguments: str
    at_table: bool = False


class Waited(Value, tag="waited"):
    """Time passed, up to the moment when a timer ran out at the latest."""

    milliseconds: int


class Landed(Value, tag="landed"):
    """A real die answered the roll that a seat was asked for."""

    seat: Seat
    sides: int
    value: int


Input: TypeAlias = Played | Waited | Landed


class Step:
    """One input, and a mark of what it changed, by which a replay is verified.

    `changes` gives the rows that the input wrote. It is called only if the mark is needed, so a
    simulation that saves nothing encodes nothing.
    """

    __slots__ = ("_mark", "input")

    def __init__(self, input: Input, changes: str | Callable[[], list[Row]]) -> None:
        self.input = input
        self._mark = changes

    @property
    def mark(self) -> str:
        if not isinstance(self._mark, str):
            self._mark = digest_of(self._mark())[:16]
        return self._mark


def digest_of(rows: list[Row]) -> str:
    return blake2b(msgspec.msgpack.encode(rows), digest_size=16).hexdigest()
