"""Putting things on a Battle Map, changing them, and taking them off."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ecs import Cell, Entity, Seat, View
from ecs.ui import Area, Segment
from native import Walls
from systems.rpg.catalogue import destroy
from systems.rpg.fields import counts_fault
from systems.rpg.geometry import extent, overlap
from systems.rpg.ground import costs_of, grounds, is_door, letters_of
from systems.rpg.orders import GONE, LONGEST_NAME, Order, name_fault, unless
from systems.rpg.people import Player
from systems.rpg.places import (
    THINGS,
    Borders,
    Door,
    Light,
    On,
    Pawn,
    Place,
    Prop,
    Showing,
    Surfaces,
    Thing,
    Veil,
    Zone,
)
from systems.rpg.plans import Border, Lamp
from systems.rpg.records import Creature, Item
from systems.rpg.store import Desk, Reading, Source, Store, on, thing_at

OFF_THE_MAP = "Keep it on the map."
_BRIGHTEST = 1000


def line_fault(line: Segment, place: Place) -> str:
    is_on = all(0 <= x <= place.columns and 0 <= y <= place.rows for x, y in (line[:2], line[2:]))
    return unless(is_on, OFF_THE_MAP) or unless(line[:2] != line[2:], "Drag to another corner.")


def thing_fault(thing: Thing, place: Place) -> str:
    if isinstance(thing, Door):
        is_kind = unless(is_door(thing.border.kind), "That does not open.")
        return (
            is_kind or line_fault(thing.border.line, place) or counts_fault([thing.border.lock], 0)
        )
    if isinstance(thing, Light):
        lamp = thing.lamp
        is_on = 0 <= lamp.x <= place.columns and 0 <= lamp.y <= place.rows
        return unless(is_on, OFF_THE_MAP) or unless(0 <= lamp.reach <= _BRIGHTEST, "Dim it.")
    if overlap(extent(thing), place.area) != extent(thing):
        return OFF_THE_MAP
    if isinstance(thing, Prop):
        faults = map(name_fault, (thing.item, *thing.holds))
        return next(filter(None, faults), "") or counts_fault(thing.holds.values(), 1)
    return name_fault(thing.property) if isinstance(thing, Zone) else ""


def standing_borders(source: Source, place: Entity) -> Iterator[Border]:
    yield from source.all(Borders)[place].borders
    yield from (door.border for door in on(source, place, Door).values() if not door.is_open)


def footing(source: Source, place: Entity) -> tuple[Walls, NDArray[np.uint8]]:
    """What stops a step in a place, and what each cell costs."""
    size, kinds = source.all(Place)[place], grounds().borders
    lines = [b.line for b in standing_borders(source, place) if kinds[b.kind].stops_steps]
    return Walls(size.rows, size.columns, np.reshape(lines, (-1, 4))), costs_in(source, place)


def costs_in(source: Source, place: Entity) -> NDArray[np.uint8]:
    costs = costs_of(letters_of(source.all(Surfaces)[place].rows))
    for prop in on(source, place, Prop).values():
        if not prop.hidden and (item := source.named(Item, prop.item)) and item.blocks:
            costs[prop.cell] = 0
    return costs


def free_cells(source: Source, place: Entity, start: Cell) -> Iterator[Cell]:
    """The cells that can be walked to from one, nearest first, where no pawn is seen to stand."""
    walls, costs = footing(source, place)
    steps = walls.distances(costs, start, limit=8)
    taken = {pawn.cell for pawn in on(source, place, Pawn).values() if not pawn.hidden}
    cells = [(int(row), int(column)) for row, column in np.argwhere(steps >= 0)]
    cells.sort(key=lambda cell: (steps[cell], abs(cell[0] - start[0]) + abs(cell[1] - start[1])))
    return (cell for cell in cells if cell not in taken)


def copies(store: Store, place: Entity, pawns: Sequence[tuple[Entity, Pawn]]) -> None:
    """Put creatures on a map: anyone else itself, and an enemy as a numbered copy."""
    names = {store.all(Creature)[entity].name for entity in on(store, place, Pawn)}
    for entity, pawn in pawns:
        creature, standing = store.all(Creature)[entity], store.all(Pawn).get(entity)
        if creature.role != "enemy" or entity in store.all(Player):
            store.edits.insert(entity, On(place), pawn)
            continue
        # A copy of a copy is one more of the same kind.
        kind = (standing and standing.shown_as) or creature.name
        numbered = (f"{kind[: LONGEST_NAME - 5]} {number}" for number in count(1))
        name = next(each for each in numbered if each not in names)
        names.add(name)
        store.edits.spawn(creature.but(name=name), On(place), pawn.but(shown_as=kind))


def _party_fault(view: View, entity: Entity | None, place: Entity, thing: Thing) -> str:
    """A player's pawn is always to be seen on the table, or they could not play."""
    if entity not in view.all(Player) or not isinstance(thing, Pawn):
        return ""
    return unless(not thing.hidden, "A player's pawn can't be hidden.") or unless(
        view.resource(Showing).place in (None, place), "The party stays in the place on the table."
    )


def remove_thing(store: Store, entity: Entity) -> None:
    """A creature stays in the campaign, unless it is a copy."""
    pawn = store.all(Pawn).get(entity)
    if pawn and not pawn.shown_as:
        store.edits.remove(entity, Pawn, On)
    else:
        destroy(store, entity)


def title_of(source: Source, entity: Entity) -> str:
    """What the Master calls a thing or a creature."""
    if creature := source.all(Creature).get(entity):
        return creature.name
    match thing_at(source, entity):
        case Door(border=border):
            return f"{'locked ' * bool(border.lock)}{border.kind}".capitalize()
        case Prop(item=name) | Zone(property=name):
            return name
        case Light():
            return "Light"
        case Veil():
            return "Hidden area"
    return "Something that is gone"


class Put(Order):
    """With a pawn, `creature` says whose it is."""

    place: Entity
    thing: Thing
    creature: Entity | None = None

    def fault(self, view: View, _: Seat, /) -> str:
        place = view.get(self.place, Place)
        has_creature = self.creature in view.all(Creature)
        if place is None or isinstance(self.thing, Pawn) != has_creature:
            return GONE
        return thing_fault(self.thing, place) or _party_fault(
            view, self.creature, self.place, self.thing
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        for place in list(view.all(Place))[-1:]:
            yield cls(place, Prop("Chest", (1, 1)))
            yield cls(place, Light(Lamp(2.5, 2.5, 4)))
            yield cls(place, Veil(Area(0, 0, 2, 2), "enters"))
            yield from (cls(place, Pawn((2, 1)), each) for each in list(view.all(Creature))[:1])


def put(order: Put, _: Seat, store: Desk) -> None:
    if isinstance(order.thing, Pawn) and order.creature is not None:
        copies(store, order.place, [(order.creature, order.thing.but(shown_as=""))])
    else:
        store.edits.spawn(order.thing, On(order.place))
    store.did("adding to the map")


class Alter(Order):
    """Moves a thing wherever the Master likes, opens it, hides it, or the like."""

    entity: Entity
    thing: Thing

    def fault(self, view: View, _: Seat, /) -> str:
        if self.entity not in view.all(type(self.thing)):
            return GONE
        place = view.all(On)[self.entity].place
        return thing_fault(self.thing, view.all(Place)[place]) or _party_fault(
            view, self.entity, place, self.thing
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        for entity, door in list(view.query(Door))[-3:]:
            yield cls(entity, door.but(is_open=not door.is_open))
        for entity, pawn in list(view.query(Pawn))[-2:]:
            yield cls(entity, pawn.but(hidden=not pawn.hidden))


def alter(order: Alter, _: Seat, store: Desk) -> None:
    store.put(order.entity, order.thing)
    store.did(f"the change to {title_of(store, order.entity)}")


class Remove(Order):
    entity: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(thing_at(view.derive(Reading), self.entity), GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(entity) for kind in THINGS for entity in list(view.all(kind))[-1:]]


def remove(order: Remove, _: Seat, store: Desk) -> None:
    remove_thing(store, order.entity)
    store.did(f"removing {title_of(store, order.entity)}")
