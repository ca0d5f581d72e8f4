"""What drawing leaves behind: parts for the GPU, in order, and the spots that can be touched."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from render.paint.carried import Carried
from render.paint.magnifier import Magnifier
from render.paint.parts import Part
from render.paint.quads import ANGLE, BLUR, CENTER, CLIP, HALF_SIZE, Quads, joined, quads_of
from render.touch.spots import Spot


class Drawing:
    """Later parts and spots lie over earlier ones. Its arrays are shared, so never changed."""

    __slots__ = ("_is_joined", "_parts", "_rows", "spots")

    def __init__(self) -> None:
        self.spots: list[Spot | Carried] = []
        self._parts: list[Part | Carried] = []
        self._rows: list[Sequence[float]] = []
        self._is_joined = True

    def __len__(self) -> int:
        """How many quads it has."""
        arrays = (part for part in self._parts if isinstance(part, np.ndarray))
        return len(self._rows) + sum(map(len, arrays))

    def add_row(self, row: Sequence[float]) -> None:
        self._rows.append(row)

    def add(self, part: Part | Carried) -> None:
        if self._rows:
            self._close_rows()
        self._parts.append(part)
        self._is_joined = False

    def carry(
        self, other: "Drawing", look: Callable[[], Magnifier], *, is_scenery: bool = False
    ) -> None:
        """Include a drawing wherever `look` says from frame to frame, without painting it again."""
        spots = [spot for spot in other.spots if isinstance(spot, Spot)]
        carried = Carried(other.shown(), spots, look, is_scenery=is_scenery)
        self.add(carried)
        self.spots.append(carried)

    def include(self, other: "Drawing", change: Callable[[Quads], Quads] | None = None) -> None:
        parts = other._joined()
        if change:
            parts = [change(part) if isinstance(part, np.ndarray) else part for part in parts]
        if self._rows:
            self._close_rows()
        self._parts += parts
        self._is_joined = False
        self.spots += other.spots

    def shown(self) -> list[Part]:
        """Each is one draw call. What is carried is where it belongs now."""
        parts: list[Part] = []
        for part in self._joined():
            parts += part.parts() if isinstance(part, Carried) else [part]
        return parts

    def quads(self) -> Quads:
        return joined([part for part in self._joined() if isinstance(part, np.ndarray)])

    def footprints(self) -> NDArray[np.float64]:
        """The centre and half the size, in pixels, of what shows of each quad that is sharp."""
        carried = [part for part in self._joined() if isinstance(part, Carried)]
        quads = joined([self.quads(), *(each.quads() for each in carried if not each.is_scenery)])
        quads = quads[quads[:, BLUR] == 0, : CLIP.stop]
        half, corner, size = quads[:, HALF_SIZE], quads[:, CLIP][:, :2], quads[:, CLIP][:, 2:]
        cosine, sine = np.abs(np.cos(quads[:, ANGLE, None])), np.abs(np.sin(quads[:, ANGLE, None]))
        half = half * cosine + half[:, ::-1] * sine
        least = np.maximum(quads[:, CENTER] - half, corner)
        most = np.minimum(quads[:, CENTER] + half, corner + size)
        shows = (most > least).all(axis=1)
        boxes: NDArray[np.float64] = np.hstack([most + least, most - least])[shows] / 2
        return boxes

    def _joined(self) -> list[Part | Carried]:
        """With neighbouring arrays made one."""
        if self._rows:
            self._close_rows()
        if not self._is_joined and len(self._parts) > 1:
            merged: list[Any] = []
            for kind, group in groupby(self._parts, type):
                run: list[Any] = list(group)
                merged += [joined(run)] if kind is np.ndarray else run
            self._parts = merged
        self._is_joined = True
        return self._parts

    def _close_rows(self) -> None:
        self._parts.append(quads_of(self._rows))
        self._rows, self._is_joined = [], False
