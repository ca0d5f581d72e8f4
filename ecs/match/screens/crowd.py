"""More pieces than a tree could hold, as packed arrays."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ecs.errors import PluginError
from ecs.match.screens.nodes import Node

NONE = 255
"""In `looks`, the kind of a piece that is absent, and the seat of one that has none."""
_FARTHEST = 0xFFFF


class Crowd(Node):
    """Pieces on a board that take no touches. Make one with `Crowd.of`.

    A piece is known by its place in the arrays. The table draws them all in one call, glides each
    to its new cell in `glide` milliseconds, and turns it that way; its art faces north. A tablet
    moves them at once. From far away, a piece is a dot of its seat's colour.
    """

    arts: tuple[str, ...]
    cells: bytes
    """Each piece's row and column, as little-endian 16-bit numbers."""
    looks: bytes
    """Each piece's index into `arts`, and its seat, as a byte each."""
    glide: int = 200
    label: str = ""

    @classmethod
    def of(
        cls,
        cells: ArrayLike,
        arts: Sequence[str],
        kinds: ArrayLike = 0,
        seats: ArrayLike = -1,
        *,
        present: ArrayLike = True,
        glide: int = 200,
        label: str = "",
        key: str = "",
    ) -> Self:
        """Pack (n, 2) `cells`. `kinds`, `seats` and `present` are one for each, or one for all.

        A kind is an index into `arts`, and a seat of -1 is none. A piece that is no longer
        `present` fades, and may have any cell: keep it in the arrays, or the others lose their
        places.
        """
        places = np.asarray(cells)
        if not places.size:
            places = np.empty((0, 2), dtype=np.uint16)
        if places.ndim != 2 or places.shape[1] != 2:
            raise PluginError(f"A crowd's cells need the shape (n, 2), not {places.shape}.")
        if not 0 < len(arts) <= NONE:
            raise PluginError(f"A crowd needs 1 to {NONE} arts, not {len(arts)}.")
        count = len(places)
        shown = _each("present", present, count).astype(bool)
        if not shown.all():
            places = places * shown[:, None]
        looks = np.empty((count, 2), dtype=np.uint8)
        looks[:, 0] = _within("kinds", _each("kinds", kinds, count), 0, len(arts) - 1)
        looks[:, 1] = _within("seats", _each("seats", seats, count), -1, NONE - 1)
        looks[~shown, 0] = NONE
        packed = _within("cells", places, 0, _FARTHEST).astype("<u2").tobytes()
        return cls(tuple(arts), packed, looks.tobytes(), glide, label, key=key)


def _each(name: str, values: ArrayLike, count: int) -> NDArray[np.int_]:
    array = np.asarray(values)
    if array.shape not in ((), (count,)):
        raise PluginError(f"A crowd of {count} needs 1 or {count} {name}, not {array.shape}.")
    return np.broadcast_to(array, count)


def _within(name: str, numbers: NDArray[np.int_], least: int, most: int) -> NDArray[np.int_]:
    if not numbers.size:
        return numbers
    if numbers.dtype.kind not in "iu":
        raise PluginError(f"A crowd's {name} must be whole numbers, not {numbers.dtype}.")
    for extreme in (int(numbers.min()), int(numbers.max())):
        if not least <= extreme <= most:
            raise PluginError(f"A crowd's {name} run from {least} to {most}, not to {extreme}.")
    return numbers
