"""Large components are stored compressed: a step on a large map rewrites a megabyte of them."""

from collections.abc import Sequence

import zstandard

from ecs.match.kinds import Row

MOST_UNPACKED_BYTES = 2**29
_SMALLEST_PACKED = 2048
_LEVEL = 1


def packed(row: Row) -> Row:
    if row.data is None or len(row.data) < _SMALLEST_PACKED:
        return row
    return row._replace(data=zstandard.compress(row.data, _LEVEL))


def unpacked(rows: Sequence[Row]) -> list[Row]:
    """The rows as they were before `packed`, or raise `ValueError`."""
    try:
        sizes = [zstandard.frame_content_size(frame) for frame in filter(None, map(_frame, rows))]
        if min(sizes, default=0) < 0 or sum(sizes) > MOST_UNPACKED_BYTES:
            raise ValueError(f"its state unpacks to more than {MOST_UNPACKED_BYTES >> 20} MB")
        return [
            row._replace(data=zstandard.decompress(frame)) if (frame := _frame(row)) else row
            for row in rows
        ]
    except zstandard.ZstdError as error:
        raise ValueError("a part of it cannot be unpacked") from error


def _frame(row: Row) -> bytes:
    """No JSON begins as a compressed frame does."""
    is_packed = isinstance(row.data, bytes) and row.data.startswith(zstandard.FRAME_HEADER)
    return row.data if row.data and is_packed else b""
