import sqlite3
import sys
from contextlib import closing

import msgspec
import pytest

from ecs.match.match import Match
from switchscreen import load_catalog, load_match
from switchscreen.saves import schema, shelf
from switchscreen.saves.reading import read_save
from switchscreen.saves.replaying import verify
from switchscreen.saves.seating import Occupant
from tests.program import TINY_GAMES
from tests.saves.test_files import AS_FORMAT_1

CATALOG = load_catalog([TINY_GAMES])
games = sys.modules[CATALOG["tally"].draw.__module__]


@pytest.fixture
def saves(tmp_path):
    return shelf.Shelf(tmp_path, CATALOG)


@pytest.fixture
def journal(saves):
    """A match in progress, whose setup carries 2 MB."""
    guests = games.Guests(tuple(f"guest number {number:07}" for number in range(90_000)))
    match = Match.begin(CATALOG["party"], 2, 1, {}, [guests, games.Asked((2,))])
    with closing(saves.begin(match, (Occupant(),) * 2)) as journal:
        match.submit(0, games.Add(1))
        yield journal


def test_what_is_carried_is_saved_beside_the_header_and_replays(journal):
    journal.reseat((Occupant(bot="random"),) * 2, ("Ada", "Ben"))
    saved = read_save(journal.path)
    assert saved.header.setup == journal.match.setup
    verify(saved, CATALOG)
    with closing(sqlite3.connect(journal.path)) as database:
        [[length]] = database.execute("SELECT length(data) FROM header")
    assert length < 1000


def test_a_save_that_carries_it_in_its_header_is_migrated(journal):
    journal.close()
    header = read_save(journal.path).header
    with closing(sqlite3.connect(journal.path)) as database, database:
        database.executescript(f"{AS_FORMAT_1}; PRAGMA user_version = 1")
        database.execute("UPDATE header SET data = ?", [msgspec.json.encode(header)])
    assert schema.FORMAT > 1
    assert load_match(journal.path, plugins=[TINY_GAMES]).setup == journal.match.setup


def test_the_list_reads_a_save_again_only_once_it_has_changed(saves, journal, monkeypatch):
    read = []
    monkeypatch.setattr(shelf, "read_save", lambda path: read.append(path) or read_save(path))
    assert all(saves.entries()[0].title.endswith("round 2") for _ in range(3))
    assert len(read) == 1
    journal.match.submit(1, games.Add(1))
    assert saves.entries()[0].title.endswith("round 3")
