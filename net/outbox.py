"""Messages that wait for a client, so that the host never does."""

import asyncio
from collections import deque


class Overflow(Exception):
    """The client fell too far behind. It has to start again from whole screens."""


class Outbox:
    """A queue that holds at most `limit` bytes, or one message of any size."""

    def __init__(self, limit: int) -> None:
        self.overflowed = asyncio.Event()
        self._limit = limit
        self._messages: deque[bytes] = deque()
        self._size = 0
        self._has_news = asyncio.Event()

    def put(self, message: bytes) -> None:
        if self.overflowed.is_set():
            return
        if self._messages and self._size + len(message) > self._limit:
            self._messages.clear()
            self.overflowed.set()
        else:
            self._messages.append(message)
            self._size += len(message)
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
