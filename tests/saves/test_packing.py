import sqlite3
from contextlib import closing

import pytest
import zstandard

from ecs.match.kinds import Row
from switchscreen import SaveError, load_match, new_match
from switchscreen.saves import packing, schema

LARGE = b'"' + b"A" * 100_000 + b'"'


def test_a_large_row_shrinks_a_small_one_stays_and_both_come_back():
    rows = [Row(1, "large", 1, LARGE), Row(1, "small", 1, b"{}")]
    large, small = map(packing.packed, rows)
    assert (len(large.data) < 100, small) == (True, rows[1])
    assert packing.unpacked([large, small]) == rows


def test_a_map_is_saved_packed_and_opens_the_same(tmp_path):
    match = new_match("swarm", 2, 1)
    match.save(tmp_path / "a.save")
    assert zstandard.FRAME_HEADER in (tmp_path / "a.save").read_bytes()
    assert load_match(tmp_path / "a.save").digest() == match.digest()


@pytest.mark.parametrize(
    ("frames", "reason"),
    [
        ([zstandard.compress(LARGE)[:-3]], "cannot be unpacked"),
        ([zstandard.FRAME_HEADER], "cannot be unpacked"),
        ([zstandard.ZstdCompressor(write_content_size=False).compress(LARGE)], "unpacks to more"),
        ([zstandard.compress(LARGE)] * 11, "unpacks to more than 1 MB"),
    ],
    ids=["cut short", "empty", "of no stated size", "too large together"],
)
def test_rows_with_right_checksums_and_bad_frames_are_refused(path, monkeypatch, frames, reason):
    monkeypatch.setattr(packing, "MOST_UNPACKED_BYTES", 2**20)
    with closing(sqlite3.connect(path)) as database, database:
        schema.put_rows(database, [Row(n, "odd", 1, frame) for n, frame in enumerate(frames)])
    with pytest.raises(SaveError, match=reason):
        load_match(path)
