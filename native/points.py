"""Checks points and segments, and snaps them to the grid on which all geometry is exact."""

import reprlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

UNIT = 256  # grid points to a cell
LONGEST_SIDE = 512
FARTHEST = 1_000_000  # in cells: keeps every product of two lengths within 64 bits
MOST_SEGMENTS = 100_000


def read_point(value: ArrayLike, name: str, rows: int, columns: int) -> tuple[int, int]:
    """An (x, y) pair on the map, edges included, in grid points."""
    point = _read_numbers(value, name)
    if point.shape != (2,):
        raise TypeError(f"{name} must be an (x, y) pair, not {reprlib.repr(value)}")
    x, y = read_points(point[np.newaxis], name, rows, columns)[0].tolist()
    return x, y


def read_points(value: ArrayLike, name: str, rows: int, columns: int) -> NDArray[np.int64]:
    """An (n, 2) table of points on the map, edges included, in grid points."""
    points = _read_numbers(value, name)
    if points.shape != (0,) and points.shape[1:] != (2,):
        raise ValueError(f"{name} must have shape (n, 2), not {points.shape}")
    points = points.reshape(-1, 2)
    inside = (points >= 0) & (points <= (columns, rows))
    if not inside.all():
        x, y = points[inside.all(axis=1).argmin()]
        raise ValueError(
            f"{name} ({x:g}, {y:g}) is outside the map, {columns} wide and {rows} high"
        )
    return _snapped(points)


def read_segments(value: ArrayLike, rows: int, columns: int) -> NDArray[np.int64]:
    """An (n, 4) table of x, y, x, y in grid points, less those that are dots or off the map."""
    ends = _read_numbers(value, "segments")
    if ends.shape != (0,) and ends.shape[1:] not in ((4,), (2, 2)):
        raise ValueError(f"segments must have shape (n, 4) or (n, 2, 2), not {ends.shape}")
    if len(ends) > MOST_SEGMENTS:
        raise ValueError(f"there may be at most {MOST_SEGMENTS:,} segments, not {len(ends):,}")
    ends = ends.reshape(-1, 4)
    x0, y0, x1, y1 = ends.T
    # The margin of a cell keeps whatever snaps onto the map's edge.
    near = (np.maximum(x0, x1) > -1) & (np.minimum(x0, x1) < columns + 1)
    near &= (np.maximum(y0, y1) > -1) & (np.minimum(y0, y1) < rows + 1)
    ends = ends.compress(near, axis=0)
    if (farthest := np.abs(ends).max(initial=0)) > FARTHEST:
        raise ValueError(
            f"a segment that reaches the map must end within {FARTHEST:,} cells, not {farthest:g}"
        )
    table = _snapped(ends)
    return table.compress((table[:, 0] != table[:, 2]) | (table[:, 1] != table[:, 3]), axis=0)


def _read_numbers(value: Any, name: str) -> NDArray[np.float64]:
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(
            f"{name} must have rows of one length, not {reprlib.repr(value)}"
        ) from None
    if array.dtype.kind not in "iuf" or array.ndim == 0:
        raise TypeError(f"{name} must hold coordinates, not {reprlib.repr(value)}")
    array = np.ascontiguousarray(array, np.float64)
    if not (finite := np.isfinite(array)).all():
        raise ValueError(f"{name} must be finite, not {array[~finite][0]}")
    return array


def _snapped(cells: NDArray[np.float64]) -> NDArray[np.int64]:
    """The nearest grid points, and the even one of two. No step of this rounds on the way."""
    return np.rint(cells * UNIT).astype(np.int64)
