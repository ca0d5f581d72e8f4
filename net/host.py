"""What the server needs of the program that it serves."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeAlias

from ecs.match.screens.messages import Tap
from ecs.match.screens.uploads import Uploaded

Send: TypeAlias = Callable[[bytes], None]
"""Queues one encoded message for a client. It never waits, and never raises."""


@dataclass(frozen=True, slots=True)
class Site:
    """Where a node is. With no `tab`, it may be on any of a person's."""

    layer: str
    path: str
    tab: str = ""


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a file of at most `limit` bytes may go. `take` gives warnings, or raises `Refused`."""

    limit: int
    take: Callable[[Uploaded], Awaitable[Sequence[str]]]


class Screen(Protocol):
    """The host's end of one open tab."""

    def tap(self, tap: Tap) -> None:
        """Do what a tap asks and send the updates, or raise `Refused`."""

    async def picture(self, stamp: str) -> bytes:
        """The file of a cutout that this screen is shown, or else nothing."""

    def close(self) -> None:
        """The tab has gone."""


class Host(Protocol):
    """Knows who may come in, and what they see."""

    def knows(self, token: str) -> bool:
        """Whether this token was given out here."""

    def admit(self, code: str) -> str | None:
        """A new token, if `code` is the join code."""

    def connect(self, token: str, send: Send, tab: str = "") -> Screen:
        """Open a screen for the holder of a known token, and send all of it."""

    def slot(self, token: str, site: Site) -> Slot:
        """The `Upload` node that a known token's holder is shown there, or raise `Refused`."""

    async def export(self, token: str, site: Site, file: Path) -> str:
        """Fill `file` for the `Download` node shown there, and name it; or raise `Refused`."""

    async def picture(self, token: str, stamp: str) -> bytes:
        """The file of a cutout that a known token's holder is shown, or else nothing."""
