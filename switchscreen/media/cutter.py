"""A process in which pictures are decoded and cut, so that the host never waits for them."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Hashable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Generic, TypeVar

from ecs.match.screens.media import Cutout
from switchscreen._processes import SPAWN, start_child
from switchscreen.media.attachments import find_attachment

log = logging.getLogger(__name__)

V = TypeVar("V")

PATIENCE_SECONDS = 60
DECODED_PIXELS = 64_000_000
CUT_BYTES = 32 * 1024 * 1024


class Recent(Generic[V]):
    """The values that were used last: as many as weigh `limit` together, and at least one."""

    def __init__(self, limit: int, weigh: Callable[[V], int]) -> None:
        self._limit = limit
        self._weigh = weigh
        self._values: dict[Hashable, V] = {}
        self._weight = 0

    def get(self, key: Hashable) -> V | None:
        if key in self._values:
            self._values[key] = self._values.pop(key)
        return self._values.get(key)

    def add(self, key: Hashable, value: V) -> None:
        self._values[key] = value
        self._weight += self._weigh(value)
        while self._weight > self._limit and len(self._values) > 1:
            self._weight -= self._weigh(self._values.pop(next(iter(self._values))))


class Cutter:
    """Cuts one picture at a time. Its process starts when first needed, and after a failure."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._running: tuple[BaseProcess, Connection] | None = None
        self._turn = asyncio.Lock()
        self._cut: Recent[bytes] = Recent(CUT_BYTES, len)

    async def cut(self, game: str, cutout: Cutout) -> bytes:
        """The picture's file, or nothing if it cannot be made. The log then says why."""
        if picture := self._cut.get((game, cutout)):
            return picture
        async with self._turn:
            if picture := self._cut.get((game, cutout)):
                return picture
            answer = await self._answer(game, cutout)
        if isinstance(answer, str):
            log.error("The picture %r could not be cut. %s", cutout.attachment, answer)
            return b""
        self._cut.add((game, cutout), answer)
        return answer

    def close(self) -> None:
        if self._running:
            process, _ = self._running
            process.kill()
            process.join()
            self._running = None

    async def _answer(self, game: str, cutout: Cutout) -> bytes | str:
        try:
            return await asyncio.to_thread(_ask, self._connection(), game, cutout)
        except (EOFError, OSError) as error:
            self.close()
            return f"Its process gave no answer: {error!r}"
        except asyncio.CancelledError:
            self.close()  # Or the next to ask would be given this picture.
            raise

    def _connection(self) -> Connection:
        if self._running is None:
            ours, theirs = SPAWN.Pipe()
            with theirs:
                self._running = start_child(_serve, theirs, self._data_folder), ours
        return self._running[1]


def _ask(connection: Connection, game: str, cutout: Cutout) -> bytes | str:
    connection.send((game, cutout))
    if not connection.poll(PATIENCE_SECONDS):
        raise TimeoutError(f"{PATIENCE_SECONDS} seconds have passed")
    answer: bytes | str = connection.recv()
    return answer


def _serve(connection: Connection, data_folder: Path) -> None:
    from PIL.Image import Image

    from switchscreen.media.cutting import cut, decode

    decoded: Recent[Image] = Recent(DECODED_PIXELS, lambda each: each.width * each.height)

    def answer(game: str, cutout: Cutout) -> bytes | str:
        picture = decoded.get((game, cutout.attachment))
        if picture is None:
            data = find_attachment(data_folder, game, cutout.attachment)
            if data is None:
                return "It is not in the data folder."
            decoded.add((game, cutout.attachment), picture := decode(data))
        return cut(picture, cutout)

    while True:
        try:
            question = connection.recv()
        except (EOFError, OSError):
            return
        try:
            result = answer(*question)
        except Exception:
            result = traceback.format_exc()
        connection.send(result)
