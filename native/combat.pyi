from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Integers: TypeAlias = NDArray[np.integer[Any]] | Sequence[int]

def bounds_are_checked() -> bool: ...
def resolve_attacks(
    hp: _Integers, targets: _Integers, damage: _Integers, blocked: _Integers
) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...
