"""What every source of touches offers."""

from typing import Protocol

from render.touch.events import Touch


class NoTouch(Exception):
    """A source cannot be used here. The message says why."""


class Source(Protocol):
    @property
    def name(self) -> str:
        """What people call it. Its calibration is kept under this name."""

    def poll(self, now: float) -> list[Touch]:
        """All that has happened since the last call, in the window's pixels. It never blocks."""

    def close(self) -> None: ...
