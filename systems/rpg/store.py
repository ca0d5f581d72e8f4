"""The campaign, by entity and by name, for systems and for the Master's screens alike."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Protocol, TypeVar, get_args, get_type_hints

from ecs import Bundle, Component, Edits, Emit, Entity, Event, View, Write
from systems.rpg.people import Affliction, Applicant, Player, Statistics
from systems.rpg.places import (
    THINGS,
    Borders,
    Door,
    Explored,
    Light,
    On,
    Pawn,
    Place,
    Prop,
    Surfaces,
    Thing,
    Veil,
    Zone,
)
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.records import (
    Creature,
    Effect,
    Formula,
    Handout,
    Interaction,
    Item,
    Recipe,
    Record,
    Skill,
)

C = TypeVar("C", bound=Component)
R = TypeVar("R", bound=Record)

RECORDS: tuple[type[Record], ...] = get_args(Record)


class Did(Event):
    """Names what an input did, which makes it a step that the Master can undo."""

    what: str


class Source(Protocol):
    """What rules read. A system has a `Store`, and a screen a `Reading` of its view."""

    def all(self, kind: type[C]) -> Mapping[Entity, C]: ...

    def named(self, kind: type[R], name: str) -> R | None: ...


def on(source: Source, place: Entity | None, kind: type[C]) -> dict[Entity, C]:
    """The things of one kind that are in a place."""
    places = source.all(On)
    return {e: thing for e, thing in source.all(kind).items() if places[e].place == place}


def things_on(source: Source, place: Entity | None, *kinds: type[Thing]) -> dict[Entity, Thing]:
    """Of these kinds, or else of all."""
    return {e: thing for kind in kinds or THINGS for e, thing in on(source, place, kind).items()}


def thing_at(source: Source, entity: Entity) -> Thing | None:
    return next((thing for kind in THINGS if (thing := source.all(kind).get(entity))), None)


def record_at(source: Source, entity: Entity) -> Record | None:
    return next((record for kind in RECORDS if (record := source.all(kind).get(entity))), None)


class Reading:
    """Get it with `view.derive(Reading)`."""

    def __init__(self, view: View) -> None:
        self.all = view.all
        self._names: dict[type, dict[str, Any]] = {}

    def named(self, kind: type[R], name: str) -> R | None:
        if kind not in self._names:
            self._names[kind] = {record.name: record for record in self.all(kind).values()}
        found: R | None = self._names[kind].get(name)
        return found


class Store(Bundle):
    """A system's way to all that a Master can change."""

    _items: Write[Item]
    _skills: Write[Skill]
    _effects: Write[Effect]
    _creatures: Write[Creature]
    _recipes: Write[Recipe]
    _interactions: Write[Interaction]
    _formulas: Write[Formula]
    _handouts: Write[Handout]
    _flows: Write[Flow]
    _powers: Write[Power]
    _tools: Write[Tool]
    _conditions: Write[Condition]
    _situations: Write[Situation]
    _agendas: Write[Agenda]
    _places: Write[Place]
    _surfaces: Write[Surfaces]
    _borders: Write[Borders]
    _explored: Write[Explored]
    _on: Write[On]
    _doors: Write[Door]
    _props: Write[Prop]
    _lights: Write[Light]
    _zones: Write[Zone]
    _veils: Write[Veil]
    _pawns: Write[Pawn]
    _players: Write[Player]
    _applicants: Write[Applicant]
    _afflictions: Write[Affliction]
    _lasting: Write[Lasting]
    _statistics: Write[Statistics]
    edits: Edits

    def all(self, kind: type[C]) -> Write[C]:
        return self._columns[kind]

    def named(self, kind: type[R], name: str) -> R | None:
        entity = self.find(kind, name)
        return None if entity is None else self.all(kind)[entity]

    def find(self, kind: type[R], name: str) -> Entity | None:
        """Names are indexed, and the index is made afresh when it proves wrong."""
        records = self.all(kind)
        entity = self._index.get(kind, {}).get(name)
        if name and (entity is None or entity not in records or records[entity].name != name):
            self._index[kind] = {record.name: each for each, record in records.items()}
            entity = self._index[kind].get(name)
        return entity

    def put(self, entity: Entity, component: Component) -> None:
        """Replace a component at once, or add it when the system returns."""
        if entity in self.all(type(component)):
            self.all(type(component))[entity] = component
        else:
            self.edits.insert(entity, component)

    def afflictions(self, bearer: Entity) -> Iterator[tuple[Entity, Affliction]]:
        return ((e, each) for e, each in self._afflictions.items() if each.bearer == bearer)

    @cached_property
    def _columns(self) -> dict[type, Write[Any]]:
        members = get_type_hints(Store).items()
        return {kind: getattr(self, name) for name, hint in members for kind in get_args(hint)}

    @cached_property
    def _index(self) -> dict[type, dict[str, Entity]]:
        return {}


class Desk(Store):
    """The store, for a command that can be undone."""

    _did: Emit[Did]

    def did(self, what: str) -> None:
        self._did(Did(what))
