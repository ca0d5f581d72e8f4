"""The time that has passed while a match was not paused."""

import asyncio


class Stopwatch:
    """Starts running when it is made."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._earlier = 0.0
        self._since: float | None = self._loop.time()

    @property
    def now(self) -> int:
        """Milliseconds."""
        return int(self._seconds() * 1000)

    def run(self, is_running: bool) -> None:
        self._earlier = self._seconds()
        self._since = self._loop.time() if is_running else None

    def _seconds(self) -> float:
        return self._earlier + (0 if self._since is None else self._loop.time() - self._since)
