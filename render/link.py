"""What the table needs from whoever starts it. Importing this loads no graphics."""

from typing import Protocol


class Link(Protocol):
    """The table's connection to the host. Each item is one encoded message."""

    def send(self, data: bytes) -> None: ...

    def receive(self) -> list[bytes]:
        """All that has arrived. It never blocks, and raises `EOFError` once the host is gone."""


class NoDisplay(Exception):
    """The table cannot open as it was asked to. The message says what to do about it."""
