from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

def bounds_are_checked() -> bool: ...
def visible(
    opaque: NDArray[np.bool_ | np.integer[Any]] | Sequence[Sequence[int]],
    viewers: NDArray[np.integer[Any]] | Sequence[Sequence[SupportsIndex]],
    radius: SupportsIndex | NDArray[np.integer[Any]] | Sequence[SupportsIndex],
) -> NDArray[np.bool_]: ...
