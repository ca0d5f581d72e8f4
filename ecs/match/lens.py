"""The one way out of a world: what a single viewer may see of it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from ecs.match.aliases import Known, alias_of
from ecs.match.kinds import Kinds
from ecs.match.references import UNSEEN, referring_fields, renamed
from ecs.match.seats import Viewer
from ecs.values import Component, Entity, Event, Value
from ecs.world import ROOT, Slot, World

V = TypeVar("V", bound=Value)

Column: TypeAlias = dict[Entity, Component]
Columns: TypeAlias = dict[type[Component], Column]
"""Components by kind, then by alias, in the order of the aliases."""

NO_COLUMN: Column = {}


class Lens:
    """Keeps one viewer's columns up to date, on demand, at the cost of what changed."""

    def __init__(self, world: World, kinds: Kinds, viewer: Viewer) -> None:
        self._world = world
        self._kinds = kinds
        self._viewer = viewer
        self._tick = world.tick
        self._columns: Columns = {}
        self._aliases = {ROOT: ROOT}
        self._entities = {ROOT: ROOT}
        self._mentioners: defaultdict[Entity, set[Slot]] = defaultdict(set)
        self._update([(entity, Known) for entity in (ROOT, *world.column(Known))])

    def columns(self) -> Columns:
        """All that the viewer sees. It is never edited: a change gives a new object.

        A column in which nothing has changed stays the same object.
        """
        if self._tick != self._world.tick:
            self._update(self._world.changed_since(self._tick))
            self._tick = self._world.tick
        return self._columns

    def events(self, events: Iterable[Event]) -> list[Event]:
        """Those of `events` that the viewer may hear of."""
        return [
            self.outward(event)
            for event in events
            if (audience := self._kinds.audiences.get(type(event)))
            and audience.admits(self._viewer, event)
        ]

    def outward(self, value: V) -> V:
        """`value` with the viewer's ids in place of the world's."""
        return renamed(value, lambda entity: alias_of(self._world, entity, self._viewer))

    def inward(self, value: V) -> V:
        """`value` with the world's ids in place of the viewer's."""
        self.columns()
        return renamed(value, lambda alias: self._entities.get(alias, UNSEEN))

    def _update(self, changes: list[Slot]) -> None:
        aliases, audiences, shown_by = self._aliases, self._kinds.audiences, self._kinds.shown_by
        edited: Columns = {}
        stale = set(changes)
        for entity, kind in changes:
            if kind is Known:
                stale.update(self._rename(entity, edited))
            elif kind in shown_by and entity in aliases:
                held = self._world.components(entity)
                stale.update([(entity, each) for each in map(type, held) if each in shown_by[kind]])
        for entity, kind in stale:
            if entity in aliases and kind in audiences:
                self._show(aliases[entity], kind, self._seen(entity, kind), edited)
        if edited:
            for kind, column in edited.items():
                if len(column) > 1 and not column.keys() <= self._columns.get(kind, {}).keys():
                    edited[kind] = dict(sorted(column.items()))
            self._columns = self._columns | edited

    def _rename(self, entity: Entity, edited: Columns) -> list[Slot]:
        """Follow an entity's alias. Gives the slots that have to be looked at again for it."""
        if entity != ROOT:
            before = self._aliases.get(entity, UNSEEN)
            after = alias_of(self._world, entity, self._viewer)
            if before == after:
                return []
            if before != UNSEEN:
                del self._aliases[entity], self._entities[before]
                for kind, column in self._columns.items():
                    if before in column:
                        self._show(before, kind, None, edited)
            if after != UNSEEN:
                self._aliases[entity], self._entities[after] = after, entity
        held = self._world.components(entity) if entity in self._aliases else ()
        own = [(entity, type(component)) for component in held]
        return [*own, *self._mentioners.pop(entity, ())]

    def _seen(self, entity: Entity, kind: type[Component]) -> Component | None:
        """The filter: what a slot holds, with the viewer's ids, if the viewer may see it."""
        component, audience = self._world.get(entity, kind), self._kinds.audiences[kind]
        if component is None:
            return None
        key = self._world.get(entity, audience.key) if audience.key else None
        if not audience.admits(self._viewer, key):
            return None
        return self._with_aliases(entity, component) if referring_fields(kind) else component

    def _with_aliases(self, entity: Entity, component: Component) -> Component:
        def rename(mentioned: Entity) -> Entity:
            self._mentioners[mentioned].add((entity, type(component)))
            return self._aliases.get(mentioned, UNSEEN)

        return renamed(component, rename)

    def _show(
        self, alias: Entity, kind: type[Component], seen: Component | None, edited: Columns
    ) -> None:
        """Make one change, in a copy of its column."""
        column = self._columns.get(kind, NO_COLUMN)
        if column.get(alias) == seen:
            return
        if kind not in edited:
            edited[kind] = column.copy()
        if seen is None:
            del edited[kind][alias]
        else:
            edited[kind][alias] = seen
