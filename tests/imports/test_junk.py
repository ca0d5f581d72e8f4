"""Whatever comes in is a sound pack or a `BadFile`. An importer's own error would be neither."""

import json
import zipfile
from contextlib import suppress
from io import BytesIO

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecs import BadFile
from tests.imports.bringing import HEADER, SCALE, midi, read, track, workbook

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)
ENTRY = {"question": "Why?", "correct_answer": "A", "incorrect_answers": ["B"], "type": "boolean"}
WORKBOOK = workbook(HEADER.split(","), ["Why?", 1.5, True, "é"])
SAMPLES = [
    f'{HEADER}\n"Why, é?",A,B,C,D,1\n'.encode(),
    "question;answer 1;answer 2;correct answer\nWhy?;A;B;2\n".encode("utf-16"),
    json.dumps({"results": [ENTRY]}).encode(),
    b"#Q Why?\n^ A\nA A\nB B\n",
    b"word,level\ncat,1\n",
    midi(track(SCALE, name="Lead"), track([(40, 44)] * 4, channel=1)),
    WORKBOOK,
]
PIECES = [*'",;\t\n\r&#^ {}[]\\\0é\x92\ud800', "#Q ", "&#xD800;", "&#0;", "Ã", "â€", "word", HEADER]
edits = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 3), st.binary(max_size=3)), max_size=4
)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*ENTRY]), inner),
    max_leaves=5,
)


def edited(data, changes):
    for place, cut, put in changes:
        start = place % (len(data) + 1)
        data = data[:start] + put + data[start + cut :]
    return data


def check(data):
    try:
        pack = read(data).imported.content
    except BadFile as fault:
        assert str(fault).encode().endswith(b".")
        return
    assert msgspec.json.decode(msgspec.json.encode(pack), type=type(pack)) == pack
    assert pack.words or pack.questions or pack.tunes
    assert all(each.word.strip() for each in pack.words)
    assert all(each.wrong and each.answer not in each.wrong for each in pack.questions)
    assert all(60 <= note.pitch <= 84 and note.length > 0 for t in pack.tunes for note in t.notes)


@pytest.mark.parametrize("sample", range(len(SAMPLES)))
@seeded
@given(edits)
def test_a_damaged_file(sample, changes):
    check(edited(SAMPLES[sample], changes))


@settings(seeded, max_examples=40)
@given(edits)
def test_a_workbook_with_a_damaged_sheet(changes):
    with zipfile.ZipFile(BytesIO(WORKBOOK)) as old, zipfile.ZipFile(file := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, edited(old.read(name), changes if "sheet1" in name else []))
    check(file.getvalue())


@seeded
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_noise(noise):
    check(noise if isinstance(noise, bytes) else noise.encode(errors="surrogatepass"))


@seeded
@given(st.sampled_from([*ENTRY, "difficulty"]), values)
def test_json_of_any_shape(key, value):
    check(json.dumps([{**ENTRY, key: value}]))


@pytest.mark.parametrize("piece", ['"', '"a,', " ", "&", "&#1", "/* ", "// \n", " \n", "#Q ", "Ã"])
def test_a_long_run_of_one_thing_comes_to_an_end(piece):
    """A pattern that backtracked would never finish these."""
    summary = "refused"
    with suppress(BadFile):
        summary = read(piece * 30_000 + "x").imported.summary
    assert summary in ("refused", "1 word", "2 words")
