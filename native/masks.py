"""Parts of a map, finer than its cells: what is seen, lit or explored."""

import operator
from collections.abc import Iterable
from typing import final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from native.points import LONGEST_SIDE, UNIT, read_points

FINENESSES = (1, 2, 4, 8)
CHUNK = 8  # cells to a chunk's side, so that each line of a chunk is whole bytes


@final
class Mask:
    """An immutable set of a map's sub-cells, of which each cell has `fine` × `fine`.

    It is empty, or holds the `bits` of another mask. Masks of one size and fineness combine with
    `|`, `&`, `-` and `~`, and compare with `==`. An empty one is false.

    >>> left, top = Mask.of([[1, 0], [1, 0]], fine=1), Mask.of([[1, 1], [0, 0]], fine=1)
    >>> (left - top).array().astype(int).tolist()
    [[0, 0], [1, 0]]
    >>> Mask(2, 2, 1, left.bits) == left
    True
    """

    # Only a band of lines is kept, so that a small light costs little. The rest are empty.
    __slots__ = ("_band", "_columns", "_fine", "_rows", "_top")

    def __init__(
        self, rows: int, columns: int, fine: int = 4, bits: NDArray[np.uint8] | None = None
    ) -> None:
        self._rows, self._columns = _read_side(rows, "rows"), _read_side(columns, "columns")
        self._fine = _read_fine(fine)
        self._top = 0
        height, width = self.shape
        shape = height, -(-width // 8)
        self._band: NDArray[np.uint8] = np.zeros((0, shape[1]), np.uint8)
        if bits is not None:
            if not isinstance(bits, np.ndarray) or bits.dtype != np.uint8:
                raise TypeError("bits must be an array of uint8")
            if bits.shape != shape:
                raise ValueError(f"bits must have shape {shape}, not {bits.shape}")
            self._band = self._without_padding(bits.copy())

    @staticmethod
    def of(array: ArrayLike, fine: int = 4) -> "Mask":
        """The sub-cells that are true in an array of shape (rows × fine, columns × fine)."""
        fine, marks = _read_fine(fine), np.asarray(array)
        if marks.dtype.kind not in "biu":
            raise TypeError(f"array must hold booleans or integers, not {marks.dtype}")
        if marks.ndim != 2 or marks.shape[0] % fine or marks.shape[1] % fine:
            raise ValueError(f"array must have two sides that {fine} divides, not {marks.shape}")
        return Mask(len(marks) // fine, marks.shape[1] // fine, fine, np.packbits(marks, axis=1))

    @property
    def fine(self) -> int:
        """Sub-cells to a cell's side."""
        return self._fine

    @property
    def shape(self) -> tuple[int, int]:
        """The map's height and width, in sub-cells."""
        return self._rows * self._fine, self._columns * self._fine

    @property
    def bits(self) -> NDArray[np.uint8]:
        """A new array of the whole map, with each line packed as by `numpy.packbits`."""
        return self._lines(0, self.shape[0])

    def array(self) -> NDArray[np.bool_]:
        """A new array with an item for each sub-cell."""
        return np.unpackbits(self.bits, axis=1, count=self.shape[1]).view(np.bool_)

    def covers(self, points: ArrayLike) -> NDArray[np.bool_]:
        """Whether each (x, y) is in the mask. A border belongs to the sub-cell after it."""
        height, width = self.shape
        x, y = read_points(points, "point", self._rows, self._columns).T // (UNIT // self._fine)
        x, y = np.minimum(x, width - 1), np.minimum(y, height - 1) - self._top
        found: NDArray[np.bool_] = (y >= 0) & (y < len(self._band))
        x, y = x[found], y[found]
        found[found.nonzero()] = self._band[y, x >> 3] & (0x80 >> (x & 7))
        return found

    def chunks(self) -> NDArray[np.bool_]:
        """For each chunk of 8 × 8 cells, whether any of it is in the mask."""
        down, across = -(-self._rows // CHUNK), -(-self._columns // CHUNK)
        lines = self._lines(0, down * CHUNK * self._fine)
        strips = np.bitwise_or.reduce(lines.reshape(down, CHUNK * self._fine, -1), axis=1)
        starts = np.arange(across) * self._fine
        return np.asarray(np.bitwise_or.reduceat(strips, starts, axis=1), np.bool_)

    def chunk(self, row: int, column: int) -> NDArray[np.uint8]:
        """The part of `bits` that is one of `chunks()`. It is smaller where the map ends."""
        if not (0 <= row * CHUNK < self._rows and 0 <= column * CHUNK < self._columns):
            raise ValueError(f"chunk ({row}, {column}) is outside {self!r}")
        side = CHUNK * self._fine
        lines = self._lines(row * side, min((row + 1) * side, self.shape[0]))
        return lines[:, column * self._fine : (column + 1) * self._fine].copy()

    def grown(self) -> "Mask":
        """This and the eight neighbours of each of its sub-cells."""
        if not len(self._band):
            return self
        top, bottom = max(self._top - 1, 0), min(self._bottom + 1, self.shape[0])
        lines = self._lines(top - 1, bottom + 1)
        tall = lines[:-2] | lines[1:-1] | lines[2:]
        # numpy multiplies and divides bytes faster than it shifts them.
        wide = tall | tall * 2 | tall // 2
        rightwards, leftwards = tall * 128, tall // 128
        rightwards[:, -1] = leftwards[:, 0] = 0
        wide.ravel()[1:] |= rightwards.ravel()[:-1]
        wide.ravel()[:-1] |= leftwards.ravel()[1:]
        return self._with_band(top, self._without_padding(wide))

    def union(self, others: Iterable["Mask"]) -> "Mask":
        """This and all the others: faster than a chain of `|`."""
        masks = [mask for mask in (self, *map(self._alike, others)) if len(mask._band)] or [self]
        top = min(mask._top for mask in masks)
        band = masks[0]._lines(top, max(mask._bottom for mask in masks))
        for mask in masks[1:]:
            part = band[mask._top - top : mask._bottom - top]
            part |= mask._band
        return self._with_band(top, band)

    def __or__(self, other: "Mask") -> "Mask":
        return self.union([other])

    def __and__(self, other: "Mask") -> "Mask":
        band = self._alike(other)._lines(self._top, self._bottom)
        band &= self._band
        return self._with_band(self._top, band)

    def __sub__(self, other: "Mask") -> "Mask":
        band = self._alike(other)._lines(self._top, self._bottom)
        np.invert(band, out=band)
        band &= self._band
        return self._with_band(self._top, band)

    def __invert__(self) -> "Mask":
        return self._with_band(0, self._without_padding(~self.bits))

    def __bool__(self) -> bool:
        return bool(self._band.max(initial=0))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mask):
            return NotImplemented
        if (self.shape, self._fine) != (other.shape, other._fine):
            return False
        lines = min(self._top, other._top), max(self._bottom, other._bottom)
        return np.array_equal(self._lines(*lines), other._lines(*lines))

    def __hash__(self) -> int:
        return hash(self.bits.tobytes())

    def __repr__(self) -> str:
        return f"<Mask {self._rows}×{self._columns}, fine {self._fine}>"

    @property
    def _bottom(self) -> int:
        return self._top + len(self._band)

    def _lines(self, top: int, bottom: int) -> NDArray[np.uint8]:
        """A copy of some lines, which may lie beyond the band or the map."""
        if self._top <= top and bottom <= self._bottom:
            return self._band[top - self._top : bottom - self._top].copy()
        lines = np.zeros((bottom - top, self._band.shape[1]), np.uint8)
        first, end = max(top, self._top), min(bottom, self._bottom)
        if first < end:
            lines[first - top : end - top] = self._band[first - self._top : end - self._top]
        return lines

    def _with_band(self, top: int, band: NDArray[np.uint8]) -> "Mask":
        """A mask of the same map, which takes `band` as its own."""
        mask = Mask.__new__(Mask)
        mask._rows, mask._columns, mask._fine = self._rows, self._columns, self._fine
        mask._top, mask._band = top, band
        return mask

    def _without_padding(self, band: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Clears, in place, the bits past the end of each line."""
        if spare := -self.shape[1] % 8:
            band[:, -1] &= 0xFF << spare & 0xFF
        return band

    def _alike(self, other: "Mask") -> "Mask":
        if not isinstance(other, Mask):
            raise TypeError(f"a mask combines with masks, not with {type(other).__name__}")
        if (self._rows, self._columns, self._fine) != (other._rows, other._columns, other._fine):
            raise ValueError(f"{self!r} cannot be combined with {other!r}")
        return other


def _read_integer(value: int, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None


def _read_side(value: int, name: str) -> int:
    if not 1 <= (side := _read_integer(value, name)) <= LONGEST_SIDE:
        raise ValueError(f"{name} must be from 1 to {LONGEST_SIDE}, not {value}")
    return side


def _read_fine(value: int) -> int:
    if (fine := _read_integer(value, "fine")) not in FINENESSES:
        raise ValueError(f"fine must be 1, 2, 4 or 8, not {value}")
    return fine
