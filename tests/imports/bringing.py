"""Files of our own, and the way to read them as the product does."""

from io import BytesIO
from pathlib import Path

import mido
import openpyxl
import pytest

from ecs import BadFile, Catalog, File
from switchscreen.imports.reading import read_file
from tests.imports import party_game

PLUGIN = Path(party_game.__file__)
SHARED = Path(__file__).parents[3] / "shared" / "data"
CATALOG = Catalog({"party": party_game.plugin})
HEADER = "question,answer,wrong 1,wrong 2,wrong 3,level"
SCALE = [60, 62, 64, 65, 67, 65, 64, 62]


def read(data, name="pack.txt", title=""):
    data = data.encode() if isinstance(data, str) else data
    return read_file(File(name, data, title), CATALOG.values())


def content(data, name="pack.txt"):
    return read(data, name).imported.content


def words(data):
    return [each.word for each in content(data).words]


def warnings(data):
    return list(read(data).imported.warnings)


def refusal(data, name="pack.txt"):
    with pytest.raises(BadFile) as raised:
        read(data, name)
    return str(raised.value)


def workbook(*rows, change=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file := BytesIO())
    return file.getvalue()


def track(pitches, *, name="", channel=0, ticks=480, delay=0):
    """A note for each pitch; a tuple is a chord, and a message is put in as it is."""
    made = mido.MidiTrack([mido.MetaMessage("track_name", name=name, time=delay)])
    for step in pitches:
        if isinstance(step, mido.MetaMessage):
            made.append(step)
            continue
        chord = step if isinstance(step, tuple) else (step,)
        made += [mido.Message("note_on", note=pitch, channel=channel) for pitch in chord]
        made += [
            mido.Message("note_off", note=pitch, channel=channel, time=0 if index else ticks)
            for index, pitch in enumerate(chord)
        ]
    return made


def midi(*tracks, division=480):
    mido.MidiFile(tracks=list(tracks), ticks_per_beat=division).save(file=(file := BytesIO()))
    return file.getvalue()
