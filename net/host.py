"""What the server needs of the program that it serves."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from ecs.match.screens.messages import Tap

Send: TypeAlias = Callable[[bytes], None]
"""Queues one encoded message for a client. It never waits, and never raises."""


class Screen(Protocol):
    """The host's end of one open tab."""

    def tap(self, tap: Tap) -> None:
        """Do what a tap asks and send the updates, or raise `Refused`."""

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
