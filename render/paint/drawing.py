"""What drawing leaves behind: parts for the GPU, in order, and the spots that can be touched."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from render.geometry import Rect
from render.paint.carried import Carried
from render.paint.magnifier import Magnifier
from render.paint.parts import Part
from render.paint.quads import Quads, joined, near, quads_of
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

    def near(self, pixels: Rect) -> Iterator[Quads]:
        """The quads that may touch a rectangle, other than a map's."""
        for part in self._joined():
            if isinstance(part, np.ndarray):
                yield near(part, pixels)
            elif isinstance(part, Carried) and not part.is_scenery:
                yield from part.near(pixels)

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
