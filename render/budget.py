"""How long a frame may spend on what the host has changed. The rest waits for the next frames.

Painting keeps each thing that it finishes: a measure, a picture, a widget's drawing. So it can be
broken off after any of them, and begun again later at little cost.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

SHARE = 0.18
"""Of a frame. Fingers, uploads and the last piece of work come on top."""
PATIENCE_SECONDS = 0.25
"""Work that has waited so long is finished at once."""
_LONGEST_FRAME = 1 / 30


class OutOfTime(Exception):
    """Only `Budget.spending` catches it."""


class Budget:
    def __init__(self, share: float = SHARE, timer: Callable[[], float] = perf_counter) -> None:
        self._share = share
        self._timer = timer
        self._deadline = math.inf
        self._framed_at = 0.0
        self._behind_since: float | None = None
        self._is_waived = False

    @staticmethod
    def unlimited() -> "Budget":
        return Budget(math.inf)

    def waive(self) -> None:
        """The next frame must be up to date, however long that takes."""
        self._is_waived = True

    @contextmanager
    def spending(self, now: float) -> Iterator[None]:
        """One frame's work. The block may end early, at any `checkpoint`."""
        frame, self._framed_at = min(now - self._framed_at, _LONGEST_FRAME), now
        since = now if self._behind_since is None else self._behind_since
        if frame > 0 and not self._is_waived and now - since < PATIENCE_SECONDS:
            self._deadline = self._timer() + frame * self._share
        try:
            yield
            self._behind_since = None
        except OutOfTime:
            self._behind_since = since
        finally:
            self._deadline, self._is_waived = math.inf, False

    def checkpoint(self) -> None:
        """Some work has been done and kept. Stop here if the time is up."""
        if self._deadline < math.inf and self._timer() > self._deadline and not self._is_waived:
            raise OutOfTime
