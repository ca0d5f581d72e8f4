"""One look round a place: which parts of it are in sight, and for whom."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from ecs import Cell, Entity, Layer, Viewer
from ecs.ui import Area
from native import Mask
from systems.rpg.geometry import centre
from systems.rpg.optics import Eye, Optics
from systems.rpg.outlooks import EVERYBODY
from systems.rpg.people import Player, Statistics
from systems.rpg.places import FINE, Explored, Light, Pawn, Place, Prop, Veil
from systems.rpg.records import Item
from systems.rpg.store import Store, on
from systems.rpg.walking import Walked

Sights: TypeAlias = dict[tuple[Viewer, ...], Mask]


class Survey:
    def __init__(self, store: Store, place: Entity, optics: Optics) -> None:
        self._store, self._entity, self._optics = store, place, optics
        self._place = store.all(Place)[place]
        pawns, statistics = on(store, place, Pawn), store.all(Statistics)
        self.pawns = {entity: pawn for entity, pawn in pawns.items() if not pawn.hidden}
        """Those that can be seen."""
        self.props = [
            (prop, store.named(Item, prop.item) or Item(prop.item))
            for prop in on(store, place, Prop).values()
            if not prop.hidden
        ]
        """Likewise."""
        self._eyes = {
            hero: Eye(pawns[hero].cell, statistics[hero].light)
            for hero in store.all(Player)
            if hero in pawns and not statistics[hero].is_down
        }
        self._lit = self._light() if self._place.is_dark else None
        veils = tuple(veil.area for veil in on(store, place, Veil).values())
        self._veiled = _veiled(self._place.rows, self._place.columns, veils) if veils else None
        self._party = self._unveiled(optics.seen(list(self._eyes.values()), self._lit))
        self._pictured = self._unveiled(self._party.grown())

    def sights(self) -> tuple[Sights, Sights]:
        """The party's, and that of each player who sees in the dark.

        First what is seen, and then what is pictured: a little more, so that walls show.
        """
        seen: Sights = {}
        pictured: Sights = {}
        for hero, eye in self._eyes.items() if self._place.is_dark else ():
            if darksight := self._store.all(Statistics)[hero].darksight:
                more = self._unveiled(self._optics.near(eye._replace(darksight=darksight)))
                to = (self._store.all(Player)[hero].seat,)
                seen[to] = self._party | more
                pictured[to] = self._pictured | self._unveiled(more.grown())
        others = tuple(each for each in EVERYBODY if (each,) not in seen)
        return {others: self._party, **seen}, {others: self._pictured, **pictured}

    def explore(self, walks: Sequence[Walked]) -> Mask:
        """Remember what is seen now, and what was on the way. A hidden area stays black."""
        passing = [
            self._eyes[walk.pawn]._replace(cell=cell)
            for walk in walks
            if walk.pawn in self._eyes
            for cell in walk.path[1:-1]
        ]
        bits = self._store.all(Explored)[self._entity].bits.array
        explored = Mask(self._place.rows, self._place.columns, FINE, bits) | self._pictured
        if passing:
            glimpsed = self._unveiled(self._optics.seen(passing, self._lit))
            explored |= self._unveiled(glimpsed.grown())
        self._store.put(self._entity, Explored(Layer.of(explored.bits)))
        return self._unveiled(explored)

    def has_line_to(self, cell: Cell) -> bool:
        """Whether no wall hides the very middle of a cell from the whole party, lit or not."""
        eyes = [centre(eye.cell) for eye in self._eyes.values()]
        return bool(self._optics.walls.sees_each(centre(cell), eyes).any())

    def _unveiled(self, mask: Mask) -> Mask:
        return mask if self._veiled is None else mask - self._veiled

    def _light(self) -> Mask:
        statistics = self._store.all(Statistics)
        lamps = [light.lamp for light in on(self._store, self._entity, Light).values()]
        fixed = [
            *((lamp.x, lamp.y, lamp.reach) for lamp in lamps),
            *((*centre(prop.cell), item.light) for prop, item in self.props if item.light),
        ]
        carried = [
            (*centre(pawn.cell), reach)
            for entity, pawn in self.pawns.items()
            if (reach := statistics[entity].light)
        ]
        return self._optics.lit(fixed, carried)


@lru_cache(2)
def _veiled(rows: int, columns: int, areas: tuple[Area, ...]) -> Mask:
    cells = np.zeros((rows, columns), np.bool_)
    for area in areas:
        cells[area.slices] = True
    return Mask.of(cells.repeat(FINE, 0).repeat(FINE, 1), FINE)
