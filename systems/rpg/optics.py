"""Who sees what in one place. It remembers each eye and light, so a step costs only its own."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ecs import Cell
from native import Mask, Walls
from systems.rpg.geometry import centre, pieces
from systems.rpg.ground import grounds
from systems.rpg.places import FINE, Borders, Door, Place
from systems.rpg.plans import Border, BorderKind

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
        self._made_of = place.area, borders, doors
        self.nothing = Mask(place.rows, place.columns, FINE)
        standing = (*borders.borders, *(door.border for door in doors if not door.is_open))
        lines = [each.line for each in standing if grounds().borders[each.kind].stops_sight]
        self.walls = Walls(place.rows, place.columns, np.reshape(lines, (-1, 4)))
        self._cast = lru_cache(_REMEMBERED)(self._cast_from)
        self._lit_by = lru_cache(4)(self._union)
        disguised = [d.border for d in doors if is_disguised(d)]
        self.pieces = _pieces_of((*borders.borders, *(each.but(kind="wall") for each in disguised)))
        """The borders that never open, and those that seem not to, in pieces."""

    def fits(self, place: Place, borders: Borders, doors: Sequence[Door]) -> bool:
        return self._made_of == (place.area, borders, doors)

    def seen(self, eyes: Iterable[Eye], lights: Sequence[Shine] | None) -> Mask:
        """What some eyes see together. With `lights` of None it is day."""
        eyes = list(eyes)
        sight = self.nothing.union(self._cast(*centre(eye.cell), None) for eye in eyes)
        if lights is None:
            return sight
        near = (self._cast(*centre(e.cell), max(ARMS_LENGTH, e.light, e.darksight)) for e in eyes)
        return (sight & self._lit_by(tuple(lights))).union(near)

    def _cast_from(self, x: float, y: float, reach: float | None) -> Mask:
        return self.walls.seen_from(x, y, reach, FINE)

    def _union(self, lights: tuple[Shine, ...]) -> Mask:
        return self.nothing.union(self._cast(*light) for light in lights)


def is_disguised(door: Door) -> bool:
    return grounds().borders[door.border.kind].disguised and not door.is_open


@lru_cache(2)
def _pieces_of(borders: tuple[Border, ...]) -> dict[BorderKind, NDArray[np.float32]]:
    """Sorted, so that a secret door is no different from the wall beside it."""
    found: dict[BorderKind, set[tuple[float, ...]]] = {kind: set() for kind in grounds().borders}
    for border in borders:
        found[border.kind].update(pieces(border.line))
    return {kind: np.array(sorted(lines), np.float32) for kind, lines in found.items() if lines}
