"""Every later version opens the saves and exports that earlier ones made, and plays on."""

import json
import lzma
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from switchscreen import load_catalog, load_match
from switchscreen.exports.unpacking import unpack
from switchscreen.media.attachments import find_attachment
from switchscreen.saves.schema import FORMAT
from switchscreen.saves.shelf import Shelf
from tests.kept.facts import facts_of
from tests.saves.games import play, screens

HERE = Path(__file__).parent
KEPT = sorted(facts.with_suffix("") for facts in HERE.glob("format-*/*.json"))


def add_to(data_folder, kept):
    (data_folder / "saves").mkdir()
    if kept.suffix == ".xz":
        (data_folder / "saves" / kept.stem).write_bytes(lzma.decompress(kept.read_bytes()))
    else:
        (data_folder / "staging").mkdir()
        unpack(kept, data_folder / "staging", ()).adopt(data_folder)


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_opens_as_it_was_and_plays_on(kept, tmp_path):
    recorded = json.loads(kept.with_name(f"{kept.name}.json").read_bytes())
    add_to(tmp_path, kept)
    shelf = Shelf(tmp_path / "saves", load_catalog())
    [entry] = shelf.entries()
    with closing(shelf.resume(entry)) as journal:
        match = journal.match
        facts = facts_of(match)
        assert {name: facts[name] for name in recorded} == recorded
        for name in recorded.get("pictures", ()):
            picture = Image.open(BytesIO(find_attachment(tmp_path, match.game.name, name)))
            assert picture.getpixel((140, 105)) == (255, 215, 0)
        before = screens(match)
        assert len(list(play(match, 10))) == 10
        assert screens(match) != before
    assert load_match(entry.path).digest() == match.digest()


def test_todays_format_has_a_kept_save_of_every_game():
    kept = {path.name for path in KEPT if path.parent.name == f"format-{FORMAT}"}
    assert {f"{game}.save.xz" for game in load_catalog()} <= kept, "Run `python -m tests.kept`."
