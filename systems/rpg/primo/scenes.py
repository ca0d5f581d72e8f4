"""Scenes, made from the campaign for the Master and from what is published for everyone else."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ecs import TABLE, Cell, Component, Entity, Resource, Seat, View
from ecs.ui import Area
from native import Walls
from systems.rpg.campaign import Campaign
from systems.rpg.creatures import equipment_of
from systems.rpg.outlooks import Battle, Figure, Vista
from systems.rpg.people import Player
from systems.rpg.places import MASTER, Pawn, Place, Prop, Showing, Zone
from systems.rpg.primo.characters import Build
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Flow, Power, Tool
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.scene import Actions, Body, Fixture, Footing, Presence, Scene, Trial
from systems.rpg.primo.ruleset import base_numbers, party_size
from systems.rpg.primo.tables import tables
from systems.rpg.records import Creature, Item
from systems.rpg.store import Reading, Source, on
from systems.rpg.things import footing
from systems.rpg.walking import known_footing

TOGETHER: Cell = (0, 0)


class Worn(Component):
    """On scenery with an environmental effect that has been used or sprung."""

    uses: int
    is_sprung: bool


class Dossier(Component):
    """All about a creature, for the seat that plays or commands it."""

    seat: Seat
    presence: Presence
    secrets: tuple[Flow | Power | Tool, ...]
    """The secret records that it has, or is offered."""


class Surroundings(Resource):
    """The zones and environmental effects, as far as the party has explored them."""

    zones: tuple[Zone, ...] = ()
    fixtures: tuple[Fixture, ...] = ()


def commanders(source: Source) -> dict[Entity, Seat]:
    """The players' characters, and the creatures that those have summoned."""
    seats = {entity: player.seat for entity, player in source.all(Player).items()}
    bonds = (each for each in source.all(Lasting).values() if each.kind == "summoned")
    return seats | {
        e.bearer: seats[e.cause] for e in bonds if e.cause is not None and e.cause in seats
    }


def presence_of(source: Source, entity: Entity, book: Book, seat: Seat | None) -> Presence:
    creature, pawn = source.all(Creature)[entity], source.all(Pawn).get(entity)
    bonuses = Counter[str]()
    for item in equipment_of(source, creature):
        bonuses.update(item.bonuses)
    numbers = base_numbers(creature, bonuses, book, party_size(source))
    build = creature.build or Build()
    life, hyperio = (max(0, numbers[p] - creature.spent.get(p, 0)) for p in ("Life", "Hyperio"))
    is_friend = seat is not None or creature.role != "enemy"
    return Presence(
        (pawn and pawn.shown_as) or creature.name,
        creature.art,
        pawn.cell if pawn else TOGETHER,
        is_friend,
        seat,
        life,
        hyperio,
        numbers,
        build,
        tuple(each for each in source.all(Lasting).values() if each.bearer == entity),
        fights=seat is not None or not is_friend or build.joins_in,
    )


def zones_on(source: Source, place: Entity) -> list[Zone]:
    """The smallest first, so that a zone can lie inside another."""
    zones = on(source, place, Zone).values()
    return sorted(zones, key=lambda zone: (zone.area.rows * zone.area.columns, zone.property))


def fixtures_on(
    source: Source, place: Entity, worn: Mapping[Entity, Worn]
) -> dict[Entity, Fixture]:
    """Hidden scenery does nothing."""
    found = {}
    for entity, prop in on(source, place, Prop).items():
        item, state = source.named(Item, prop.item), worn.get(entity) or Worn(0, False)
        features = [tag for tag in item.tags if tag in tables().environment] if item else []
        if features and not prop.hidden:
            found[entity] = Fixture(prop.item, features[0], prop.cell, state.uses, state.is_sprung)
    return found


def true_scene(
    source: Source,
    house: HouseRules,
    showing: Showing,
    figures: Mapping[Entity, Figure],
    worn: Mapping[Entity, Worn],
) -> Scene:
    """The party, and with a Battle Map on the table whoever is not hidden there."""
    book, seats = Book.of(source), commanders(source)
    place = showing.place if showing.map == "battle" else None
    pawns = {} if place is None else on(source, place, Pawn)
    scene = Scene(book, house, {})
    for entity in dict.fromkeys((*seats, *(e for e, pawn in pawns.items() if not pawn.hidden))):
        if entity in source.all(Creature):
            presence, figure = (
                presence_of(source, entity, book, seats.get(entity)),
                figures.get(entity),
            )
            is_seen = entity in seats or bool(figure and TABLE in figure.to)
            cell = presence.cell if entity in pawns else TOGETHER
            scene.bodies[entity] = Body.of(entity, presence.but(cell=cell, is_seen=is_seen))
    if place is not None:
        scene.zones, scene.ground = zones_on(source, place), source.all(Place)[place].area
        scene.fixtures = {each.cell: each for each in fixtures_on(source, place, worn).values()}
        scene.footing = _walking(lambda: footing(source, place))
    return scene


def scene_of(view: View) -> Scene:
    """Get it with `view.derive`, and change nothing in it."""
    house = view.resource(Campaign).house
    if view.viewer == MASTER:
        showing, source = view.resource(Showing), view.derive(Reading)
        scene = true_scene(source, house, showing, view.all(Figure), view.all(Worn))
    else:
        scene = _known_scene(view, house)
    scene.battle, scene.actions = view.resource(Battle), view.resource(Actions)
    scene.trial = view.resource(Trial)
    return scene


def _known_scene(view: View, house: HouseRules) -> Scene:
    dossiers, vista, around = view.all(Dossier), view.resource(Vista), view.resource(Surroundings)
    known = {**view.all(Presence), **{entity: each.presence for entity, each in dossiers.items()}}
    secrets = (record for each in dossiers.values() for record in each.secrets)
    return Scene(
        Book.of(view.derive(Reading), *secrets),
        house,
        {entity: Body.of(entity, presence) for entity, presence in known.items()},
        around.zones,
        {each.cell: each for each in around.fixtures},
        ground=Area(0, 0, vista.rows, vista.columns) if vista.map == "battle" else None,
        footing=_walking(lambda: view.derive(known_footing)),
    )


def _walking(ground: Callable[[], tuple[Walls, NDArray[np.uint8]]]) -> Footing:
    @cache
    def distances(start: Cell) -> NDArray[np.int32]:
        walls, costs = ground()
        return walls.distances(costs, start)

    def cells(start: Cell, area: Area) -> Iterable[Cell]:
        steps = distances(start)[area.slices]
        rows, columns = np.nonzero(steps > 0)
        order = np.argsort(steps[rows, columns], kind="stable")
        return ((int(rows[at]) + area.top, int(columns[at]) + area.left) for at in order)

    return cells
