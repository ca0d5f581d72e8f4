"""The save of a match that is being played: each input is on the disk before it counts."""

import logging
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Self

from msgspec.structs import replace

from ecs import Catalog
from ecs.match.history import Step
from ecs.match.kinds import Row
from ecs.match.match import Match
from switchscreen.saves import schema
from switchscreen.saves.errors import NotWritten
from switchscreen.saves.reading import read_only, read_save
from switchscreen.saves.seating import Seating
from switchscreen.saves.writing import (
    clear_drafts,
    replacing,
    reporting_failure,
    sole_writer,
    write_whole,
)

BACKUP_SECONDS = 300

log = logging.getLogger(__name__)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backup")


class Journal:
    """Follows one match through `on_step`. A write that fails raises `NotWritten`."""

    def __init__(self, path: Path, match: Match, seating: Seating, held: ExitStack) -> None:
        """Use `create` or `resume`. `held` has the lock, and is emptied if this succeeds."""
        self.path = path
        self.match = match
        self._header = schema.Header(match.setup, match.names, seating, is_live=True)
        clear_drafts(path)
        # Afresh, since a resumed match's format and components may have been migrated.
        write_whole(path, match, self._header)
        with reporting_failure(path):
            self._database = held.enter_context(closing(sqlite3.connect(path)))
            self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        self._held = held.pop_all()
        self._backing_up: Thread | None = None
        self._back_up()
        match.on_step = self._record

    @classmethod
    def create(cls, path: Path, match: Match, seating: Seating) -> Self:
        with ExitStack() as held:
            held.enter_context(sole_writer(path))
            return cls(path, match, seating, held)

    @classmethod
    def resume(cls, path: Path, catalog: Catalog) -> Self:
        """Carry on with a save, or raise `SaveError` and leave it untouched."""
        with ExitStack() as held:
            held.enter_context(sole_writer(path))
            saved = read_save(path)
            return cls(path, saved.restore(Match, catalog), saved.header.seating, held)

    @property
    def seating(self) -> Seating:
        return self._header.seating

    def reseat(self, seating: Seating, names: tuple[str, ...]) -> None:
        self._put(replace(self._header, seating=seating, names=names))
        self.match.names = names

    def close(self, *, is_live: bool = False) -> None:
        """Leave one file and its backup. A match that `is_live` carries on at the next start."""
        self.match.on_step = None
        if self._backing_up:
            self._backing_up.join()
        with self._held, suppress(NotWritten, sqlite3.Error):
            self._put(replace(self._header, is_live=is_live, is_over=bool(self.match.outcome)))
            self._back_up()
            self._database.execute("PRAGMA journal_mode = DELETE")

    def _put(self, header: schema.Header) -> None:
        with reporting_failure(self.path), self._database:
            schema.put_header(self._database, header)
        self._header = header

    def _record(self, step: Step, changes: list[Row]) -> None:
        with reporting_failure(self.path), self._database:
            schema.put_rows(self._database, changes)
            schema.add_steps(self._database, [step])
        is_busy = self._backing_up and self._backing_up.is_alive()
        if monotonic() - self._backed_up_at > BACKUP_SECONDS and not is_busy:
            # A copy takes as long as the history is, so no input waits for it.
            self._backing_up = Thread(target=self._back_up, name="backup")
            self._backing_up.start()

    def _back_up(self) -> None:
        self._backed_up_at = monotonic()
        try:
            with replacing(backup_of(self.path)) as copy, read_only(self.path) as save:
                save.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except NotWritten as error:
            log.warning("No backup was made. %s", error)
