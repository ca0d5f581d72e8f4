"""What a place's borders and doors stop. Each eye and light is remembered, so a step costs only
its own.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from ecs import Bundle, Cell, Entity
from native import Mask, Walls
from systems.rpg.geometry import centre
from systems.rpg.ground import grounds
from systems.rpg.places import FINE, Borders, Door, Place
from systems.rpg.plans import BorderKind
from systems.rpg.store import Store, on

Shine: TypeAlias = tuple[float, float, float]
"""A light's x, y and reach."""

ARMS_LENGTH = 1.5
"""What is so near is felt even in the dark."""

_REMEMBERED = 256


class Eye(NamedTuple):
    cell: Cell
    light: int = 0
    darksight: int = 0


class Optics:
    """For one set of borders and doors. Get another when `fits` says no."""

    def __init__(self, place: Place, borders: Borders, doors: Sequence[Door]) -> None:
        self.area, self.borders, self.doors = place.area, borders, doors
        self.nothing = Mask(place.rows, place.columns, FINE)
        self._cast = lru_cache(_REMEMBERED)(self._cast_from)
        self._lit_by = lru_cache(4)(self._union)

    def fits(self, place: Place, borders: Borders, doors: Sequence[Door]) -> bool:
        return (self.area, self.borders, self.doors) == (place.area, borders, doors)

    @cached_property
    def walls(self) -> Walls:
        """What stops sight."""
        return self._standing({k for k, rule in grounds().borders.items() if rule.stops_sight})

    @cached_property
    def barriers(self) -> Walls:
        """What stops a step."""
        return self._standing({k for k, rule in grounds().borders.items() if rule.stops_steps})

    def lit(self, fixed: Iterable[Shine], carried: Iterable[Shine]) -> Mask:
        return self._lit_by(tuple(fixed)).union(self._cast(*light) for light in carried)

    def seen(self, eyes: Sequence[Eye], lit: Mask | None) -> Mask:
        """What some eyes see together. With `lit` of None it is day."""
        sight = self.nothing.union(self._cast(*centre(eye.cell), None) for eye in eyes)
        return sight if lit is None else (sight & lit).union(map(self.near, eyes))

    def near(self, eye: Eye) -> Mask:
        """What an eye sees with no light but its own."""
        return self._cast(*centre(eye.cell), max(ARMS_LENGTH, eye.light, eye.darksight))

    def _standing(self, kinds: set[BorderKind]) -> Walls:
        shut = (door.border for door in self.doors if not door.is_open)
        lines = [each.line for each in (*self.borders.borders, *shut) if each.kind in kinds]
        return Walls(self.area.rows, self.area.columns, np.reshape(lines, (-1, 4)))

    def _cast_from(self, x: float, y: float, reach: float | None) -> Mask:
        return self.walls.seen_from(x, y, reach, FINE)

    def _union(self, lights: tuple[Shine, ...]) -> Mask:
        return self.nothing.union(self._cast(*light) for light in lights)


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


def is_disguised(door: Door) -> bool:
    return grounds().borders[door.border.kind].disguised and not door.is_open
