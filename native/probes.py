"""Points of a map that are looked up in one mask after another."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from native.masks import Mask
from native.points import UNIT, read_points


class Probes:
    """As `Mask.covers`, with the points checked and placed once, for masks like `like`.

    >>> Probes(Mask(1, 2, 1), [(0.5, 0.5), (2, 1)]).within(Mask.of([[0, 1]], fine=1)).tolist()
    [False, True]
    """

    def __init__(self, like: Mask, points: ArrayLike) -> None:
        (height, width), fine = self._size = like.shape, like.fine
        x, y = read_points(points, "point", height // fine, width // fine).T // (UNIT // fine)
        x, y = np.minimum(x, width - 1), np.minimum(y, height - 1)
        self._bytes = y * -(-width // 8) + (x >> 3)
        self._bits = (0x80 >> (x & 7)).astype(np.uint8)

    def within(self, mask: Mask) -> NDArray[np.bool_]:
        """Whether each point is in the mask."""
        if (mask.shape, mask.fine) != self._size:
            raise ValueError(f"these points were not placed for {mask!r}")
        return np.asarray(mask.bits.take(self._bytes) & self._bits, np.bool_)
