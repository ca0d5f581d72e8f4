"""`switchscreen import`."""

import json

import pytest

from tests.cli.conftest import call  # noqa: F401
from tests.imports.bringing import HEADER, PLUGIN, SCALE, midi, track
from tests.program import run


@pytest.fixture
def bring(call, tmp_path):  # noqa: F811
    def bring(name, data, *options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        where = "--plugin", PLUGIN, "--data-dir", tmp_path / "data"
        return call("import", tmp_path / name, *where, *options)

    return bring


def test_json_gives_the_kind_the_warnings_and_the_items(bring, tmp_path):
    def report(*arguments):
        return json.loads(bring(*arguments, "--check", "--json").stdout)

    words = report("w.txt", "cat,été,cat")
    assert (words["kind"], words["items"]) == ("words", ["cat", "été"])
    assert words["warnings"] == ["Skipped as a duplicate: row 1."]
    assert report("q.csv", f"{HEADER}\nWhy?,A,B,C")["items"] == [
        {"question": "Why?", "answer": "A", "wrong": ["B", "C"], "level": 0}
    ]
    tunes = report("t.mid", midi(track(SCALE)), "--title", "Steps")
    assert (tunes["kind"], tunes["items"][0]["title"]) == ("tunes", "Steps")
    chart = report("c.json", '{"stars": 7}')
    assert (chart["kind"], chart["stars"], "items" in chart) == ("chart", 7, False)
    assert not (tmp_path / "data").exists()


def test_a_pack_is_stored_and_a_second_import_says_that_it_replaces_it(bring, tmp_path):
    first, second = bring("pets.txt", "cat\ndog"), bring("pets.txt", "fox")
    assert "pets: 2 words" in first.stdout
    assert "cat, dog" in first.stdout
    assert ["replaced" in each.stdout for each in (first, second)] == [False, True]
    assert len(list((tmp_path / "data").rglob("*.pack"))) == 1


def test_a_bad_row_is_one_message_and_stores_nothing(bring, tmp_path):
    ended = bring("q.csv", f"{HEADER}\nWhy?,A,B\nHow?,,B", "--json")
    assert (ended.returncode, ended.stdout) == (2, "")
    assert ended.stderr == "q.csv was not imported. Row 3: the right answer is missing.\n"
    assert not (tmp_path / "data").exists()


def test_other_mistakes_are_named(bring, call, tmp_path):  # noqa: F811
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(65 << 20)
    (tmp_path / "data").touch()
    endings = {
        "cannot be read": call("import", tmp_path / "absent.csv", "--check"),
        "larger than 64 MB": call("import", tmp_path / "huge.txt", "--check"),
        "no game named": bring("w.txt", "cat", "--game", "chess"),
        "Sky reads star charts": bring("w.txt", "cat", "--game", "sky"),
        "could not be written": bring("w.txt", "cat"),
        "importer of chart failed": bring("c.json", '{"stars": "many"}'),
    }
    for cause, ended in endings.items():
        assert (ended.returncode, cause in ended.stderr) == (2, True), ended.stderr


def test_a_terminal_that_has_only_ascii_gets_a_preview(tmp_path):
    (tmp_path / "w.txt").write_text("été", encoding="utf-8")
    arguments = "import", tmp_path / "w.txt", "--check", "--plugin", PLUGIN
    assert "?t?" in run(*arguments, env={"PYTHONIOENCODING": "ascii"}).stdout
