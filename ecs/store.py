"""The entity store: esper, made private to one world."""

from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import esper

from ecs.values import Component, Entity

_ESPER = compile(Path(esper.__file__).read_bytes(), esper.__file__, "exec")


class Store:
    """Entities and their components, with no history and no order.

    esper keeps its state in module globals, so each store runs a copy of the module.
    """

    def __init__(self) -> None:
        self._esper: Any = ModuleType("esper")
        exec(_ESPER, self._esper.__dict__)
        # esper's own functions, unwrapped: these are the hottest calls of a match.
        self.get: Callable[[Entity, type[Any]], Any] = self._esper.try_component
        self.exists: Callable[[Entity], bool] = self._esper.entity_exists
        self.entities: Callable[[], Iterable[Entity]] = self._esper.get_entities

    def create(self, entity: Entity, *components: Component) -> None:
        """Add an entity under a given id, which esper offers no public way to do."""
        self._esper._entity_count = iter((entity,))
        self._esper.create_entity(*components)

    def put(self, entity: Entity, component: Component) -> None:
        """Add or replace a component. An entity begins with its first one."""
        if self.exists(entity):
            self._esper.add_component(entity, component)
        else:
            self.create(entity, component)

    def remove(self, entity: Entity, kind: type[Component]) -> None:
        """Take a component away. An entity ends with its last one."""
        self._esper.remove_component(entity, kind)
        if not self._esper.components_for_entity(entity):
            self._esper.delete_entity(entity, immediate=True)

    def components(self, entity: Entity) -> tuple[Component, ...]:
        """All that an entity has; nothing if it is gone."""
        return self._esper.components_for_entity(entity) if self.exists(entity) else ()

    def holders(self, kinds: tuple[type[Component], ...]) -> list[Entity]:
        """The entities with all of `kinds`, sorted, since esper's order depends on history."""
        return sorted(entity for entity, _ in self._esper.get_components(*kinds))
