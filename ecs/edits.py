"""The parameter through which systems add and remove things."""

from functools import partial
from typing import Any

from ecs.access import Access, Param
from ecs.errors import PluginError
from ecs.values import Component, Entity


class Edits(Param):
    """Structural changes. They take effect, in order, when the system returns."""

    @classmethod
    def access(cls, *_: Any) -> Access:
        return Access(structural=True)

    def spawn(self, *components: Component) -> Entity:
        """Add an entity. Its id can be stored at once."""
        self._require_declared(components)
        entity = self._world.reserve()
        for component in components:
            self._world.deferred.append(partial(self._world.put, entity, component))
        return entity

    def insert(self, entity: Entity, *components: Component) -> None:
        """Add or replace components, unless the entity is gone by then."""
        self._require_declared(components)
        self._world.deferred.append(partial(self._insert, entity, components))

    def remove(self, entity: Entity, *kinds: type[Component]) -> None:
        """Take away whichever of these components the entity has."""
        for kind in kinds:
            self._world.deferred.append(partial(self._world.remove, entity, kind))

    def despawn(self, entity: Entity) -> None:
        self._world.deferred.append(partial(self._world.despawn, entity))

    def _require_declared(self, components: tuple[Component, ...]) -> None:
        if (declared := self._world.declared) is None:
            return
        for kind in map(type, components):
            if kind not in declared:
                raise PluginError(f"It adds a {kind.__name__}. {remedy_for_undeclared(kind)}")

    def _insert(self, entity: Entity, components: tuple[Component, ...]) -> None:
        if self._world.exists(entity):
            for component in components:
                self._world.put(entity, component)


def remedy_for_undeclared(kind: type) -> str:
    return f"Declare it with game.component({kind.__name__})."
