"""A damaged save or export is refused, or else opens as it was. It never keeps the lobby shut."""

import json
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from ecs import BadFile
from switchscreen import SaveError, load_catalog
from switchscreen.exports.packing import export_save
from switchscreen.exports.unpacking import unpack
from switchscreen.saves import schema
from switchscreen.saves.reading import read_save
from switchscreen.saves.shelf import Shelf
from tests.rpg.importers.test_junk import alterations, altered
from tests.saves.games import played

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=50)
flips = st.lists(st.tuples(st.integers(0, 2**24), st.integers(1, 255)), min_size=1, max_size=3)
cuts = st.just(0) | st.integers(0, 5000)


@cache
def originals():
    """A campaign's save, its export, and what was read from the save."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        played("rpg", 10).save(folder / "a.save")
        export_save(folder / "a.save", folder / "out", folder, ())
        files = [(folder / each).read_bytes() for each in ("a.save", "out")]
        return *files, contents(folder / "a.save")


def contents(path):
    saved = read_save(path)
    return saved.header, sorted(saved.rows), [(step.input, step.mark) for step in saved.history]


def flipped(data, changes, cut):
    """Small numbers, which Hypothesis favours, land on the first bytes of each page."""
    data = bytearray(data)
    for place, bits in changes:
        data[(place % 64 * 4096 + place // 64) % len(data)] ^= bits
    return bytes(data[: len(data) - cut])


def check_save(changes, cut=0):
    save, _, expected = originals()
    with TemporaryDirectory() as name:
        path = Path(name, "a.save")
        path.write_bytes(damaged := flipped(save, changes, cut))
        with suppress(SaveError):
            assert contents(path) == expected
        assert path.read_bytes() == damaged


def check_export(changes, cut=0):
    _, export, expected = originals()
    with TemporaryDirectory() as name, suppress(BadFile):
        Path(name, "in").write_bytes(flipped(export, changes, cut))
        unpack(Path(name, "in"), Path(name), ())
        assert contents(Path(name, "match.save")) == expected


def check_state(index, changes):
    """Its checksums are sound, as if a faulty plug-in had written it."""
    save, _, (_, rows, _) = originals()
    row = rows[index % len(rows)]
    value = json.loads(altered(json.dumps([json.loads(row.data)]), changes))[0]
    with TemporaryDirectory() as name:
        path = Path(name, "a.save")
        path.write_bytes(save)
        with closing(sqlite3.connect(path)) as database, database:
            schema.put_rows(database, [row._replace(data=json.dumps(value).encode())])
        assert [entry.path for entry in Shelf(path.parent, load_catalog()).entries()] == [path]


@seeded
@given(flips, cuts)
def test_a_damaged_save(changes, cut):
    check_save(changes, cut)


@seeded
@given(flips, cuts)
def test_a_damaged_export(changes, cut):
    check_export(changes, cut)


@settings(seeded, max_examples=25)
@given(st.integers(0, 999), alterations)
def test_a_save_with_odd_values(index, changes):
    check_state(index, changes)
