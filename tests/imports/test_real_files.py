"""Other people's files, which are kept outside the repository."""

import html
import json
import re
from io import BytesIO

import mido
import pytest

from tests.imports.bringing import SHARED, content

pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is absent")


def tidy(text):
    return " ".join(text.replace("\u200e", "").split())


def test_open_trivia_db_loses_only_its_duplicates():
    data = (SHARED / "questions" / "opentdb.json").read_bytes()
    written = {
        tuple(
            tidy(html.unescape(text))
            for text in (each["question"], each["correct_answer"], *each["incorrect_answers"])
        )
        for each in json.loads(data)["results"]
    }
    got = {(each.question, each.answer, *each.wrong) for each in content(data).questions}
    assert len(got) == 5247
    assert got <= written


@pytest.mark.parametrize(("name", "count"), [("geography", 842), ("video-games", 598)])
def test_open_trivia_qa_keeps_every_character(name, count):
    data = (SHARED / "questions" / f"opentriviaqa-{name}.txt").read_bytes()
    text = data.decode(errors="surrogateescape").replace("\udc93", "“").replace("\udc94", "”")
    written = re.findall(r"#Q (.*?)\n\^ ([^\n]*)", text, re.DOTALL)
    got = {(each.question, each.answer) for each in content(data).questions}
    assert len(got) == count >= len(written) - 1
    assert got <= {(tidy(question), tidy(answer)) for question, answer in written}


def test_the_italian_words_keep_their_accents():
    data = (SHARED / "words" / "scribblers-it.txt").read_bytes()
    got = [each.word for each in content(data).words]
    assert got == list(dict.fromkeys(data.decode().splitlines()))
    assert len(got) == 1881


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize(("name", "shift"), [("FrereJacques", 0), ("Greensleeves", 1)])
def test_the_right_hand_is_the_melody_even_if_no_track_says_so(name, shift, is_named):
    file = mido.MidiFile(SHARED / "tunes" / f"pianobooster-{name}.mid")
    (hand,) = (track for track in file.tracks if track.name == "Solo-Right")
    melody = [each.note + shift for each in hand if each.type == "note_on" and each.velocity]
    for track in () if is_named else file.tracks:
        track.name = ""
    file.save(file=(saved := BytesIO()))
    (tune,) = content(saved.getvalue()).tunes
    assert [note.pitch for note in tune.notes] == melody[:58]
