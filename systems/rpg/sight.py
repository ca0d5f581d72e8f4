"""What the party sees of the Battle Map on the table, and what it remembers."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import TABLE, Bundle, Changed, Entity, Events, Layer, Read, Res, ResMut, Viewer
from ecs.ui import Area
from native import Mask
from systems.rpg.geometry import centre, middle
from systems.rpg.ground import BARE, letters_of
from systems.rpg.optics import Eye, Optics, Shine, is_disguised
from systems.rpg.outlooks import EVERYBODY, Chart, Figure, InSight, Onlookers, SeenProp, Vista
from systems.rpg.people import Affliction, Player, Statistics
from systems.rpg.places import (
    FINE,
    Borders,
    Door,
    Explored,
    Light,
    Pawn,
    Place,
    Prop,
    Showing,
    Surfaces,
    Veil,
)
from systems.rpg.records import Creature, Item
from systems.rpg.store import Store, on
from systems.rpg.walking import Walked


class Moved(Bundle):
    """Wakes a system when anything changes that can be seen, or that bears on sight."""

    _showing: Changed[Showing]
    _places: Changed[Place]
    _surfaces: Changed[Surfaces]
    _borders: Changed[Borders]
    _explored: Changed[Explored]
    _doors: Changed[Door]
    _props: Changed[Prop]
    _lights: Changed[Light]
    _veils: Changed[Veil]
    _pawns: Changed[Pawn]
    _players: Changed[Player]
    _creatures: Changed[Creature]
    _statistics: Changed[Statistics]
    _afflictions: Changed[Affliction]
    _items: Changed[Item]


class Lenses(Bundle):
    """Keeps the optics of the last place that was looked at."""

    _store: Store

    @cached_property
    def _kept(self) -> list[Optics]:
        return []

    def of(self, place: Entity) -> Optics:
        store = self._store
        doors = list(on(store, place, Door).values())
        made_of = store.all(Place)[place], store.all(Borders)[place], doors
        if not (self._kept and self._kept[0].fits(*made_of)):
            self._kept[:] = [Optics(*made_of)]
        return self._kept[0]


def show_place(
    changes: Changed[Showing],
    _: Changed[Place],
    showing: Res[Showing],
    store: Store,
    vista: ResMut[Vista],
) -> None:
    shown = showing.value
    visit = vista.value.visit + any(was and was.place != shown.place for _e, was, _now in changes)
    place = None if shown.place is None else store.all(Place)[shown.place]
    if place is None:
        vista.set(Vista(visit))
    elif shown.map == "game":
        vista.set(Vista(visit, place.name, place.art, place.picture))
    else:
        battle_map = place.rows, place.columns, place.backdrop, shown.true_scale
        vista.set(Vista(visit, place.name, "", None, "battle", *battle_map))


def look(
    _: Moved,
    walks: Events[Walked],
    showing: Res[Showing],
    store: Store,
    lenses: Lenses,
    onlookers: Read[Onlookers],
    figures: Read[Figure],
) -> None:
    place = showing.value.place
    sights: dict[tuple[Viewer, ...], Mask] = {}
    charts: list[tuple[Onlookers, InSight, Chart]] = []
    if place is not None and showing.value.map == "battle":
        survey = _Survey(store, place, lenses.of(place))
        explored = survey.explore(list(walks))
        sights = survey.sights()
        for to, sight in sights.items():
            shown = survey.pictured(sight)
            charts.append(
                (Onlookers(to), InSight(Layer.of(shown.bits)), survey.chart(explored | shown))
            )

    # The party keeps its entity whoever leaves it, or its next id would tell of a darksight.
    known = {each.to[-1]: entity for entity, each in onlookers.items()}
    for components in charts:
        if (entity := known.pop(components[0].to[-1], None)) is None:
            store.edits.spawn(*components)
        else:
            store.edits.insert(entity, *components)
    for entity in known.values():
        store.edits.despawn(entity)

    seen = _figures(store, place, sights)
    for entity in figures.keys() - seen.keys():
        store.edits.remove(entity, Figure)
    for entity, figure in seen.items():
        if figures.get(entity) != figure:
            store.edits.insert(entity, figure)


class _Survey:
    """One look round a place."""

    def __init__(self, store: Store, place: Entity, optics: Optics) -> None:
        self._store, self._entity, self._optics = store, place, optics
        self._place = store.all(Place)[place]
        self._pawns = on(store, place, Pawn)
        self._props = [
            (prop, store.named(Item, prop.item) or Item(prop.item))
            for prop in on(store, place, Prop).values()
            if not prop.hidden
        ]
        statistics = store.all(Statistics)
        self._eyes = {
            hero: Eye(self._pawns[hero].cell, statistics[hero].light)
            for hero in store.all(Player)
            if hero in self._pawns and not statistics[hero].is_down
        }
        self._lights = self._all_lights() if self._place.is_dark else None
        self._veiled = self._veils()
        self._party = optics.seen(self._eyes.values(), self._lights) - self._veiled

    def pictured(self, sight: Mask) -> Mask:
        """A little more than is seen, so that walls show."""
        return sight.grown() - self._veiled

    def explore(self, walks: Sequence[Walked]) -> Mask:
        """Remember what is seen now, and what was on the way. A hidden area stays black."""
        passing = [
            self._eyes[walk.pawn]._replace(cell=cell)
            for walk in walks
            if walk.pawn in self._eyes
            for cell in walk.path[1:-1]
        ]
        glimpsed = self._optics.seen(passing, self._lights) - self._veiled
        bits = self._store.all(Explored)[self._entity].bits.array
        explored = Mask(self._place.rows, self._place.columns, FINE, bits)
        explored |= self.pictured(self._party | glimpsed)
        self._store.put(self._entity, Explored(Layer.of(explored.bits)))
        return explored - self._veiled

    def sights(self) -> dict[tuple[Viewer, ...], Mask]:
        """The party's, and that of each player who sees in the dark."""
        own: dict[tuple[Viewer, ...], Mask] = {}
        for hero, eye in self._eyes.items() if self._place.is_dark else ():
            if darksight := self._store.all(Statistics)[hero].darksight:
                more = self._optics.seen([eye._replace(darksight=darksight)], ())
                own[(self._store.all(Player)[hero].seat,)] = self._party | (more - self._veiled)
        return {tuple(each for each in EVERYBODY if (each,) not in own): self._party, **own}

    def chart(self, explored: Mask) -> Chart:
        # A cell is known by its middle, since a wall's far side is pictured too.
        cells = np.unpackbits(explored.bits[FINE // 2 :: FINE], axis=1)[:, FINE // 2 :: FINE]
        cells = cells[:, : self._place.columns]
        letters = letters_of(self._store.all(Surfaces)[self._entity].rows)
        borders = {
            kind: lines[explored.covers(self._inside((lines[:, :2] + lines[:, 2:]) / 2))]
            for kind, lines in self._optics.pieces.items()
        }
        doors = [d for d in on(self._store, self._entity, Door).values() if not is_disguised(d)]
        middles = self._inside(np.reshape([middle(door.border.line) for door in doors], (-1, 2)))
        return Chart(
            Layer.of(explored.bits),
            Layer.of(cells),
            Layer.of(np.where(cells, letters, np.uint8(ord(BARE)))),
            {kind: Layer.of(lines) for kind, lines in borders.items() if len(lines)},
            tuple(
                _as_seen(door)
                for door, seen in zip(doors, explored.covers(middles), strict=True)
                if seen
            ),
            tuple(
                SeenProp(item.name, item.art, prop.cell, item.blocks)
                for prop, item in self._props
                if cells[prop.cell]
            ),
        )

    def _inside(self, points: NDArray[Any]) -> NDArray[Any]:
        """A map that has shrunk may have borders beyond it."""
        return np.asarray(np.minimum(points, (self._place.columns, self._place.rows)))

    def _all_lights(self) -> list[Shine]:
        statistics = self._store.all(Statistics)
        lamps = [light.lamp for light in on(self._store, self._entity, Light).values()]
        return [
            *((lamp.x, lamp.y, lamp.reach) for lamp in lamps),
            *((*centre(prop.cell), item.light) for prop, item in self._props if item.light),
            *(
                (*centre(pawn.cell), statistics[entity].light)
                for entity, pawn in self._pawns.items()
                if statistics[entity].light and not pawn.hidden
            ),
        ]

    def _veils(self) -> Mask:
        veils = on(self._store, self._entity, Veil).values()
        return _veiled(self._place.rows, self._place.columns, tuple(veil.area for veil in veils))


@lru_cache(2)
def _veiled(rows: int, columns: int, areas: tuple[Area, ...]) -> Mask:
    if not areas:
        return Mask(rows, columns, FINE)
    cells = np.zeros((rows, columns), np.bool_)
    for area in areas:
        cells[area.slices] = True
    return Mask.of(cells.repeat(FINE, 0).repeat(FINE, 1), FINE)


def _as_seen(door: Door) -> Door:
    """Nobody can see how good a lock is, or whether there is one."""
    return door.but(border=door.border.but(lock=0))


def _figures(
    store: Store, place: Entity | None, sights: Mapping[tuple[Viewer, ...], Mask]
) -> dict[Entity, Figure]:
    pawns = {e: pawn for e, pawn in on(store, place, Pawn).items() if sights and not pawn.hidden}
    points = np.reshape([centre(pawn.cell) for pawn in pawns.values()], (-1, 2))
    covered = {to: sight.covers(points) for to, sight in sights.items()}
    figures = {}
    for index, (entity, pawn) in enumerate(pawns.items()):
        player = store.all(Player).get(entity)
        to = tuple(viewer for to, seen in covered.items() if player or seen[index] for viewer in to)
        if not to:
            continue
        creature, statistics = store.all(Creature)[entity], store.all(Statistics)[entity]
        figures[entity] = Figure(
            EVERYBODY if TABLE in to else to,
            pawn.shown_as or creature.name,
            creature.art,
            creature.role,
            pawn.cell,
            player.seat if player else None,
            statistics.is_down,
            tuple(each.effect for _, each in store.afflictions(entity)),
            statistics.move if player else 0,
        )
    return figures
