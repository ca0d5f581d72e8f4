"""All that a match can ask: the content that we ship, and the host's own packs."""

import csv
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, get_origin, get_type_hints

import msgspec

from assets import ROOT
from ecs import Resource, Value
from ecs.ui import Note
from systems.techne.items import (
    Charade,
    Definition,
    Question,
    Series,
    Statement,
    Story,
    Tableau,
    Taboo,
    Tune,
    Word,
)

V = TypeVar("V", bound=Value)

CONTENT = ROOT / "techne" / "content"
_NOTE = re.compile(r"(?:r|(?P<letter>[A-G])(?P<sign>[#b]?)(?P<octave>\d))(?::(?P<beats>[\d./]+))?")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}


class Library(Resource):
    """Each field is a pool, and is read from the file or the folder of its name."""

    drawings: tuple[Word, ...]
    rebuses: tuple[Taboo, ...]
    acts: tuple[Word, ...]
    forbidden: tuple[Taboo, ...]
    definitions: tuple[Definition, ...]
    questions: tuple[Question, ...]
    series: tuple[Series, ...]
    statements: tuple[Statement, ...]
    charades: tuple[Charade, ...]
    stories: tuple[Story, ...]
    tunes: tuple[Tune, ...]
    pictures: tuple[Tableau, ...]


class Packs(Resource):
    """What the host has imported."""

    words: tuple[Word, ...] = ()
    questions: tuple[Question, ...] = ()
    tunes: tuple[Tune, ...] = ()


@cache
def load_library() -> Library:
    return Library(
        drawings=read_table("drawings", Word),
        rebuses=read_table("rebuses", Taboo),
        acts=read_table("acts", Word),
        forbidden=read_table("forbidden", Taboo),
        definitions=read_table("definitions", Definition),
        questions=read_table("questions", Question),
        series=read_table("series", Series),
        statements=read_table("statements", Statement),
        charades=read_table("charades", Charade),
        stories=read_stories(),
        tunes=read_tunes(),
        pictures=read_pictures(),
    )


def read_table(name: str, kind: type[V]) -> tuple[V, ...]:
    """Tab-separated rows under the names of `kind`'s fields. A "|" separates a tuple's items."""
    lists = {field for field, hint in get_type_hints(kind).items() if get_origin(hint) is tuple}
    with (CONTENT / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = [
            {key: cell.split("|") if key in lists else cell for key, cell in row.items() if cell}
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
    return tuple(msgspec.convert(row, kind, strict=False) for row in rows)


def read_stories() -> tuple[Story, ...]:
    return msgspec.convert(read_entries("stories"), tuple[Story, ...])


def read_tunes() -> tuple[Tune, ...]:
    return tuple(
        msgspec.convert({**entry, "notes": ()}, Tune).but(
            notes=tuple(_notes(entry["notes"], entry["tempo"]))
        )
        for entry in read_entries("tunes")
    )


def read_pictures() -> tuple[Tableau, ...]:
    files = sorted((CONTENT / "pictures").glob("*.toml"))
    return tuple(msgspec.toml.decode(file.read_bytes(), type=Tableau) for file in files)


def read_entries(name: str) -> list[dict[str, Any]]:
    text = (CONTENT / f"{name}.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[dict[str, Any]]])[name]


def read_note(written: str) -> tuple[int | None, Fraction]:
    """The pitch and the beats of "F#4:1.5", "Bb3:1/3" or "C5". A rest, "r:2", has no pitch."""
    note = _NOTE.fullmatch(written)
    if note is None:
        raise ValueError(f"{written!r} is no note. Write one like F#4:1.5.")
    beats = Fraction(note["beats"] or 1)
    if not note["letter"]:
        return None, beats
    octave = 12 * (int(note["octave"]) + 1)
    return octave + _SEMITONES[note["letter"]] + _SEMITONES[note["sign"]], beats


def _notes(score: str, tempo: int) -> Iterator[Note]:
    beat, now = Fraction(60_000, tempo), Fraction(0)
    for pitch, beats in map(read_note, score.replace("|", " ").split()):
        if pitch is not None:
            yield Note(pitch, round(now), round(beats * beat))
        now += beats * beat
