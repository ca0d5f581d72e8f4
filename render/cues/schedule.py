"""Gives cues their times, in order, however fast they come."""

from collections.abc import Sequence
from typing import NamedTuple

LONGEST_WAIT = 1.5
"""No cue starts later than this many seconds after it arrived."""

_FASTEST = 0.55


class Length(NamedTuple):
    """How long a cue lasts when there is no hurry, and how much of that the next one waits."""

    seconds: float
    holds: float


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

    def book(self, now: float, lengths: Sequence[Length]) -> list[Slot]:
        """Slots for the cues of one update, which are all hurried alike."""
        self._free_at = self.next_start(now)
        leisure = 1 - (self._free_at - now) / LONGEST_WAIT
        pace = leisure**3 * LONGEST_WAIT / max(sum(holds for _, holds in lengths), LONGEST_WAIT)
        slots = []
        for seconds, holds in lengths:
            slots.append(Slot(self._free_at, seconds * max(pace, _FASTEST)))
            self._free_at += holds * pace
        return slots
