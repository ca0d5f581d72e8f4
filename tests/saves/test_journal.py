import os
import shutil
import threading

import pytest

from switchscreen import SaveError, load_catalog, load_match
from switchscreen.bots.playthrough import play_through
from switchscreen.saves.journal import Journal, backup_of
from switchscreen.saves.seating import Occupant
from switchscreen.saves.shelf import Resumable, Shelf, Unusable
from tests.program import TALES

BOTS = ["random"] * 3


@pytest.fixture
def journal(path, catalog):
    journal = Journal.resume(path, catalog)
    yield journal
    journal.close()


def load(path):
    return load_match(path, plugins=[TALES])


def test_every_input_can_be_loaded_as_soon_as_it_counts(journal, path):
    for _ in play_through(journal.match, BOTS):
        assert load(path).digest() == journal.match.digest()
    assert load(path).outcome == journal.match.outcome is not None


def test_an_open_save_has_one_writer(journal, match, path, catalog):
    with pytest.raises(SaveError, match="open in another program"):
        Journal.resume(path, catalog)
    with pytest.raises(SaveError, match="open in another program"):
        match.save(path)
    journal.close()
    Journal.resume(path, catalog).close()


def test_a_closed_save_is_whole_in_its_one_file(journal, path, tmp_path):
    next(play_through(journal.match, BOTS))
    journal.close()
    copy = shutil.copy(path, tmp_path / "copy")
    assert load(copy).digest() == journal.match.digest()


def test_saving_over_a_killed_hosts_file_is_not_mixed_with_its_log(journal, match, path, tmp_path):
    list(play_through(journal.match, BOTS))
    shutil.copy(path, tmp_path / "killed.save")
    shutil.copy(f"{path}-wal", tmp_path / "killed.save-wal")
    match.save(tmp_path / "killed.save")
    assert load(tmp_path / "killed.save").digest() == match.digest()


def test_the_backup_is_renewed_during_play(journal, path, monkeypatch):
    steps = play_through(journal.match, BOTS)
    opened = journal.match.digest()
    next(steps)
    assert load(backup_of(path)).digest() == opened
    monkeypatch.setattr("switchscreen.saves.journal.BACKUP_SECONDS", -1)
    next(steps)
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()
    assert load(backup_of(path)).digest() == journal.match.digest()


def test_a_refused_save_is_untouched_and_not_left_locked(path, catalog):
    before = path.read_bytes()
    with pytest.raises(SaveError, match="plug-in"):
        Journal.resume(path, load_catalog())
    assert path.read_bytes() == before
    Journal.resume(path, catalog).close()


def test_the_shelf_lists_unfinished_matches_newest_first(match, path, catalog):
    shelf = Shelf(path.parent, catalog)
    os.utime(path, (0, 0))
    newer = shelf.begin(match.clone(), (Occupant(),) * 3)
    finished = shelf.begin(match, (Occupant(),) * 3)
    list(play_through(match, BOTS))
    newer.close()
    finished.close()
    match.save(path.with_name("also finished.save"))
    entries = shelf.entries()
    assert [entry.path for entry in entries] == [newer.path, path]
    assert all(isinstance(entry, Resumable) for entry in entries)


def test_the_shelf_says_why_a_save_cannot_be_resumed(path):
    [entry] = Shelf(path.parent, load_catalog()).entries()
    assert isinstance(entry, Unusable)
    assert "tall_tales" in entry.reason
