"""Turns the time on the wall into a match's time."""

import asyncio
from collections.abc import Callable

_TICK_MILLISECONDS = 1000


class Clock:
    """Counts only while a timer runs. It calls `on_tick` at the deadline, and once a second."""

    def __init__(self, on_tick: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_tick = on_tick
        self._counted_to: float | None = None
        self._resting_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_running(self) -> bool:
        return self._counted_to is not None

    def take(self) -> int:
        """The whole milliseconds since they were last taken."""
        if self._counted_to is None:
            return 0
        milliseconds = int((self._loop.time() - self._counted_to) * 1000)
        self._counted_to += milliseconds / 1000
        return milliseconds

    def rest(self) -> None:
        """Skip ticks for a second, so that a timer whose system fails is not retried at once."""
        self._resting_until = self._loop.time() + _TICK_MILLISECONDS / 1000

    def aim(self, remaining: int | None) -> None:
        """Run towards a deadline, so many milliseconds after the last `take`; with None, stop."""
        if self._alarm:
            self._alarm.cancel()
        if remaining is None:
            self._counted_to = None
            return
        if self._counted_to is None:
            self._counted_to = self._loop.time()
        due = self._counted_to + (min(remaining, _TICK_MILLISECONDS) + 1) / 1000
        self._alarm = self._loop.call_at(max(due, self._resting_until), self._on_tick)
