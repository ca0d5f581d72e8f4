"""Ctrl-C and SIGTERM, as a cancellation that the program tidies up after."""

import asyncio
import signal
from collections.abc import Coroutine
from types import FrameType
from typing import Any


class Stop:
    """Runs the program's main task, and remembers whether it was ended from outside."""

    def __init__(self) -> None:
        self.is_terminated = False
        """Whether SIGTERM came: the computer is shutting down, say."""
        self._has_come = False

    def run(self, main: Coroutine[Any, Any, None]) -> None:
        asyncio.run(self._watch(main))

    async def _watch(self, main: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(main)

        def stop(number: int, _: FrameType | None) -> None:
            if not self._has_come:
                self._has_come, self.is_terminated = True, number == signal.SIGTERM
                task.get_loop().call_soon_threadsafe(task.cancel)

        earlier = {each: signal.signal(each, stop) for each in (signal.SIGINT, signal.SIGTERM)}
        try:
            await asyncio.wait([task])
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler)
        if not task.cancelled():
            task.result()
