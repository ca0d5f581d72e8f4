import json
import zipfile
from pathlib import Path

import pytest

from ecs import Catalog, PluginError, Refused, Resource
from ecs.ui import Note
from switchscreen.imports.shelf import Pack, PackShelf, UnusablePack
from systems.techne.items import Question, Tune, Word
from systems.techne.library import Packs
from tests.imports.bringing import CATALOG, HEADER, read

PARTY, SKY = CATALOG["party"], CATALOG["sky"]
FIRST_LABEL = {
    "format": 1, "game": "party", "kind": "words", "name": "Old", "summary": "1 word",
    "resource": "Packs", "version": 1,
}  # fmt: skip
FIRST_CONTENT = {
    "words": [{"word": "cat", "level": 2}],
    "questions": [{"question": "Why?", "answer": "A", "wrong": ["B"], "level": 0}],
    "tunes": [{"title": "Hum", "notes": [[60, 0, 500]]}],
}


@pytest.fixture
def shelf(tmp_path):
    return PackShelf(tmp_path)


def carried_words(shelf):
    return [each.word for packs in shelf.carried(PARTY) for each in packs.words]


def put(folder, **changes):
    (folder / "packs" / "party").mkdir(parents=True)
    with zipfile.ZipFile(folder / "packs" / "party" / "old.pack", "w") as archive:
        archive.writestr("pack.json", json.dumps({**FIRST_LABEL, **changes}))
        archive.writestr("content.json", json.dumps(FIRST_CONTENT))


def test_a_match_gets_all_of_its_games_packs_and_each_item_once(shelf):
    assert shelf.carried(PARTY) == []
    shelf.add(read("cat\ndog", "a.txt"))
    shelf.add(read("dog\nfox", "b.txt"))
    shelf.add(read(f"{HEADER}\nWhy?,A,B", "a.csv"))
    shelf.add(read('{"stars": 3}'))
    words = Word("cat"), Word("dog"), Word("fox")
    assert shelf.carried(PARTY) == [Packs(words, (Question("Why?", "A", ("B",)),))]


def test_the_same_name_replaces_a_pack_and_switches_it_on(shelf):
    assert not shelf.add(read("cat", "Pets.txt"))
    shelf.switch(shelf.packs(PARTY)[0].path, on=False)
    assert carried_words(shelf) == []
    assert shelf.add(read("dog", "pets.csv"))
    assert carried_words(shelf) == ["dog"]


def test_no_name_leaves_the_folder_or_is_taken_for_another(shelf, tmp_path):
    for title in ("../../x", "猫", "犬"):
        assert not shelf.add(read("cat", title=title))
    folders = [path.parent for path in tmp_path.rglob("*") if path.is_file()]
    assert folders == [tmp_path / "packs" / "party"] * 3


def test_the_first_format_still_opens(shelf, tmp_path):
    put(tmp_path)
    question, tune = Question("Why?", "A", ("B",)), Tune("Hum", (Note(60, 0, 500),))
    assert shelf.carried(PARTY) == [Packs((Word("cat", 2),), (question,), (tune,))]


@pytest.mark.parametrize("change", [{"format": 2}, {"version": 99}])
def test_a_pack_from_a_newer_version_is_marked(shelf, tmp_path, change):
    put(tmp_path, **change)
    assert "newer version" in shelf.packs(PARTY)[0].reason
    assert shelf.carried(PARTY) == []


def test_a_damaged_pack_is_marked_and_left_untouched_even_by_its_successor(shelf):
    shelf.add(read("cat", "pets.txt"))
    path = shelf.packs(PARTY)[0].path
    path.write_bytes(damaged := path.read_bytes().replace(b'"pets"', b'"pots"'))
    assert shelf.packs(PARTY) == [UnusablePack(path, "It is damaged. Import its file again.")]
    assert [shelf.add(read(word, "pets.txt")) for word in ("dog", "fox")] == [False, True]
    assert path.read_bytes() == damaged
    assert carried_words(shelf) == ["fox"]


def test_a_write_that_fails_leaves_the_old_pack_and_nothing_else(shelf, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    shelf.add(read("cat"))
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(Refused, match="No space left"):
        shelf.add(read("dog"))
    assert carried_words(shelf) == ["cat"]
    assert len(list(filter(Path.is_file, tmp_path.rglob("*")))) == 1


def test_an_attachment_is_stored_beside_the_content(shelf):
    shelf.add(read('{"stars": 3, "picture": "dots"}'))
    (atlas,) = shelf.carried(SKY)
    assert isinstance(shelf.packs(SKY)[0], Pack)
    assert shelf.attachment(SKY.name, atlas.charts[0].picture) == b"dots"
    assert shelf.attachment(SKY.name, "other") is None


class Counted(Resource):
    count: int = 0


@pytest.mark.parametrize(("is_carried", "remedy"), [(False, "game.carry"), (True, "a tuple")])
def test_an_importer_needs_a_carried_resource_of_tuples(is_carried, remedy):
    def plugin(catalog):
        game = catalog.new_game("count", title="Count", summary="", seats=(1, 1))
        game.component(Counted)
        if is_carried:
            game.carry(Counted)
        game.importer("counts", Counted, lambda file: None, formats="counts")

    with pytest.raises(PluginError, match=remedy):
        Catalog({"count": plugin})
