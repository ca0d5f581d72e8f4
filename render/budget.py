"""How long a frame may spend on what the host has changed. The rest waits for the next frames.

Painting keeps each thing that it finishes: a measure, a picture, a widget's drawing. So it can be
broken off after any of them, and begun again later at little cost.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

SHARE = 0.25
"""Of a frame, fingers and draw calls included. The piece of work that overruns comes on top."""
PATIENCE_SECONDS = 0.1
"""Work that has waited so long is finished at once: a late screen is worse than a lost frame."""
_LEAST_SHARE = 0.06
_LONGEST_FRAME = 1 / 30


class OutOfTime(Exception):
    """Only `Budget.spending` catches it."""


class Budget:
    def __init__(self, share: float = SHARE, timer: Callable[[], float] = perf_counter) -> None:
        self._share = share
        self._timer = timer
        self._deadline = math.inf
        self._framed_at = self._spent = 0.0
        self._overheads = deque([0.0], maxlen=5)
        """What the last few frames took besides."""
        self._behind_since: float | None = None
        self._is_waived = False

    @staticmethod
    def unlimited() -> "Budget":
        return Budget(math.inf)

    @property
    def is_limited(self) -> bool:
        """Whether the work at hand may be broken off."""
        return self._deadline < math.inf and not self._is_waived

    def waive(self) -> None:
        """The next frame must be up to date, however long that takes."""
        self._is_waived = True

    def note(self, seconds: float) -> None:
        """Say how long all of the last frame's work took."""
        self._overheads.append(max(seconds - self._spent, 0))

    @contextmanager
    def spending(self, now: float) -> Iterator[None]:
        """One frame's work. The block may end early, at any `checkpoint`."""
        frame, self._framed_at = min(now - self._framed_at, _LONGEST_FRAME), now
        since = now if self._behind_since is None else self._behind_since
        start, overhead = self._timer(), sorted(self._overheads)[len(self._overheads) // 2]
        if frame > 0 and not self._is_waived and now - since < PATIENCE_SECONDS:
            self._deadline = start + max(frame * self._share - overhead, frame * _LEAST_SHARE)
        try:
            yield
            self._behind_since = None
        except OutOfTime:
            self._behind_since = since
        finally:
            self._deadline, self._is_waived = math.inf, False
            self._spent = self._timer() - start

    def checkpoint(self) -> None:
        """Some work has been done and kept. Stop here if the time is up."""
        if self.is_limited and self._timer() > self._deadline:
            raise OutOfTime

    def result_of(self, work: Future[T]) -> T:
        """Stop here until another thread has done some work, unless the frame must wait for it."""
        if self.is_limited and not work.done():
            raise OutOfTime
        return work.result()
