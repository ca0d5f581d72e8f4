"""The one way out of a world: what a single viewer may see of it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from ecs.match.aliases import Known, alias_of
from ecs.match.kinds import Kinds
from ecs.match.references import UNSEEN, renamed
from ecs.match.seats import Viewer
from ecs.values import Component, Entity, Event, Value
from ecs.world import ROOT, World

V = TypeVar("V", bound=Value)

Columns: TypeAlias = dict[type[Component], dict[Entity, Component]]
"""Components by kind, then by alias, in the order of the aliases."""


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
        self._shown: dict[Entity, dict[type[Component], Component]] = {}  # by alias
        self._mentioners: defaultdict[Entity, set[Entity]] = defaultdict(set)
        self._update({ROOT, *world.holders(Known)})

    def columns(self) -> Columns:
        """All that the viewer sees. It is never edited: a change gives a new object."""
        if self._tick != self._world.tick:
            relevant = self._kinds.audiences.keys() | self._kinds.keys | {Known}
            changes = self._world.changed_since(self._tick)
            self._update({entity for entity, kind in changes if kind in relevant})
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

    def _update(self, entities: set[Entity]) -> None:
        edited: Columns = {}
        for entity in entities - {ROOT}:
            before = self._aliases.get(entity, UNSEEN)
            after = alias_of(self._world, entity, self._viewer)
            if before == after:
                continue
            entities |= self._mentioners.pop(entity, set())
            if before != UNSEEN:
                self._show(before, [], edited)
                del self._aliases[entity], self._entities[before], self._shown[before]
            if after != UNSEEN:
                self._aliases[entity], self._entities[after] = after, entity
        for entity in entities & self._aliases.keys():
            self._show(self._aliases[entity], self._visible(entity), edited)
        for kind, column in edited.items():
            if column.keys() != self._columns.get(kind, {}).keys():
                edited[kind] = dict(sorted(column.items()))
        if edited:
            self._columns = self._columns | edited

    def _visible(self, entity: Entity) -> list[Component]:
        def rename(mentioned: Entity) -> Entity:
            self._mentioners[mentioned].add(entity)
            return self._aliases.get(mentioned, UNSEEN)

        visible = self._kinds.visible(self._world.components(entity), self._viewer)
        return [renamed(component, rename) for component in visible]

    def _show(self, alias: Entity, components: list[Component], edited: Columns) -> None:
        """Make `components` all that is seen of `alias`, in copies of the columns that change."""
        before = self._shown.get(alias, {})
        after = self._shown[alias] = {type(component): component for component in components}
        for kind in before.keys() | after.keys():
            if before.get(kind) != after.get(kind):
                if kind not in edited:
                    edited[kind] = dict(self._columns.get(kind, {}))
                if kind in after:
                    edited[kind][alias] = after[kind]
                else:
                    del edited[kind][alias]
