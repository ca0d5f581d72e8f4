"""Writes a whole save at once, and keeps two programs from writing the same one."""

import glob
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import mkstemp

from filelock import FileLock, Timeout

from ecs.match.match import Match
from switchscreen.saves import schema
from switchscreen.saves.errors import NotWritten, SaveError
from switchscreen.saves.seating import Occupant


def save_match(match: Match, path: Path) -> None:
    """Put a match in a file, whole or not at all."""
    header = schema.Header(match.setup, tuple(match.names), (Occupant(),) * match.seats)
    if not path.parent.is_dir():
        raise SaveError(f"There is no folder {path.parent} to save in.")
    # A host gives its new saves random names, so only a file that exists can be one of them.
    with sole_writer(path) if path.exists() else nullcontext():
        write_whole(path, match, header)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Hold the right to write a save, or raise `SaveError`. A killed program lets go of it."""
    lock_file = path.resolve().with_name(f".{path.resolve().name}.lock")
    lock = FileLock(lock_file, blocking=False)
    with reporting_failure(path):
        try:
            lock.acquire()
        except Timeout:
            raise SaveError(f"{path.name} is open in another program. Close that first.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def reporting_failure(path: Path) -> Iterator[None]:
    """Turn the disk's and SQLite's errors into `NotWritten`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise NotWritten(f"{path.name} could not be written: {cause}.") from error


def write_whole(path: Path, match: Match, header: schema.Header) -> None:
    """Replace `path` with a new save, atomically. The caller is its sole writer."""
    with replacing(path) as database:
        database.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {schema.FORMAT}")
        database.executescript(schema.TABLES)
        with database:
            schema.put_header(database, header)
            schema.add_carried(database, header.setup)
            schema.put_rows(database, match.rows())
            schema.add_steps(database, match.history)


def clear_drafts(path: Path) -> None:
    """Remove what a kill left half-written of a save or its backup. Only its sole writer may."""
    path = path.resolve()
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.part"):
        with suppress(OSError):
            draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty database, which takes the place of `path` if the block ends well."""
    path = path.resolve()
    with reporting_failure(path):
        descriptor, name = mkstemp(".part", f".{path.name}.", path.parent)
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "rb+") as file:
                with closing(sqlite3.connect(draft)) as database:
                    database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                    yield database
                os.fsync(file)
            _fold_in_log(path)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _fold_in_log(path: Path) -> None:
    """A killed host leaves a write-ahead log, which SQLite would apply to the new file."""
    log = path.with_name(f"{path.name}-wal")
    if log.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        log.unlink(missing_ok=True)
        path.with_name(f"{path.name}-shm").unlink(missing_ok=True)
