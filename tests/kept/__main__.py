"""Adds what is missing of the kept files and of `shapes.txt`, and overwrites nothing.

`python -m tests.kept` makes those of today's format of saves.
"""

import json
import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from ecs import File
from switchscreen import load_catalog, new_match
from switchscreen.exports.packing import export_save
from switchscreen.imports.reading import read_file
from switchscreen.media.store import AttachmentStore
from switchscreen.saves.schema import FORMAT
from systems.rpg.atlas import Bring
from systems.rpg.chat import Say
from tests.kept.facts import facts_of
from tests.kept.shapes import record_new
from tests.rpg.importers.bringing import encoded
from tests.saves.games import play

FOLDER = Path(__file__).with_name(f"format-{FORMAT}")
NAMES = "First", "Second", "Thïrd"
INPUTS = {"insectoid": 250, "techne": 150, "rpg": 40, "primo": 40, "swarm": 40}


def midgame(game):
    match = new_match(game, len(NAMES), seed=1)
    match.names = NAMES
    list(play(match, INPUTS[game]))
    assert not match.outcome
    return match


def saved(match, scratch):
    match.save(scratch / "match.save")
    return lzma.compress((scratch / "match.save").read_bytes())


def exported(match, scratch):
    """With a picture as a map, and a whisper."""
    picture = Image.new("RGB", (280, 210), "teal")
    ImageDraw.Draw(picture).ellipse((70, 35, 210, 175), "gold")
    imported = read_file(File("Pond 4x3.png", encoded(picture)), [match.game]).imported
    for name, data in imported.attachments.items():
        AttachmentStore(scratch, match.game.name).write(name, data)
    match.submit(0, Bring(imported.content))
    match.submit(0, Say("The pond is deeper than it looks.", seat=1))
    match.save(scratch / "match.save")
    export_save(scratch / "match.save", scratch / "export", scratch, ())
    return (scratch / "export").read_bytes()


def keep(game, suffix, make):
    path = FOLDER / f"{game}{suffix}"
    if path.exists():
        print(f"{path.name} is there, and stays as it is.")
        return
    match = midgame(game)
    with TemporaryDirectory() as scratch:
        data = make(match, Path(scratch))
    facts = json.dumps(facts_of(match), indent=1, ensure_ascii=False)
    with path.with_name(f"{path.name}.json").open("x", encoding="utf-8") as file:
        print(facts, file=file)
    with path.open("xb") as file:
        file.write(data)
    print(f"Made {path.name}, of {len(data):,} bytes.")


if __name__ == "__main__":
    record_new(load_catalog())
    FOLDER.mkdir(exist_ok=True)
    for game in INPUTS:
        keep(game, ".save.xz", saved)
    for game in ("rpg", "primo"):
        keep(game, ".switchscreen", exported)
