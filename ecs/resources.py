"""The parameters through which systems read and write resources."""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ecs.access import Access, Param
from ecs.errors import PluginError
from ecs.values import Resource
from ecs.world import ROOT, World

R = TypeVar("R", bound=Resource)


class Res(Param, Generic[R]):
    """Reads a resource."""

    def __init__(self, world: World, kind: type[R]) -> None:
        super().__init__(world, kind)
        self._kind = kind
        self._column = world.column(kind)

    @property
    def value(self) -> R:
        return self._column[ROOT] if ROOT in self._column else self._world.resource(self._kind)

    def __bool__(self) -> bool:
        """Whether the resource has been set."""
        return ROOT in self._column

    if not TYPE_CHECKING:  # A type checker finds this mistake by itself.

        def set(self, *_: object, **__: object) -> None:
            name = self._kind.__name__
            raise PluginError(f"To change {name}, declare ResMut[{name}] in place of Res[{name}].")

        change = set


class ResMut(Res[R]):
    """Reads and writes a resource."""

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(writes=frozenset(kinds))

    def set(self, value: R) -> None:
        if type(value) is not self._kind:
            raise PluginError(f"ResMut[{self._kind.__name__}] cannot store {value!r}.")
        self._world.put(ROOT, value)

    def change(self, **fields: Any) -> None:
        """Replace the resource with a copy that has other `fields`."""
        self._world.put(ROOT, self.value.but(**fields))
