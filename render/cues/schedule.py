"""Gives cues their times, in order, however fast they come."""

from typing import NamedTuple

LONGEST_WAIT = 0.8
"""No cue starts later than this many seconds after it arrived."""

_FASTEST = 0.55


class Slot(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def at(self, share: float) -> float:
        return self.start + self.seconds * share


class Schedule:
    """As a backlog grows, cues get shorter and then overlap, so that it stays short."""

    def __init__(self) -> None:
        self._free_at = float("-inf")

    def next_start(self, now: float) -> float:
        return max(self._free_at, now)

    def book(self, now: float, seconds: float, holds: float) -> Slot:
        """A slot for a cue that lasts `seconds`, of which `holds` should pass before the next."""
        start = self.next_start(now)
        leisure = 1 - (start - now) / LONGEST_WAIT
        self._free_at = min(start + holds * leisure, now + LONGEST_WAIT)
        return Slot(start, seconds * max(leisure, _FASTEST))
