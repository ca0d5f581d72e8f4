"""Many things' numbers, an array to a field, for systems that work on all of them at once."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Self

import numpy as np
from msgspec.structs import fields, replace
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ecs.errors import PluginError
from ecs.layers import Layer
from ecs.values import Component


def column(dtype: DTypeLike, width: int | None = None) -> Layer:
    """Declares a field of `Columns`: an integer or a bool for each row, or `width` of them."""
    try:
        kind = np.dtype(dtype)
    except TypeError as error:
        raise PluginError(f"A column needs a numpy type, such as 'int32': {error}.") from None
    if kind.kind not in "iub":
        raise PluginError(
            f"A column holds integers or bools, which every machine works out alike, not {kind}."
        )
    if width is not None and (type(width) is not int or width < 1):
        raise PluginError(f"A column's width is a whole number from 1, not {width!r}.")
    return Layer.of(np.empty((0,) if width is None else (0, width), kind))


class Columns(Component):
    """Things that are too many to be entities one by one. Each is a row.

    It is frozen like any component: a method gives a copy, and costs the bytes of the columns
    that it changes. Add `Resource` to its bases if the world has just one.

    >>> class Sparks(Columns):
    ...     place: Layer = column("int16", 2)
    ...     life: Layer = column("int8")
    >>> sparks = Sparks().added(3, place=[(0, 0), (2, 5), (4, 1)], life=[1, 2, 3])
    >>> sparks = sparks.but(life=sparks.life.array - 1)
    >>> sparks.kept(sparks.life.array > 0).place.array.tolist()
    [[2, 5], [4, 1]]
    """

    @property
    def count(self) -> int:
        """How many rows there are."""
        first: Layer = getattr(self, next(iter(_declared(type(self)))))
        return first.shape[0]

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. A column takes a value for each row, or one for all."""
        declared = _declared(type(self))
        for name, values in changes.items():
            if name in declared:
                old = getattr(self, name)
                is_like = type(values) is Layer and values.shape == old.shape
                if not (is_like and values.dtype == old.dtype):
                    changes[name] = self._fitted(name, values, old)
            elif name not in self.__struct_fields__:
                raise self._unknown(name)
        return replace(self, **changes)

    def added(self, count: int, /, **values: ArrayLike) -> Self:
        """With `count` more rows at the end. They hold 0 in the columns that are left out."""
        if not isinstance(count, int | np.integer) or count < 0:
            raise PluginError(f"{type(self).__name__} cannot get {count!r} more rows.")
        declared, longer = _declared(type(self)), {}
        if strangers := values.keys() - declared.keys():
            raise self._unknown(min(strangers))
        for name, empty in declared.items():
            head: Layer = getattr(self, name)
            blank = empty.but(shape=(int(count), *empty.shape[1:]))
            tail = self._fitted(name, values.get(name, 0), blank)
            shape = (head.shape[0] + tail.shape[0], *head.shape[1:])
            longer[name] = Layer(shape, head.dtype, head.data + tail.data)
        return replace(self, **longer)

    def kept(self, wanted: ArrayLike) -> Self:
        """With only the rows where `wanted`, an array of bools, is true."""
        mask = np.asarray(wanted)
        if mask.shape != (self.count,) or (mask.dtype != bool and self.count):
            raise PluginError(
                f"{type(self).__name__}.kept needs a bool for each of its {self.count} rows, "
                f"not {mask.dtype} of shape {mask.shape}."
            )
        rows = np.flatnonzero(mask)
        shorter = {
            name: Layer.of(getattr(self, name).array.take(rows, axis=0))
            for name in _declared(type(self))
        }
        return replace(self, **shorter)

    def _fitted(self, name: str, values: ArrayLike | Layer, like: Layer) -> Layer:
        """`values` in the shape and type of `like`, if no number is lost on the way."""
        shape, dtype = like.shape, like.dtype
        if isinstance(values, Layer):
            values = values.array
        if type(values) is not np.ndarray or values.shape != shape or values.dtype != dtype:
            values = _converted(f"{type(self).__name__}.{name}", values, shape, dtype)
        return Layer(shape, dtype, values.tobytes())

    def _unknown(self, name: str) -> PluginError:
        known = ", ".join(_declared(type(self)))
        return PluginError(f"{type(self).__name__} has no column {name!r}. It has: {known}.")


@cache
def _declared(kind: type[Columns]) -> Mapping[str, Layer]:
    """The empty column that each of a kind's own began as."""
    columns = {
        field.name: field.default
        for field in fields(kind)
        if isinstance(field.default, Layer) and field.default.shape[:1] == (0,)
    }
    if not columns:
        raise PluginError(f"{kind.__name__} needs a field such as `hp: Layer = column('int16')`.")
    return columns


def _converted(place: str, values: ArrayLike, shape: tuple[int, ...], dtype: str) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise PluginError(f"{place} needs rows of one length.") from None
    if not shape[0] and not array.size:
        return np.empty(shape, dtype)
    if array.dtype.kind not in "iub":
        raise PluginError(f"{place} holds whole numbers, not {array.dtype}. Divide with //.")
    if array.shape not in (shape, shape[1:], ()):
        raise PluginError(f"{place} needs the shape {shape}, not {array.shape}.")
    narrow = array.astype(dtype)
    if not np.can_cast(array.dtype, dtype) and (lost := narrow != array).any():
        raise PluginError(f"{place} is {narrow.dtype}, and cannot hold {array[lost][0]}.")
    return narrow if narrow.shape == shape else np.broadcast_to(narrow, shape)
