"""The tables of a save, and the steps from older formats to today's."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from zlib import crc32

import msgspec

from ecs.match.history import Setup, Step
from ecs.match.kinds import Row
from switchscreen.saves.seating import Seating

APPLICATION_ID = int.from_bytes(b"SwSc")
FORMAT = 2

# Apart from the header, which is read for each line of the lobby and written for each new name.
_CARRIED = "CREATE TABLE carried (name TEXT NOT NULL, version INTEGER NOT NULL, data TEXT NOT NULL)"
TABLES = f"""
CREATE TABLE header (id INTEGER PRIMARY KEY CHECK (id = 0), data BLOB NOT NULL);
{_CARRIED};
CREATE TABLE state (
    entity INTEGER, name TEXT, version INTEGER NOT NULL, data BLOB NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (entity, name)
) WITHOUT ROWID;
CREATE TABLE inputs (number INTEGER PRIMARY KEY, input BLOB NOT NULL, mark TEXT NOT NULL);
"""


class Header(msgspec.Struct, frozen=True):
    """All that a save holds besides state and inputs."""

    setup: Setup
    names: tuple[str, ...]
    seating: Seating
    is_live: bool = False
    """People were playing it, and nobody has put it away."""
    is_over: bool = False
    """It was put away finished, so the lobby need read no further."""

    def carrying(self, carried: Iterable[tuple[str, int, str]]) -> "Header":
        return msgspec.structs.replace(self, setup=self.setup.but(carried=tuple(carried)))


def checksum(row: Row) -> int:
    """SQLite notices a broken page, but not a changed byte in a value."""
    return crc32(msgspec.msgpack.encode(row))


def put_header(database: sqlite3.Connection, header: Header) -> None:
    """All of it but what the setup carries, which `add_carried` stores."""
    data = msgspec.json.encode(header.carrying(()))
    database.execute("REPLACE INTO header VALUES (0, ?)", [data])


def get_header(database: sqlite3.Connection) -> Header:
    [[data]] = database.execute("SELECT data FROM header")
    return msgspec.json.decode(data, type=Header)


def add_carried(database: sqlite3.Connection, setup: Setup) -> None:
    database.executemany("INSERT INTO carried VALUES (?, ?, ?)", setup.carried)


def put_rows(database: sqlite3.Connection, rows: list[Row]) -> None:
    removed = [(row.entity, row.name) for row in rows if row.data is None]
    written = [(*row, checksum(row)) for row in rows if row.data is not None]
    database.executemany("DELETE FROM state WHERE entity = ? AND name = ?", removed)
    database.executemany("REPLACE INTO state VALUES (?, ?, ?, ?, ?)", written)


def add_steps(database: sqlite3.Connection, steps: Iterable[Step]) -> None:
    recorded = [(msgspec.json.encode(step.input), step.mark) for step in steps]
    database.executemany("INSERT INTO inputs (input, mark) VALUES (?, ?)", recorded)


def _move_carried_out_of_header(database: sqlite3.Connection) -> None:
    header = get_header(database)
    database.execute(_CARRIED)
    add_carried(database, header.setup)
    put_header(database, header)


MIGRATIONS: Mapping[int, Callable[[sqlite3.Connection], None]] = {1: _move_carried_out_of_header}
"""Under each older format, the function that turns a database in it into the next."""
