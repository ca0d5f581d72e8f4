"""Messages that wait for a client, so that the host never does."""

import asyncio
from collections import deque


class Overflow(Exception):
    """The client fell too far behind. It has to start again from whole screens."""


class Outbox:
    """A queue that holds at most `limit` bytes besides its largest message.

    So a whole screen of any size fits, with the small messages that go with it.
    """

    def __init__(self, limit: int) -> None:
        self.overflowed = asyncio.Event()
        self._limit = limit
        self._messages: deque[bytes] = deque()
        self._size = 0
        self._has_news = asyncio.Event()

    def put(self, message: bytes) -> None:
        if self.overflowed.is_set():
            return
        self._messages.append(message)
        self._size += len(message)
        excess = self._size - self._limit
        if excess > 0 and excess > max(map(len, self._messages)):
            self._messages.clear()
            self.overflowed.set()
        self._has_news.set()

    async def get(self) -> bytes:
        """The oldest message, or raise `Overflow`."""
        while not self._messages:
            if self.overflowed.is_set():
                raise Overflow
            self._has_news.clear()
            await self._has_news.wait()
        message = self._messages.popleft()
        self._size -= len(message)
        return message
