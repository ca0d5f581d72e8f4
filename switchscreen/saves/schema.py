"""The tables of a save, and the steps from older formats to today's."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from zlib import crc32

import msgspec

from ecs.match.history import Setup, Step
from ecs.match.kinds import Row
from switchscreen.saves.packing import packed, unpacked
from switchscreen.saves.seating import Seating

APPLICATION_ID = int.from_bytes(b"SwSc")
FORMAT = 4

# What is carried stands apart from the header, which is read for each line of the lobby and
# written for each new name.
TABLES = """
CREATE TABLE header (
    id INTEGER PRIMARY KEY CHECK (id = 0), data BLOB NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE carried (
    name TEXT NOT NULL, version INTEGER NOT NULL, data TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE state (
    entity INTEGER, name TEXT, version INTEGER NOT NULL, data BLOB NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (entity, name)
) WITHOUT ROWID;
CREATE TABLE inputs (
    number INTEGER PRIMARY KEY, input BLOB NOT NULL, mark TEXT NOT NULL, checksum INTEGER NOT NULL
);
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


def checksum(*values: object) -> int:
    """SQLite notices a broken page, but not a changed byte in a value."""
    return crc32(msgspec.msgpack.encode(values))


def checked(database: sqlite3.Connection, query: str) -> Iterator[list[Any]]:
    """The rows of a query whose last column is a checksum of the others, or raise `ValueError`."""
    for *values, stored in database.execute(query):
        if checksum(*values) != stored:
            raise ValueError("a part of it has changed")
        yield values


def put_header(database: sqlite3.Connection, header: Header) -> None:
    """All of it but what the setup carries, which `add_carried` stores."""
    data = msgspec.json.encode(header.carrying(()))
    database.execute("REPLACE INTO header VALUES (0, ?, ?)", _sealed(data))


def get_header(database: sqlite3.Connection) -> Header:
    [[data]] = checked(database, "SELECT data, checksum FROM header")
    return msgspec.json.decode(data, type=Header)


def add_carried(database: sqlite3.Connection, setup: Setup) -> None:
    carried = [_sealed(*each) for each in setup.carried]
    database.executemany("INSERT INTO carried VALUES (?, ?, ?, ?)", carried)


def put_rows(database: sqlite3.Connection, rows: list[Row]) -> None:
    removed = [(row.entity, row.name) for row in rows if row.data is None]
    written = [_sealed(*packed(row)) for row in rows if row.data is not None]
    database.executemany("DELETE FROM state WHERE entity = ? AND name = ?", removed)
    database.executemany("REPLACE INTO state VALUES (?, ?, ?, ?, ?)", written)


def get_rows(database: sqlite3.Connection) -> list[Row]:
    return unpacked([Row(*fields) for fields in checked(database, "SELECT * FROM state")])


def add_steps(database: sqlite3.Connection, steps: Iterable[Step]) -> None:
    recorded = [_sealed(msgspec.json.encode(step.input), step.mark) for step in steps]
    database.executemany("INSERT INTO inputs (input, mark, checksum) VALUES (?, ?, ?)", recorded)


def _sealed(*values: object) -> tuple[object, ...]:
    return (*values, checksum(*values))


def _move_carried_out_of_header(database: sqlite3.Connection) -> None:
    [[data]] = database.execute("SELECT data FROM header")
    header = msgspec.json.decode(data, type=Header)
    database.execute("CREATE TABLE carried (name TEXT, version INTEGER, data TEXT)")
    database.executemany("INSERT INTO carried VALUES (?, ?, ?)", header.setup.carried)
    database.execute("UPDATE header SET data = ?", [msgspec.json.encode(header.carrying(()))])


def _add_checksums(database: sqlite3.Connection) -> None:
    """Only the state had them."""
    database.create_function("checksum_of", -1, checksum)
    covered = {"header": "data", "carried": "name, version, data", "inputs": "input, mark"}
    for table, columns in covered.items():
        database.execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER")
        database.execute(f"UPDATE {table} SET checksum = checksum_of({columns})")


def _allow_packing(_: sqlite3.Connection) -> None:
    """Rows that are not packed are read as they are."""


MIGRATIONS: Mapping[int, Callable[[sqlite3.Connection], None]] = {
    1: _move_carried_out_of_header,
    2: _add_checksums,
    3: _allow_packing,
}
"""Under each older format, the function that turns a database in it into the next."""
