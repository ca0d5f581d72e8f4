"""A process in which bots think. It is sent views, and never the match."""

import asyncio
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

import msgspec

from ecs import Command, Dice, Seat, View, Viewer
from ecs.match.kinds import Row
from switchscreen._processes import SPAWN, start_child
from switchscreen.plugins import load_catalog

PATIENCE_SECONDS = 30


class BotFailed(Exception):
    """A bot raised, took too long, or took its process down."""


@dataclass(frozen=True, slots=True)
class _Question:
    game: str
    plugins: Sequence[str]
    bot: str
    viewer: Viewer
    names: tuple[str, ...]
    automated: tuple[Seat, ...]
    vacant: tuple[Seat, ...]
    rows: list[Row]
    dice: Dice


class _Answer(msgspec.Struct):
    command: str = ""
    arguments: bytes = b""
    failure: str = ""


class Worker:
    """Starts its process when first asked, and again after a failure. Ask one thing at a time."""

    def __init__(self, plugins: tuple[Path, ...]) -> None:
        self._plugins = plugins
        self._running: tuple[BaseProcess, Connection] | None = None

    async def choose(self, bot: str, view: View, dice: Dice) -> Command:
        """What a bot would play, or raise `BotFailed`."""
        people = view.names, view.automated, view.vacant
        name, plugins = view.game.name, view.game.plugins
        question = _Question(name, plugins, bot, view.viewer, *people, view.rows(), dice)
        try:
            answer = await asyncio.to_thread(_ask, self._connection(), question)
        except (EOFError, OSError) as error:
            self.stop()
            raise BotFailed(f"Its process gave no answer: {error!r}") from error
        for kind in view.game.commands:
            if kind.__name__ == answer.command:
                return msgspec.json.decode(answer.arguments, type=kind)
        raise BotFailed(answer.failure)

    def stop(self) -> None:
        if self._running:
            process, _ = self._running
            process.kill()
            process.join()
            self._running = None

    def _connection(self) -> Connection:
        if self._running is None:
            ours, theirs = SPAWN.Pipe()
            with theirs:
                self._running = start_child(_serve, theirs, self._plugins), ours
        return self._running[1]


def _ask(connection: Connection, question: _Question) -> _Answer:
    connection.send(question)
    if not connection.poll(PATIENCE_SECONDS):
        raise TimeoutError(f"{PATIENCE_SECONDS} seconds have passed")
    return msgspec.msgpack.decode(connection.recv_bytes(), type=_Answer)


def _serve(connection: Connection, plugins: tuple[Path, ...]) -> None:
    catalog = load_catalog(plugins)
    while True:
        try:
            question: _Question = connection.recv()
        except (EOFError, OSError):
            return
        try:
            game = catalog.variant(question.game, question.plugins)
            view = View.from_rows(game, question.viewer, question.names, question.rows)
            view.automated, view.vacant = question.automated, question.vacant
            command = view.check(game.bots[question.bot](view, question.dice))
            answer = _Answer(type(command).__name__, msgspec.json.encode(command))
        except Exception:
            answer = _Answer(failure=traceback.format_exc())
        connection.send_bytes(msgspec.msgpack.encode(answer))
