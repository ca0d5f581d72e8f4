"""What docs/saves.md promises when things go wrong, for each of the four games."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from ecs import Catalog, Resource
from ecs.match.kinds import Row
from switchscreen import SaveError, load_catalog, load_match
from switchscreen.saves import schema
from switchscreen.saves.errors import Damaged, NotWritten
from switchscreen.saves.journal import Journal, backup_of
from switchscreen.saves.reading import read_save
from switchscreen.saves.replaying import verify
from switchscreen.saves.seating import Occupant
from switchscreen.saves.shelf import Resumable, Shelf, Unusable
from systems import insectoid
from systems.rpg.atlas import DeletePlace
from systems.rpg.places import Place
from tests.saves.games import BOTS, midgame, play, screens

every_game = pytest.mark.parametrize("game", BOTS)


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path, load_catalog())


@pytest.fixture
def game():
    return "insectoid"


@pytest.fixture
def save(game, shelf):
    journal = shelf.begin(midgame(game), (Occupant(),) * 2)
    journal.close()
    return journal.path


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def rewrite_rows(path, change):
    """With sound checksums, as another version of a game would have written them."""
    rows = [change(row) for row in read_save(path).rows]
    with closing(sqlite3.connect(path)) as database, database:
        schema.put_rows(database, rows)


def refusal(shelf, path, catalog=None):
    """Why the lobby marks a save. Resuming it fails too, and neither changes it."""
    before = path.read_bytes()
    [entry] = [entry for entry in shelf.entries() if entry.path == path]
    assert isinstance(entry, Unusable)
    with pytest.raises(SaveError):
        Journal.resume(path, load_catalog() if catalog is None else catalog)
    assert path.read_bytes() == before
    return entry.reason


@contextmanager
def full_disk():
    """No file can grow. Python ignores the signal that this would send."""
    resource = pytest.importorskip("resource")
    roomy = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, roomy[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, roomy)


@every_game
def test_an_input_that_the_disk_refuses_leaves_no_trace(game, save):
    ahead = midgame(game)
    with closing(Journal.resume(save, load_catalog())) as journal:
        match = journal.match
        for _ in play(ahead, 15):
            for step in ahead.history[len(match.history) :]:
                before = match.digest()
                with full_disk(), pytest.raises(NotWritten):
                    match.repeat(step.input)
                assert match.digest() == before
                match.repeat(step.input)
        assert screens(match) == screens(ahead)
        assert load_match(save).digest() == ahead.digest() != midgame(game).digest()


def test_a_full_disk_does_not_make_a_killed_hosts_save_look_damaged(save, shelf):
    edit(save, "PRAGMA journal_mode = WAL")
    with full_disk():
        [entry] = shelf.entries()
    assert "disk may be full" in entry.reason
    assert [type(entry) for entry in shelf.entries()] == [Resumable]


@every_game
def test_a_truncated_save_is_marked_and_its_backup_plays_on(game, save, shelf):
    whole = save.read_bytes()
    for length in (0, 50, 4096, len(whole) // 2, len(whole) - 4096, len(whole) - 4090):
        save.write_bytes(whole[:length])
        assert refusal(shelf, save) == "This save is damaged."
    _, backup = shelf.entries()
    assert (backup.path, backup.is_backup) == (backup_of(save), True)
    with closing(shelf.resume(backup)) as journal:
        assert journal.match.digest() == midgame(game).digest()
        assert len(list(play(journal.match, 3))) == 3
    assert save.read_bytes() == whole[:-4090]


@every_game
def test_a_save_from_a_newer_program_or_game_is_refused(save, shelf):
    rewrite_rows(save, lambda row: row._replace(version=row.version + bool(row.entity)))
    assert "newer version of the game" in refusal(shelf, save)
    edit(save, f"PRAGMA user_version = {schema.FORMAT + 1}")
    assert "newer Switch Screen" in refusal(shelf, save)


@every_game
def test_a_save_whose_plug_in_is_missing_is_refused_by_its_name(game, save):
    bare = Catalog({})
    assert f"needs the plug-in {game}." in refusal(Shelf(save.parent, bare), save, bare)


@every_game
def test_a_save_has_one_writer(save, shelf):
    [entry] = shelf.entries()
    with closing(shelf.resume(entry)) as journal:
        with pytest.raises(SaveError, match="open in another program"):
            Shelf(save.parent, load_catalog()).resume(entry)
        next(play(journal.match, 1))
        assert load_match(save).digest() == journal.match.digest()


@pytest.mark.parametrize("game", ["rpg", "primo"])
def test_a_campaign_still_replays_after_a_resumed_evening_has_removed_things(save):
    with closing(Journal.resume(save, load_catalog())) as journal:
        *_, place = journal.match.view(0).all(Place)
        journal.match.submit(0, DeletePlace(place))
    verify(read_save(save), load_catalog())


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE header SET data = replace(data, 'insectoid', 'insectoi_')",
        "UPDATE inputs SET input = replace(input, 'seat\":0', 'seat\":1')",
        "DELETE FROM inputs WHERE number = 2",
        """DROP TABLE inputs;
        CREATE VIEW inputs AS WITH RECURSIVE endless(number) AS (
            SELECT 1 UNION ALL SELECT number FROM endless
        ) SELECT number, '' input, '' mark, 0 checksum FROM endless WHERE number = 0""",
        "ALTER TABLE header ADD COLUMN heavy AS (zeroblob(1000))",
    ],
    ids=["header", "input", "gap", "view", "computed"],
)
def test_a_save_with_sound_pages_and_unsound_contents_is_damaged(save, shelf, script):
    edit(save, script)
    with pytest.raises(Damaged):
        load_match(save)
    assert refusal(shelf, save) == "This save is damaged."


def test_a_save_without_what_every_match_has_keeps_the_lobby_open(save, shelf):
    edit(save, "DELETE FROM state WHERE name LIKE '%.Turn'")
    assert "it lacks 'Turn'" in refusal(shelf, save)


class Mood(Resource):
    level: int


def test_a_migration_that_raises_keeps_the_lobby_open(save):
    def extension(catalog):
        catalog["insectoid"].component(Mood, version=2, migrations={1: lambda old: old["absent"]})

    with closing(sqlite3.connect(save)) as database, database:
        schema.put_rows(database, [Row(0, "Mood", 1, b"{}")])
    catalog = Catalog({"insectoid": insectoid.plugin, "moods": extension})
    assert "'Mood' cannot be read (KeyError" in refusal(Shelf(save.parent, catalog), save, catalog)


def test_resuming_clears_the_drafts_that_a_kill_left(save):
    drafts = [save.with_name(f".{each.name}.k1ll3d.part") for each in (save, backup_of(save))]
    for draft in drafts:
        draft.write_bytes(b"half")
    Journal.resume(save, load_catalog()).close()
    assert not any(draft.exists() for draft in drafts)
