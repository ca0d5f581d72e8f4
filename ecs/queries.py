"""The parameters through which systems read and write components."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar, TypeVarTuple

from ecs.access import Access, Param
from ecs.errors import PluginError
from ecs.values import Component, Entity
from ecs.world import World

C = TypeVar("C", bound=Component)
Cs = TypeVarTuple("Cs")


class Query(Param, Generic[*Cs]):
    """`for entity, a, b in query`: the entities that have all the components, by id."""

    def __iter__(self) -> Iterator[tuple[Entity, *Cs]]:
        get, kinds = self._world.get, self._kinds
        for entity in self._world.holders(*kinds):
            row: Any = (entity, *[get(entity, kind) for kind in kinds])
            yield row

    def __len__(self) -> int:
        return len(self._world.holders(*self._kinds))


class Read(Param, Mapping[Entity, C], Generic[C]):
    """One kind of component, as a mapping from entities, in the order of their ids."""

    def __init__(self, world: World, kind: type[C]) -> None:
        super().__init__(world, kind)
        self._kind = kind

    def __getitem__(self, entity: Entity) -> C:
        component = self._world.get(entity, self._kind)
        if component is None:
            raise KeyError(f"Entity {entity} has no {self._kind.__name__}.")
        return component

    def get(self, entity: Entity) -> C | None:  # type: ignore[override]
        return self._world.get(entity, self._kind)

    def __contains__(self, entity: Any) -> bool:
        return self._world.get(entity, self._kind) is not None

    def __iter__(self) -> Iterator[Entity]:
        return iter(self._world.holders(self._kind))

    def __len__(self) -> int:
        return len(self._world.holders(self._kind))

    def __setitem__(self, entity: Entity, component: C) -> None:
        name = self._kind.__name__
        raise PluginError(f"To change a {name}, declare Write[{name}] in place of Read[{name}].")


class Write(Read[C]):
    """Like `Read`, and it replaces components at once. `Edits` adds and removes them."""

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(writes=frozenset(kinds))

    def __setitem__(self, entity: Entity, component: C) -> None:
        name = self._kind.__name__
        if type(component) is not self._kind:
            raise PluginError(f"Write[{name}] cannot store {component!r}.")
        if entity not in self:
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
        (watched,) = self._kinds
        world = self._world
        changes: list[Any] = [
            (entity, before, after)
            for (entity, kind), before in world.journal.items()
            if kind is watched and (after := world.get(entity, kind)) != before
        ]
        return iter(sorted(changes))

    def __bool__(self) -> bool:
        return self._kinds[0] in self._world.written and any(True for _ in self)
