"""The parameters through which systems read and write components."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple

from ecs.access import Access, Param
from ecs.errors import PluginError
from ecs.values import Component, Entity
from ecs.world import World

C = TypeVar("C", bound=Component)
Cs = TypeVarTuple("Cs")


class Query(Param, Generic[*Cs]):
    """`for entity, a, b in query`: the entities that have all the components, by id."""

    def __init__(self, world: World, *kinds: Any) -> None:
        super().__init__(world, *kinds)
        self._lookups = [world.column(kind).__getitem__ for kind in kinds]

    def __iter__(self) -> Iterator[tuple[Entity, *Cs]]:
        entities = self._world.holders(*self._kinds)
        return zip(entities, *[map(lookup, entities) for lookup in self._lookups], strict=False)

    def __len__(self) -> int:
        return len(self._world.holders(*self._kinds))


class Read(Param, Mapping[Entity, C], Generic[C]):
    """One kind of component, as a mapping from entities, in the order of their ids."""

    if TYPE_CHECKING:

        def get(self, entity: Entity) -> C | None: ...  # type: ignore[override]

    def __init__(self, world: World, kind: type[C]) -> None:
        super().__init__(world, kind)
        self._kind = kind
        self._column = world.column(kind)
        self.get = self._column.get  # type: ignore[method-assign, assignment]

    def __getitem__(self, entity: Entity) -> C:
        try:
            return self._column[entity]
        except KeyError:
            raise KeyError(f"Entity {entity} has no {self._kind.__name__}.") from None

    def __contains__(self, entity: Any) -> bool:
        return entity in self._column

    def __len__(self) -> int:
        return len(self._column)

    # These ask the world for the column again, which puts it in order.

    def __iter__(self) -> Iterator[Entity]:
        return iter(self._world.column(self._kind))

    def values(self) -> ValuesView[C]:
        return self._world.column(self._kind).values()

    def items(self) -> ItemsView[Entity, C]:
        return self._world.column(self._kind).items()

    if not TYPE_CHECKING:  # A type checker finds this mistake by itself.

        def change(self, *_: object, **__: object) -> None:
            name = self._kind.__name__
            raise PluginError(f"To change {name}, declare Write[{name}] in place of Read[{name}].")

        __setitem__ = change


class Write(Read[C]):
    """Like `Read`, and it replaces components at once. `Edits` adds and removes them."""

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(writes=frozenset(kinds))

    def __setitem__(self, entity: Entity, component: C) -> None:
        if type(component) is not self._kind:
            raise PluginError(f"Write[{self._kind.__name__}] cannot store {component!r}.")
        if entity not in self._column:
            name = self._kind.__name__
            raise PluginError(f"Entity {entity} has no {name} to replace: use Edits.insert.")
        self._world.put(entity, component)

    def change(self, entity: Entity, **fields: Any) -> None:
        """Replace an entity's component with a copy that has other `fields`."""
        self._world.put(entity, self[entity].but(**fields))


class Changed(Param, Generic[C]):
    """`for entity, before, after in changed`: what this input has added, replaced or removed.

    `before` is None for an addition and `after` for a removal. The system is skipped when
    nothing that it watches has changed or happened.
    """

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(reads=frozenset(kinds), wakes_on=frozenset(kinds))

    def __iter__(self) -> Iterator[tuple[Entity, C | None, C | None]]:
        return iter(self._changes() if self._kinds[0] in self._world.written else ())

    def __bool__(self) -> bool:
        return self._kinds[0] in self._world.written and bool(self._changes())

    def _changes(self) -> list[tuple[Entity, Any, Any]]:
        world, (kind,) = self._world, self._kinds
        changes = []
        for entity in sorted(world.written[kind]):
            before, after = world.journal[entity, kind], world.get(entity, kind)
            if before != after:
                changes.append((entity, before, after))
        return changes
