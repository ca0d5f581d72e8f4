import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from switchscreen import SaveError, load_match
from switchscreen.bots.playthrough import play_through
from switchscreen.saves import schema
from tests.program import TALES

AS_FORMAT_1 = (
    "DROP TABLE carried; ALTER TABLE header DROP checksum; ALTER TABLE inputs DROP checksum"
)


def edit(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(statement)


def test_a_loaded_match_is_the_saved_one_and_goes_on_alike(match, path):
    loaded = load_match(str(path), plugins=[TALES])
    assert (loaded.names, loaded.now) == (match.names, 1234)
    assert loaded.view(2).to_json() == match.view(2).to_json()
    assert list(play_through(loaded, ["random"] * 3)) == list(play_through(match, ["random"] * 3))
    assert loaded.digest() == match.digest()
    assert [step.mark for step in loaded.history] == [step.mark for step in match.history]


def test_a_save_is_one_file_and_loading_it_changes_nothing(path):
    before = path.read_bytes()
    load_match(path, plugins=[TALES]).advance(99_000)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == before


def test_a_save_that_fails_leaves_the_old_one(match, path, monkeypatch):
    def fill_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    before = path.read_bytes()
    monkeypatch.setattr(schema, "add_steps", fill_disk)
    with pytest.raises(SaveError, match="disk is full"):
        match.save(path)
    assert path.read_bytes() == before
    assert list(path.parent.glob("*.part")) == []


def test_a_missing_file_or_folder_is_named(match, tmp_path):
    with pytest.raises(SaveError, match="no save at"):
        load_match(tmp_path / "nothing.save")
    with pytest.raises(SaveError, match="no folder"):
        match.save(tmp_path / "nowhere" / "x.save")
    assert list(tmp_path.iterdir()) == []


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "not a database": lambda data: b"Dear diary\n" * 500,
    "a page of zeros": lambda data: data[:8192] + bytes(4096) + data[12288:],
    "one changed letter": lambda data: data.replace(b'"mite"', b'"mote"'),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_refused_and_left_untouched(path, damage):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(SaveError, match="damaged"):
        load_match(path, plugins=[TALES])
    assert path.read_bytes() == damaged


def test_a_save_from_a_newer_program_is_refused(path):
    edit(path, f"PRAGMA user_version = {schema.FORMAT + 1}")
    with pytest.raises(SaveError, match="newer Switch Screen"):
        load_match(path, plugins=[TALES])


def test_a_save_whose_plug_in_is_missing_names_it(path):
    with pytest.raises(SaveError, match="needs the plug-in tall_tales"):
        load_match(path)


def test_an_older_format_is_migrated_without_touching_the_file(match, path, monkeypatch):
    edit(path, AS_FORMAT_1)
    edit(path, "ALTER TABLE inputs RENAME TO moves")
    edit(path, "PRAGMA user_version = 0")
    before = path.read_bytes()
    rename = "ALTER TABLE moves RENAME TO inputs"
    monkeypatch.setitem(schema.MIGRATIONS, 0, lambda database: database.execute(rename))
    assert len(load_match(path, plugins=[TALES]).history) == len(match.history)
    assert path.read_bytes() == before


def test_importing_the_package_loads_neither_the_table_nor_the_server():
    code = "import sys, switchscreen; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "switchscreen.matches" in loaded
    assert not {"arcade", "pyglet", "aiohttp"} & set(loaded)
