from typing import Any

import numpy as np
from numpy.typing import NDArray

def view(data: bytes, shape: tuple[int, ...], dtype: str) -> NDArray[Any]: ...
def combined(operation: np.ufunc, first: bytes, second: bytes, dtype: str) -> bytes: ...
