"""The entity store: esper, made private to one world."""

from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import esper

from ecs.values import Component, Entity

_ESPER = compile(Path(esper.__file__).read_bytes(), esper.__file__, "exec")


class Store:
    """Entities and their components, with no history.

    esper keeps its state in module globals, so each store runs a copy of the module.
    """

    def __init__(self) -> None:
        self._esper: Any = ModuleType("esper")
        exec(_ESPER, self._esper.__dict__)
        # esper's own functions, unwrapped: these are the hottest calls of a match.
        self.get: Callable[[Entity, type[Any]], Any] = self._esper.try_component
        self.exists: Callable[[Entity], bool] = self._esper.entity_exists
        self.entities: Callable[[], Iterable[Entity]] = self._esper.get_entities
        self._columns: dict[type[Component], dict[Entity, Any]] = {}
        self._out_of_order: set[type[Component]] = set()

    def create(self, entity: Entity, *components: Component) -> None:
        """Add an entity under a given id, which esper offers no public way to do."""
        self._esper._entity_count = iter((entity,))
        self._esper.create_entity(*components)
        if self._columns:
            for component in components:
                self._index(entity, component)

    def put(self, entity: Entity, component: Component) -> None:
        """Add or replace a component. An entity begins with its first one."""
        if self.exists(entity):
            self._esper.add_component(entity, component)
            self._index(entity, component)
        else:
            self.create(entity, component)

    def remove(self, entity: Entity, kind: type[Component]) -> None:
        """Take a component away. An entity ends with its last one."""
        self._esper.remove_component(entity, kind)
        if kind in self._columns:
            del self._columns[kind][entity]
        if not self._esper.components_for_entity(entity):
            self._esper.delete_entity(entity, immediate=True)

    def components(self, entity: Entity) -> tuple[Component, ...]:
        """All that an entity has; nothing if it is gone."""
        return self._esper.components_for_entity(entity) if self.exists(entity) else ()

    def holders(self, kinds: tuple[type[Component], ...]) -> list[Entity]:
        """The entities with all of `kinds`, sorted, since esper's order depends on history."""
        return sorted(entity for entity, _ in self._esper.get_components(*kinds))

    def column(self, kind: type[Component]) -> dict[Entity, Any]:
        """An index of one kind, to be read only. It is always the same object, and up to date.

        It is in the order of the ids until the kind is next added to an entity.
        """
        if kind not in self._columns:
            self._columns[kind] = dict(sorted(self._esper.get_component(kind)))
        elif kind in self._out_of_order:
            self._out_of_order.remove(kind)
            rows = sorted(self._columns[kind].items())
            self._columns[kind].clear()
            self._columns[kind].update(rows)
        return self._columns[kind]

    def _index(self, entity: Entity, component: Component) -> None:
        column = self._columns.get(type(component))
        if column is not None:
            if entity not in column and column and entity < next(reversed(column)):
                self._out_of_order.add(type(component))
            column[entity] = component
