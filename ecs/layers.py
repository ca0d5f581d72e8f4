"""Numbers in bulk, as a value that kernels read without a copy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs.errors import PluginError
from ecs.values import Value
from native.frozen import summed, view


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
        return view(self.data, self.shape, self.dtype)

    def with_item(self, index: tuple[int, ...], value: int) -> "Layer":
        """A copy with one item changed."""
        array = self.array.copy()
        array[index] = value
        return Layer.of(array)

    def __add__(self, other: "Layer") -> "Layer":
        """As for integer arrays of one shape and type, and with no copy to freeze the result."""
        return self._summed(other, False)

    def __sub__(self, other: "Layer") -> "Layer":
        return self._summed(other, True)

    def _summed(self, other: "Layer", subtract: bool) -> "Layer":
        shape, dtype = self.shape, self.dtype
        if type(other) is not Layer or other.shape != shape or other.dtype != dtype:
            raise PluginError(
                f"A Layer of {np.dtype(dtype)} and shape {shape} can only "
                f"{'subtract' if subtract else 'add'} another like it. Otherwise, use its .array."
            )
        return Layer(shape, dtype, summed(self.data, other.data, dtype, subtract))
