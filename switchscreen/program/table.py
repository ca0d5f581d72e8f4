"""The host's end of the table, which is a process of its own."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

import msgspec

from assets import pictures
from ecs import Refused
from ecs.match.screens.messages import Fetch, Fetched, Gamepad, Reply, encode, from_table, read
from net.host import Screen, Send
from net.outbox import Outbox, Overflow
from render.link import NoDisplay
from render.options import USUAL, TableOptions
from switchscreen._processes import start_child
from switchscreen.program.link import Opened, show_table

Connect: TypeAlias = Callable[[Send], Screen]

UNSENT_BYTES = 4 * 1024 * 1024
_LONGEST_LINE = 1024 * 1024
_CLOSING_SECONDS = 3


class TableCrashed(Exception):
    """The table's process ended with an error."""


class TableLine:
    """Carries a screen to the table. One that stalls is sent whole screens when it wakes."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self._wanted: asyncio.Queue[str] = asyncio.Queue()

    async def serve(
        self, connect: Connect, on_gamepad: Callable[[Gamepad], None] = lambda _: None
    ) -> None:
        """Return when the table has gone."""
        self._open(connect)
        writing = asyncio.create_task(self._write(connect))
        fetching = asyncio.create_task(self._send_pictures())
        try:
            with suppress(ConnectionError):
                while (line := await self._next_line()).endswith(b"\n"):
                    if reply := self._answer(line, on_gamepad):
                        self._outbox.put(encode(reply))
        finally:
            writing.cancel()
            fetching.cancel()
            self._screen.close()

    def _open(self, connect: Connect) -> None:
        self._outbox = Outbox(UNSENT_BYTES)
        self._screen = connect(self._outbox.put)

    async def _next_line(self) -> bytes:
        try:
            return await self._reader.readline()
        except ValueError:  # It is too long, and has been thrown away.
            return b"\n"

    def _answer(self, line: bytes, on_gamepad: Callable[[Gamepad], None]) -> Reply | None:
        try:
            message = read(from_table, line)
        except Refused as refused:
            return Reply(0, refused.reason)
        if isinstance(message, Gamepad):
            on_gamepad(message)
            return None
        if isinstance(message, Fetch):
            self._wanted.put_nowait(message.stamp)
            return None
        try:
            self._screen.tap(message)
        except Refused as refused:
            return Reply(message.id, refused.reason)
        return Reply(message.id)

    async def _send_pictures(self) -> None:
        """One at a time, and past the outbox, which a large one would overflow."""
        with suppress(ConnectionError):
            while True:
                stamp = await self._wanted.get()
                picture = await self._screen.picture(stamp)
                self._writer.write(encode(Fetched(stamp, picture)) + b"\n")
                await self._writer.drain()

    async def _write(self, connect: Connect) -> None:
        with suppress(ConnectionError):
            while True:
                try:
                    self._writer.write(await self._outbox.get() + b"\n")
                    await self._writer.drain()
                except Overflow:
                    self._screen.close()
                    self._open(connect)


@asynccontextmanager
async def open_table(
    size: tuple[int, int] | None, options: TableOptions = USUAL
) -> AsyncIterator[TableLine]:
    """Start the table and wait for its window, or raise `NoDisplay`."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = start_child(show_table, theirs, size, options, pictures.mounted())
    reader, writer = await asyncio.open_connection(sock=ours, limit=_LONGEST_LINE)
    try:
        first_line = await reader.readline()
        if not first_line:
            raise NoDisplay("The table could not open its window. `switchscreen serve` needs none.")
        if problem := msgspec.json.decode(first_line, type=Opened).problem:
            raise NoDisplay(problem)
        yield TableLine(reader, writer)
    finally:
        has_left = reader.at_eof() or reader.exception() is not None
        writer.transport.abort()
        await asyncio.to_thread(process.join, _CLOSING_SECONDS)
        status = process.exitcode
        process.kill()
        process.join()
    if has_left and status not in (None, 0, -signal.SIGTERM):
        raise TableCrashed("The table stopped with an error. All that was played is saved.")
