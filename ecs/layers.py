"""Numbers in bulk, as a value that kernels read without a copy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs.values import Value


class Layer(Value):
    """A frozen numpy array that can be a field of a component: a map's terrain, say.

    >>> depth = Layer.of(np.zeros((2, 3), np.int8)).with_item((0, 1), -4)
    >>> depth.array.tolist()
    [[0, -4, 0], [0, 0, 0]]
    """

    shape: tuple[int, ...]
    dtype: str
    data: bytes

    @staticmethod
    def of(array: NDArray[Any]) -> "Layer":
        """Freeze a copy of `array`."""
        return Layer(array.shape, array.dtype.str, array.tobytes())

    @property
    def array(self) -> NDArray[Any]:
        """A read-only array over the layer's own memory."""
        return np.ndarray(self.shape, self.dtype, self.data)

    def with_item(self, index: tuple[int, ...], value: int) -> "Layer":
        """A copy with one item changed."""
        array = self.array.copy()
        array[index] = value
        return Layer.of(array)
