"""Finds the voice that one would hum, and makes it fit the table's piano."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from ecs.ui import Note
from systems.techne.packs.midi import Voice

KEYS = range(60, 85)
FEWEST_NOTES = 4
LONGEST_EXCERPT = 40_000
_LONGEST_REST = 3_000
_TOGETHER = 40
"""Notes that start within so many milliseconds are a chord."""
_LEADS = re.compile(r"melod|voca|voice|vox|\blead|solo|sopran|\bright|\brh\b|theme|canto", re.I)
_BACKS = re.compile(r"bass|chord|\bleft|\blh\b|arpeg|accomp|\bpad|back|harmon|drum|perc", re.I)


def pick_melody(voices: Sequence[Voice]) -> tuple[Voice, list[Note]] | None:
    """The likeliest voice, and its top line. None if no voice has enough notes."""
    lines = [(voice, top_line(voice.notes)) for voice in voices]
    lines = [(voice, line) for voice, line in lines if len(line) >= FEWEST_NOTES]
    longest = max((_time_played(line) for _, line in lines), default=1)
    return max(lines, key=lambda pair: _likelihood(pair[0], pair[1], longest), default=None)


def top_line(notes: Sequence[Note]) -> list[Note]:
    """One note at a time: the top of each chord, and nothing from under a note that is held."""
    line: list[Note] = []
    for note in notes:
        if not line:
            line.append(note)
            continue
        last = line[-1]
        overlap = last.start + last.length - note.start
        is_under = last.pitch - note.pitch > 4 and overlap > max(_TOGETHER, note.length / 2)
        if note.start - last.start <= _TOGETHER:
            line[-1] = note.but(start=last.start) if note.pitch > last.pitch else last
        elif not is_under:
            line[-1] = last.but(length=min(last.length, note.start - last.start))
            line.append(note)
    return line


def excerpt(line: Sequence[Note]) -> list[Note]:
    """Its start, with no silence before it and no long one within."""
    notes: list[Note] = []
    saved = ended = line[0].start
    for note in line:
        saved += max(0, note.start - ended - _LONGEST_REST)
        start, ended = note.start - saved, note.start + note.length
        if start > LONGEST_EXCERPT - _TOGETHER:
            break
        notes.append(Note(note.pitch, start, min(note.length, LONGEST_EXCERPT - start)))
    return notes


def best_shift(notes: Sequence[Note]) -> int:
    """The semitones that bring most notes onto the keys: whole octaves, if they do as well."""

    def merit(shift: int) -> tuple[int, bool, int]:
        return sum(note.pitch + shift in KEYS for note in notes), shift % 12 == 0, -abs(shift)

    return max(range(-72, 85), key=merit)


def onto_keys(pitch: int) -> int:
    """The same note, in the nearest octave that the piano has."""
    return min((key for key in KEYS if (key - pitch) % 12 == 0), key=lambda key: abs(key - pitch))


def _likelihood(voice: Voice, line: Sequence[Note], longest: int) -> float:
    """A melody is one note at a time, in a singer's range, moves by steps, and seldom stops."""
    steps = [abs(after.pitch - before.pitch) for before, after in pairwise(line)]
    pitch = fmean(note.pitch for note in line)
    pace = fmean(min(after.start - before.start, 2000) for before, after in pairwise(line))
    return (
        2 * bool(_LEADS.search(voice.name))
        - 3 * bool(_BACKS.search(voice.name))
        + 1.5 * len(line) / len(voice.notes)
        + 2 * fmean(1 if 0 < step <= 2 else 0.4 * (step <= 5) for step in steps)
        + 2 * _time_played(line) / longest
        + min(len({note.pitch for note in line}), 6) / 3
        - max(0, 64 - pitch, pitch - 84) / 6
        - max(0, pace - 800) / 600
    )


def _time_played(line: Sequence[Note]) -> int:
    return sum(min(after.start - before.start, 2000) for before, after in pairwise(line))
