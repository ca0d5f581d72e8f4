from itertools import pairwise

import mido
import pytest

from ecs.ui import Note
from tests.imports.bringing import SCALE, content, midi, read, refusal, track, warnings


def notes(data):
    return content(data).tunes[0].notes


def pitches(data):
    return [note.pitch for note in notes(data)]


def test_the_melody_is_picked_from_among_drums_bass_chords_and_arpeggios():
    others = [
        track([72, 74, 76, 77, 79, 81] * 4, channel=9, ticks=240),
        track([36, 38, 40, 41, 43, 41] * 2, channel=1),
        track([(60, 64, 67), (60, 65, 69)] * 6, channel=2),
        track([67, 76, 72, 79] * 6, channel=3, ticks=240),
    ]
    assert pitches(midi(*others, track(SCALE, delay=1920))) == SCALE


def test_the_channels_of_one_track_are_told_apart():
    merged = mido.merge_tracks([track([(72, 76, 79)] * 8, channel=1), track(SCALE)])
    assert pitches(midi(merged)) == SCALE


def test_a_pianos_left_hand_is_left_out():
    left = track([(48, 52), 55] * 8, ticks=240)
    assert pitches(midi(mido.merge_tracks([left, track(SCALE)]))) == SCALE


def test_a_change_of_tempo_on_another_track_applies():
    faster = mido.MetaMessage("set_tempo", tempo=250_000, time=1440)
    played = notes(midi(track([faster]), track(SCALE[:4], delay=480)))
    assert played == (
        Note(60, 0, 500),
        Note(62, 500, 500),
        Note(64, 1000, 250),
        Note(65, 1250, 250),
    )


def test_time_may_be_counted_in_frames():
    assert notes(midi(track(SCALE, ticks=300), division=-25 * 256 + 40))[1] == Note(62, 300, 300)


def test_an_excerpt_lasts_forty_seconds_and_no_notes_overlap():
    played = notes(midi(track(SCALE * 30)))
    assert played[-1].start + played[-1].length == 40_000
    assert all(one.start + one.length <= other.start for one, other in pairwise(played))


def test_a_tune_is_moved_by_octaves_or_else_transposed_or_else_folded():
    assert pitches(midi(track([pitch - 24 for pitch in SCALE]))) == SCALE
    assert pitches(midi(track([58, 60, 70, 80]))) == [60, 62, 72, 82]
    wide = midi(track([60, 62, 84, 40, 64]))
    assert pitches(wide) == [60, 62, 84, 64, 64]
    assert warnings(wide) == ["Moved by octaves to fit the piano: note 4."]


@pytest.mark.parametrize(
    ("own", "name", "title"),
    [
        ("Au clair", "x.mid", "Au clair"),
        ("Frère".encode().decode("latin-1"), "x.mid", "Frère"),
        ("Track 1", "04-FrèreJacques.mid", "Frère Jacques"),
        ("", "ode_to_joy (1).MID", "Ode to joy"),
        ("Piano", "1812 Overture.mid", "1812 Overture"),
    ],
)
def test_the_title_is_the_files_own_or_comes_from_its_name(own, name, title):
    data = midi(track([], name=own), track(SCALE, name="Flute"))
    assert content(data, name).tunes[0].title == title
    assert read(data, name, "Ours").imported.content.tunes[0].title == "Ours"


def test_a_wrapper_a_makers_chunk_and_an_impossible_key_are_passed_over():
    data = midi(track([mido.MetaMessage("key_signature", key="C"), *SCALE]))
    odd = data[:14] + b"XFIH\0\0\0\2hi" + data[14:].replace(b"\x59\x02\0\0", b"\x59\x02\x20\x07")
    assert pitches(b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + odd) == SCALE


def test_what_gives_no_tune_is_refused_by_its_cause():
    assert "no melody" in refusal(midi(track(SCALE, channel=9)))
    assert "damaged or cut short" in refusal(midi(track(SCALE))[:-9])
    assert "at most 1 MB" in refusal(midi(track(SCALE)) + bytes(1 << 20))
    assert "named like a MIDI file" in refusal("Not found", "song.mid")
