"""Starts the host with its server and its table, and stops them together."""

import asyncio
import logging
import sqlite3
from collections.abc import Mapping
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from ecs import Game
from ecs.match.opening import make_setup
from net.addresses import listen, origin_of
from net.server import serving
from render.options import USUAL, TableOptions
from switchscreen.bots.playthrough import blaming
from switchscreen.host.host import Host
from switchscreen.host.invitation import Invitation
from switchscreen.host.people import People
from switchscreen.host.room import Lobby, Room
from switchscreen.program.collector import collecting_seldom
from switchscreen.program.stopping import Stop
from switchscreen.program.table import open_table
from switchscreen.saves.errors import SaveError
from switchscreen.saves.seating import Seating
from switchscreen.saves.shelf import Resumable

_LOG_BYTES = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Opening:
    """A match to begin with, in place of the lobby."""

    game: Game
    seating: Seating
    options: Mapping[str, Any]
    seed: int | None

    def is_like(self, entry: Resumable) -> bool:
        """Whether the same command line could have begun that save."""
        theirs = entry.header.setup
        ours = make_setup(self.game, len(self.seating), self.seed, self.options, ())
        if self.seed is None:
            theirs = theirs.but(seed=ours.seed)
        return ours == theirs and _count_bots(self.seating) == _count_bots(entry.header.seating)


@dataclass(frozen=True, slots=True)
class Settings:
    host: str
    port: int
    data_folder: Path
    plugins: tuple[Path, ...]
    has_table: bool
    size: tuple[int, int] | None = None
    table: TableOptions = USUAL


def run_host(settings: Settings, opening: Opening | None) -> None:
    """Return when the table's window is closed, or on Ctrl-C or SIGTERM."""
    stop = Stop()
    stop.run(_host(settings, opening, stop))


async def _host(settings: Settings, opening: Opening | None, stop: Stop) -> None:
    async with AsyncExitStack() as stack:
        # All that can be refused comes before the first save is made.
        listener = stack.enter_context(listen(settings.host, settings.port))
        table = None
        if settings.has_table:
            table = await stack.enter_async_context(open_table(settings.size, settings.table))
        people = stack.enter_context(closing(_open_data_folder(settings.data_folder)))
        invitation = Invitation(origin_of(listener), people.code)
        room = Room(people, invitation, settings.data_folder / "saves", settings.plugins)
        stack.enter_context(collecting_seldom())
        host = Host(room)
        stack.callback(lambda: room.close(is_live=stop.is_terminated))
        stack.callback(room.pairing.close)
        stack.callback(room.pack_desk.close)
        room.pairing.reconnect()
        is_carrying_on = _carry_on(room, opening)
        if opening and not is_carrying_on:
            with blaming(opening.game.title, but=SaveError):
                room.begin(opening.game, opening.seating, opening.options, opening.seed)
        await stack.enter_async_context(serving(host, listener))
        print(f"Join at {invitation.address}", flush=True)
        if is_carrying_on:
            print("Carrying on with the match that was interrupted.", flush=True)
        if table:
            await table.serve(host.connect_table, room.pairing.hear_gamepad)
        else:
            await asyncio.Event().wait()


def _carry_on(room: Room, opening: Opening | None) -> bool:
    """Resume the latest match if it was cut off, unless the command line asks for another."""
    saves = room.stage.saves if isinstance(room.stage, Lobby) else []
    latest = saves[0] if saves else None
    if not (isinstance(latest, Resumable) and latest.header.is_live):
        return False
    if opening and not opening.is_like(latest):
        return False
    try:
        room.resume(latest)
    except SaveError:  # Another host has it.
        return False
    room.people.keep_organiser()
    return True


def _count_bots(seating: Seating) -> int:
    return sum(bool(occupant.bot) and not occupant.person for occupant in seating)


def _open_data_folder(folder: Path) -> People:
    people = folder / "people.sqlite"
    try:
        (folder / "saves").mkdir(0o700, parents=True, exist_ok=True)
        _log_to(folder / "host.log")
        return People(people)
    except OSError as error:
        raise SaveError(
            f"{folder} cannot hold the saves: {error.strerror}. Choose another with --data-dir."
        ) from error
    except sqlite3.Error as error:
        raise SaveError(
            f"{people} cannot be used: {error}. If it is damaged, delete it: no match is lost, "
            "and everyone asks for their seat again."
        ) from error


def _log_to(path: Path) -> None:
    file = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", handlers=[logging.StreamHandler(), file]
    )
