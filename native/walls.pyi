from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from native.grid import Path
from native.masks import Mask

_Cell: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Cost: TypeAlias = NDArray[np.bool_ | np.integer[Any]] | Sequence[Sequence[int]]
_Point: TypeAlias = Sequence[float] | NDArray[np.integer[Any] | np.floating[Any]]

def bounds_are_checked() -> bool: ...

@final
class Walls:
    def __new__(cls, rows: SupportsIndex, columns: SupportsIndex, segments: ArrayLike) -> Walls: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def seen_from(
        self, x: float, y: float, reach: float | None = None, fine: int = 4, bleed: bool = False
    ) -> Mask: ...
    def sees(self, eye: _Point, point: _Point, reach: float | None = None) -> bool: ...
    def sees_each(
        self, eye: _Point, points: ArrayLike, reach: float | None = None
    ) -> NDArray[np.bool_]: ...
    def distances(
        self, cost: _Cost, start: _Cell, limit: float | None = None
    ) -> NDArray[np.int32]: ...
    def path(self, cost: _Cost, start: _Cell, goal: _Cell) -> Path | None: ...
