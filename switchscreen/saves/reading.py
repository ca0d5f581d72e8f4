"""Reads a save, and never writes to it."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from ecs import Catalog, Game
from ecs.match.history import Input, Step
from ecs.match.kinds import Row, UnreadableState
from ecs.match.match import Match
from switchscreen.saves import schema
from switchscreen.saves.errors import Damaged, SaveError

M = TypeVar("M", bound=Match)

_UNREADABLE = sqlite3.Error, ValueError, TypeError, msgspec.DecodeError
_NOT_THE_FILES_FAULT = (
    *("SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL"),
    *("SQLITE_PERM", "SQLITE_READONLY"),
)
_DISK_TROUBLE = "SQLITE_FULL", "SQLITE_IOERR_SHM", "SQLITE_IOERR_WRITE"
"""Even to read a killed host's save, SQLite writes an index of its log beside it."""
_COMPUTED = re.compile(r"\b(AS|VIRTUAL)\b", re.IGNORECASE)
_inputs: msgspec.json.Decoder[Input] = msgspec.json.Decoder(Input)


@dataclass(frozen=True, slots=True)
class Saved:
    """What a save held at one moment."""

    path: Path
    header: schema.Header
    rows: list[Row]
    history: list[Step]

    def game(self, catalog: Catalog) -> Game:
        """The game that it is a match of, or raise `SaveError` if a plug-in is missing.

        It has none of the extensions that have been installed since.
        """
        setup = self.header.setup
        game = catalog.get(setup.game)
        missing = [name for name in setup.plugins if game is None or name not in game.plugins]
        if game is None or missing:
            raise SaveError(
                f"{self.path.name} needs the plug-in {' and '.join(missing)}. "
                "Install it, or name its file with --plugin."
            )
        return catalog.variant(game.name, setup.plugins)

    def restore(self, kind: type[M], catalog: Catalog) -> M:
        """The match, or raise `SaveError`."""
        try:
            match = kind.restore(self.game(catalog), self.header.setup, self.rows, self.history)
        except UnreadableState as error:
            raise SaveError(f"{self.path.name} cannot be opened: {error}.") from error
        match.names = self.header.names
        return match


def read_save(path: Path) -> Saved:
    """Read all of a save, or raise `SaveError`. A host may be writing to it meanwhile."""
    if not path.is_file():
        raise SaveError(f"There is no save at {path}.")
    try:
        with closing(sqlite3.connect(":memory:")) as copy:
            with read_only(path) as file:
                file.execute("BEGIN")
                _require_known_format(file, path)
                file.backup(copy)
            _require_plain_tables(copy)
            copy.execute("PRAGMA ignore_check_constraints = ON")  # They are code too.
            for version in range(_format(copy), schema.FORMAT):
                schema.MIGRATIONS[version](copy)
            return _contents(copy, path)
    except _UNREADABLE as error:
        cause = getattr(error, "sqlite_errorname", "")
        if cause.startswith(_DISK_TROUBLE):
            raise SaveError(f"{path.name} cannot be opened: the disk may be full.") from error
        if cause.startswith(_NOT_THE_FILES_FAULT):
            raise SaveError(f"{path.name} cannot be opened: {error}.") from error
        raise Damaged(f"{path.name} is damaged, or is not a save ({error}).") from error


def is_known_to_be_over(path: Path) -> bool:
    """A quick look at the header alone. False if in any doubt."""
    try:
        with read_only(path) as file:
            _require_plain_tables(file)
            return schema.get_header(file).is_over
    except _UNREADABLE:
        return False


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _require_known_format(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
        raise ValueError("it lacks a save's signature")
    version = _format(database)
    if version > schema.FORMAT:
        raise SaveError(f"{path.name} comes from a newer Switch Screen. Update to open it.")
    if version != schema.FORMAT and version not in schema.MIGRATIONS:
        raise ValueError(f"there is no format {version}")


def _require_plain_tables(database: sqlite3.Connection) -> None:
    """A view, a trigger or a computed column is code, which reading would run without end."""
    for kind, sql in database.execute("SELECT type, sql FROM sqlite_schema"):
        if kind != "table" or _COMPUTED.search(sql):
            raise ValueError("it holds more than tables")


def _contents(database: sqlite3.Connection, path: Path) -> Saved:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise ValueError("its pages do not fit together")
    select = partial(schema.checked, database)
    carried = select("SELECT * FROM carried ORDER BY rowid")
    header = schema.get_header(database).carrying(map(tuple, carried))
    if not 0 < header.setup.seats == len(header.names) == len(header.seating):
        raise ValueError("its seats do not add up")
    rows = schema.get_rows(database)
    if not rows:
        raise ValueError("it holds no state")
    recorded = select("SELECT input, mark, checksum FROM inputs ORDER BY number")
    history = [Step(_inputs.decode(data), str(mark)) for data, mark in recorded]
    if database.execute("SELECT coalesce(max(number), 0) FROM inputs").fetchone()[0] != len(
        history
    ):
        raise ValueError("some of its inputs are missing")
    return Saved(path, header, rows, history)
