"""A world: a store that knows what changed, and can take a change back."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from ecs.store import Store
from ecs.values import Component, Entity, Event, Resource

C = TypeVar("C", bound=Component)
R = TypeVar("R", bound=Resource)

Slot: TypeAlias = tuple[Entity, type[Component]]
"""The place of one component."""

_Kinds: TypeAlias = tuple[type[Component], ...]

ROOT = Entity(0)
"""The entity that holds the resources."""


class Spawned(Resource):
    """How many ids have been given out. None is given twice."""

    count: int


class World:
    """Entities, resources and events. Writes gather in `journal` until `commit` or `roll_back`."""

    if TYPE_CHECKING:

        def get(self, entity: Entity, kind: type[C]) -> C | None:
            """An entity's component, or None."""

        def column(self, kind: type[C]) -> dict[Entity, C]:
            """Every component of one kind. See `Store.column`."""

    def __init__(self, contents: Iterable[tuple[Entity, Iterable[Component]]] = ()) -> None:
        self._store = Store()
        self.get = self._store.get  # type: ignore[method-assign, assignment]
        self.column = self._store.column  # type: ignore[method-assign]
        self.components = self._store.components
        self.exists = self._store.exists
        self.tick = 0
        """How many commits there have been."""
        self.journal: dict[Slot, Component | None] = {}
        """What each slot written since the last commit held before."""
        self.written: dict[type[Component], list[Entity]] = {}
        """The slots in `journal`, by kind."""
        self.events: list[Event] = []
        """What has happened since the last commit, in order. `emit` adds to it."""
        self.news: set[type] = set()
        """The kinds in `written` and in `events`."""
        self.deferred: list[Callable[[], None]] = []
        """Structural edits that wait for `flush`."""
        self.declared: Container[type] | None = None
        """The kinds of component that `Edits` may add, if not any."""
        self._ticks: dict[Slot, int] = {}  # when each slot last changed, oldest first
        self._holders: dict[_Kinds, list[Entity]] = {}
        self._asked_about: dict[type[Component], set[_Kinds]] = {}  # the keys of `_holders`
        for entity, components in contents:
            self._store.create(entity, *components)

    def contents(self) -> Iterator[tuple[Entity, tuple[Component, ...]]]:
        """Every entity with its components, by id. `World(world.contents())` is a clone."""
        for entity in sorted(self._store.entities()):
            yield entity, self.components(entity)

    def resource(self, kind: type[R]) -> R:
        """A resource that must be there."""
        value = self.get(ROOT, kind)
        if value is None:
            raise LookupError(f"The resource {kind.__name__} has not been set.")
        return value

    def holders(self, *kinds: type[Component]) -> list[Entity]:
        """The entities with all of `kinds`, by id. Cached until one of them is added or removed."""
        if kinds not in self._holders:
            self._holders[kinds] = self._store.holders(kinds)
            for kind in kinds:
                self._asked_about.setdefault(kind, set()).add(kinds)
        return self._holders[kinds]

    def reserve(self) -> Entity:
        """A new id. The entity exists once it has a component."""
        spawned = self.get(ROOT, Spawned)
        count = spawned.count + 1 if spawned else 1
        self.put(ROOT, Spawned(count))
        return Entity(count)

    def put(self, entity: Entity, component: Component) -> None:
        """Add or replace a component. Writing an equal value is no change."""
        self._write(entity, type(component), component)

    def remove(self, entity: Entity, kind: type[Component]) -> None:
        """Take a component away, if it is there."""
        self._write(entity, kind, None)

    def despawn(self, entity: Entity) -> None:
        """Take all of an entity's components away."""
        for component in self.components(entity):
            self._write(entity, type(component), None)

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.news.add(type(event))

    def flush(self) -> None:
        """Carry out the deferred edits."""
        for edit in self.deferred:
            edit()
        self.deferred = []

    def commit(self) -> None:
        """Keep the journal's writes, and stamp them with a new tick."""
        self.tick += 1
        for slot in self.journal:
            self._ticks.pop(slot, None)
            self._ticks[slot] = self.tick
        self._begin()

    def roll_back(self) -> None:
        """Undo all writes, and forget all events, since the last commit."""
        for (entity, kind), before in list(self.journal.items()):
            self._write(entity, kind, before)
        self._begin()

    def changed_since(self, tick: int) -> list[Slot]:
        """The slots committed after `tick`. It costs what changed, whatever the world's size."""
        slots = []
        for slot, changed in reversed(self._ticks.items()):
            if changed <= tick:
                break
            slots.append(slot)
        return slots

    def _begin(self) -> None:
        self.journal = {}
        self.written = {}
        self.events = []
        self.news = set()
        self.deferred = []

    def _write(self, entity: Entity, kind: type[Component], value: Component | None) -> None:
        before = self.get(entity, kind)
        if before == value:
            return
        if (entity, kind) not in self.journal:
            self.journal[entity, kind] = before
            self.written.setdefault(kind, []).append(entity)
            self.news.add(kind)
        if value is None:
            self._store.remove(entity, kind)
        else:
            self._store.put(entity, value)
        if before is None or value is None:
            for kinds in self._asked_about.pop(kind, ()):
                self._holders.pop(kinds, None)
