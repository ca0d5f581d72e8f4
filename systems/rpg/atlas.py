"""The campaign's places: adding them, changing them, and putting one on the table."""

from collections.abc import Iterable
from math import isfinite
from typing import Self, TypeVar

from ecs import Changed, Entity, Layer, Read, Res, ResMut, Seat, View
from native import Mask
from systems.rpg.campaign import Campaign, Options
from systems.rpg.fields import art_fault, record_fault
from systems.rpg.geometry import extent, overlap
from systems.rpg.ground import BARE, grounds, is_door
from systems.rpg.notices import JournalEntry
from systems.rpg.orders import GONE, Order, name_fault, text_fault, unless
from systems.rpg.outlooks import Battle, Template
from systems.rpg.people import Player
from systems.rpg.places import (
    FINE,
    Borders,
    Door,
    Explored,
    Light,
    On,
    Pawn,
    Place,
    Prop,
    Showing,
    Surfaces,
    Veil,
    Zone,
)
from systems.rpg.plans import LONGEST_SIDE, SMALLEST_CELL, Imports, Plan
from systems.rpg.primo.records import Tool
from systems.rpg.records import Creature, Item, Record
from systems.rpg.store import Desk, Store, things_on
from systems.rpg.things import copies, free_cells, line_fault, remove_thing, thing_fault

N = TypeVar("N", Item, Tool)


def unexplored(place: Place) -> Explored:
    return Explored(Layer.of(Mask(place.rows, place.columns, FINE).bits))


def place_of(plan: Plan) -> Place:
    entry = plan.entry or (plan.rows // 2, plan.columns // 2)
    return Place(
        plan.name,
        plan.rows,
        plan.columns,
        plan.text,
        plan.art,
        None,
        plan.backdrop,
        plan.is_dark,
        entry,
    )


def things_of(plan: Plan) -> list[Door | Prop | Light | Zone | Veil]:
    return [
        *(Door(border) for border in plan.borders if is_door(border.kind)),
        *(Prop(prop.item, prop.cell, prop.holds, prop.hidden) for prop in plan.props),
        *map(Light, plan.lamps),
        *(Zone(zone.area, zone.property) for zone in plan.zones),
        *(Veil(veil.area, veil.until) for veil in plan.veils),
    ]


def build(store: Store, plan: Plan) -> Entity:
    place = place_of(plan)
    entity = store.edits.spawn(
        place,
        Surfaces(plan.surfaces or (BARE * plan.columns,) * plan.rows),
        Borders(tuple(border for border in plan.borders if not is_door(border.kind))),
        unexplored(place),
    )
    for thing in things_of(plan):
        store.edits.spawn(thing, On(entity))
    originals = [(store.find(Creature, pawn.creature), pawn) for pawn in plan.pawns]
    copies(store, entity, [(e, Pawn(pawn.cell, pawn.hidden)) for e, pawn in originals if e])
    return entity


def build_adventure(
    options: Res[Options], campaign: Res[Campaign], store: Store, showing: ResMut[Showing]
) -> None:
    if options.value.start == "adventure":
        first, *_ = [build(store, plan) for plan in campaign.value.rules.adventure().plans]
        showing.change(place=first)


def place_fault(place: Place) -> str:
    is_sized = 1 <= place.rows <= LONGEST_SIDE and 1 <= place.columns <= LONGEST_SIDE
    grid = place.backdrop
    is_fitted = grid is None or (
        SMALLEST_CELL <= grid.cell <= 4096 and isfinite(grid.left + grid.top)
    )
    return (
        name_fault(place.name)
        or text_fault(place.text)
        or unless(is_sized, f"A map has 1 to {LONGEST_SIDE} cells a side.")
        or unless(is_fitted, f"A cell is {SMALLEST_CELL} to 4,096 pixels wide.")
        or unless(place.entry in place.area, "The party must arrive on the map.")
        or (art_fault(place.art) if place.art else "")
    )


def plan_fault(plan: Plan) -> str:
    place, letters = place_of(plan), {surface.letter for surface in grounds().surfaces}
    is_covered = not plan.surfaces or (
        [len(row) for row in plan.surfaces] == [plan.columns] * plan.rows
        and set("".join(plan.surfaces)) <= letters
    )
    faults = (
        place_fault(place),
        unless(is_covered, "Its surfaces do not fit it."),
        *(line_fault(border.line, place) for border in plan.borders),
        *(thing_fault(thing, place) for thing in things_of(plan)),
        *(thing_fault(Pawn(pawn.cell), place) for pawn in plan.pawns),
    )
    return next((f"{plan.name}: {fault}" for fault in faults if fault), "")


class Bring(Order):
    """Adds maps, items, tools and creatures. An item or a tool replaces one of its name."""

    imports: Imports

    def fault(self, view: View, _: Seat, /) -> str:
        rules = view.resource(Campaign).rules
        records: list[Record] = [*self.imports.items, *self.imports.tools, *self.imports.creatures]
        faults = (
            unless(
                all(type(each) in rules.kinds for each in records), "This ruleset has no tools."
            ),
            *map(plan_fault, self.imports.plans),
            *(f"{each.name}: {fault}" for each in records if (fault := record_fault(each, rules))),
        )
        return next(filter(None, faults), "")

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(Imports(plans=(Plan("Meadow", 8, 10),)))]


def bring(order: Bring, _: Seat, store: Desk) -> None:
    imports = order.imports
    _add_or_replace(store, Item, imports.items)
    _add_or_replace(store, Tool, imports.tools)
    for creature in imports.creatures:
        store.edits.spawn(creature)
    for plan in imports.plans:
        build(store, plan)
    store.did(f"adding {imports.plans[0].name}" if imports.plans else "the import")


def _add_or_replace(store: Desk, kind: type[N], records: Iterable[N]) -> None:
    known = {record.name: entity for entity, record in store.all(kind).items()}
    for record in {record.name: record for record in records}.values():
        if record.name in known:
            store.put(known[record.name], record)
        else:
            store.edits.spawn(record)


class _AtPlace(Order):
    place: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.get(self.place, Place), GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, list(view.all(Place))[-1:])


class RevisePlace(Order):
    place: Entity
    revised: Place

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.get(self.place, Place), GONE) or place_fault(self.revised)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        for entity, place in list(view.query(Place))[-1:]:
            yield cls(entity, place.but(is_dark=not place.is_dark))
            yield cls(entity, place.but(columns=place.columns - 1))


def revise_place(order: RevisePlace, _: Seat, store: Desk) -> None:
    """A map grows and shrinks at its right and its foot. What falls off it is removed."""
    before, after = store.all(Place)[order.place], order.revised
    store.put(order.place, after)
    store.did(f"the change to {after.name}")
    if before.area == after.area:
        return
    rows = (*store.all(Surfaces)[order.place].rows, *[""] * after.rows)[: after.rows]
    store.put(
        order.place, Surfaces(tuple(r[: after.columns].ljust(after.columns, BARE) for r in rows))
    )
    store.put(order.place, unexplored(after))
    for entity, thing in things_on(store, order.place).items():
        if isinstance(thing, Zone | Veil) and (area := overlap(extent(thing), after.area)):
            store.put(entity, thing.but(area=area))
        elif thing_fault(thing, after):
            remove_thing(store, entity)


class Forget(_AtPlace):
    """Makes a place unexplored again."""


def forget(order: Forget, _: Seat, store: Desk) -> None:
    store.put(order.place, unexplored(store.all(Place)[order.place]))
    store.did("darkening the map")


class DeletePlace(_AtPlace):
    def fault(self, view: View, seat: Seat, /) -> str:
        is_shown = view.resource(Showing).place == self.place
        return super().fault(view, seat) or unless(not is_shown, "It is on the table.")


def delete_place(order: DeletePlace, _: Seat, store: Desk) -> None:
    for entity, where in store.all(On).items():
        if where.place == order.place:
            remove_thing(store, entity)
    store.edits.despawn(order.place)
    store.did(f"deleting {store.all(Place)[order.place].name}")


class PutOnTable(Order):
    showing: Showing

    def fault(self, view: View, _: Seat, /) -> str:
        place, now = self.showing.place, view.resource(Showing)
        stays = (place, self.showing.map) == (now.place, now.map)
        return unless(place is None or view.get(place, Place), GONE) or unless(
            stays or not view.resource(Battle).round, "End the battle first."
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        places = list(view.all(Place))[-3:]
        return [cls(Showing(place, map_)) for place in places for map_ in ("game", "battle")]


def put_on_table(
    order: PutOnTable, _: Seat, showing: ResMut[Showing], templates: Read[Template], store: Desk
) -> None:
    place = order.showing.place
    for proposal in templates if place != showing.value.place else ():
        store.edits.remove(proposal, Template)
    if place is not None and place != showing.value.place:
        store.edits.spawn(JournalEntry(f"The party comes to {store.all(Place)[place].name}."))
    showing.set(order.showing)
    store.did("the change of map")


def bring_party(
    _: Changed[Showing], __: Changed[Player], ___: Changed[On], showing: Res[Showing], store: Store
) -> None:
    """Every player's character has a pawn in the place that is on the table.

    A party arrives at the entry, and a latecomer beside the others.
    """
    place = showing.value.place
    if place is None:
        return
    away = [hero for hero in store.all(Player) if store.all(On).get(hero) != On(place)]
    if away:
        there = (store.all(Pawn)[hero].cell for hero in store.all(Player) if hero not in away)
        entry = next(there, store.all(Place)[place].entry)
        cells = free_cells(store, place, entry)
        for hero in away:
            store.edits.insert(hero, On(place), Pawn(next(cells, entry)))
