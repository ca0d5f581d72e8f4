"""A MIDI file's voices, with their notes in milliseconds."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from ecs import BadFile, File, plain_text
from ecs.ui import Note

MOST_BYTES = 1024 * 1024
_DRUMS = 9
_USUAL_TEMPO = 500_000
_KEY_SIGNATURE = re.compile(rb"\xff\x59\x02..", re.DOTALL)


@dataclass(slots=True)
class Voice:
    """What one track plays on one channel, in the order in which the notes start."""

    name: str
    notes: list[Note] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Score:
    title: str
    """What the file calls itself, if anything."""
    voices: list[Voice]
    """All but the drums."""


def is_midi(data: bytes) -> bool:
    return data.startswith(b"MThd") or (data.startswith(b"RIFF") and data[8:12] == b"RMID")


def read_score(data: bytes) -> Score:
    if len(data) > MOST_BYTES:
        raise BadFile(f"A MIDI file has at most {MOST_BYTES >> 20} MB.")
    try:
        midi = _parse(_known_chunks(data))
    except Exception as error:  # mido raises a dozen kinds.
        raise BadFile("Its MIDI is damaged or cut short. Export it again.") from error
    if not midi.ticks_per_beat or (midi.ticks_per_beat < 0 and not midi.ticks_per_beat & 0xFF):
        raise BadFile("Its MIDI does not say how long a beat is. Export it again.")
    tracks = midi.tracks[:1] if midi.type == 2 else midi.tracks  # Type 2 holds separate pieces.
    names = [plain_text(File("", track.name.encode("latin-1")).text) for track in tracks]
    notes = _notes(tracks, midi.ticks_per_beat)
    voices = [
        Voice(names[track], sorted(played, key=lambda note: note.start))
        for (track, _), played in sorted(notes.items())
    ]
    is_of_the_whole = len(tracks) == 1 or all(track for track, _ in notes)
    return Score(names[0] if names and is_of_the_whole else "", voices)


def _known_chunks(data: bytes) -> bytes:
    """Without the wrappers and the makers' own chunks, on which mido gives up."""
    position, chunks = data.index(b"MThd"), []
    while position + 8 <= len(data):
        name, size = struct.unpack_from(">4sL", data, position)
        if name in (b"MThd", b"MTrk"):
            chunks.append(data[position : position + 8 + size])
        position += 8 + size
    return b"".join(chunks)


def _parse(data: bytes) -> Any:
    import mido

    try:
        return mido.MidiFile(file=BytesIO(data), clip=True)
    except mido.KeySignatureError:  # Some sequencers write keys that do not exist.
        in_c_major = _KEY_SIGNATURE.sub(b"\xff\x59\x02\0\0", data)
        return mido.MidiFile(file=BytesIO(in_c_major), clip=True)


def _notes(tracks: list[Any], division: int) -> dict[tuple[int, int], list[Note]]:
    """By track and channel. A note that is never released ends with its track."""
    notes: defaultdict[tuple[int, int], list[Note]] = defaultdict(list)
    held: defaultdict[int, dict[tuple[int, int], int]] = defaultdict(dict)

    def release(track: int, key: tuple[int, int], now: int) -> None:
        start = held[track].pop(key, now)
        if now > start:
            notes[track, key[0]].append(Note(key[1], start, now - start))

    for now, track, message in _timed(tracks, division):
        if message.type in ("note_on", "note_off") and message.channel != _DRUMS:
            key = message.channel, message.note
            is_struck = message.type == "note_on" and message.velocity > 0
            # Some files release a repeated note just after they have struck it again.
            if is_struck or held[track].get(key) != now:
                release(track, key, now)
            if is_struck:
                held[track][key] = now
        elif message.type == "end_of_track":
            for key in list(held[track]):
                release(track, key, now)
    return notes


def _timed(tracks: list[Any], division: int) -> Iterator[tuple[int, int, Any]]:
    """Every track's messages in order, each after its millisecond and its track."""
    events = []
    for index, track in enumerate(tracks):
        tick = 0
        for message in track:
            tick += min(message.time, 2**28)
            events.append((tick, index, message))
    events.sort(key=lambda event: event[0])
    counts_frames = division < 0
    tempo = 1_000_000 if counts_frames else _USUAL_TEMPO
    ticks = -(division >> 8) * (division & 0xFF) if counts_frames else division
    elapsed = last = 0
    for tick, index, message in events:
        elapsed, last = elapsed + (tick - last) * tempo, tick
        if message.type == "set_tempo" and message.tempo and not counts_frames:
            tempo = message.tempo
        yield round(elapsed / ticks / 1000), index, message
