"""The chart of a place: its ground, borders, doors and props, as far as they are explored."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import Layer
from ecs.ui import Area
from native import Mask, Probes
from systems.rpg.geometry import middle, pieces
from systems.rpg.ground import BARE, grounds, letters_of
from systems.rpg.optics import Optics, is_disguised
from systems.rpg.outlooks import Chart, SeenProp
from systems.rpg.places import FINE, Door, Prop, Surfaces
from systems.rpg.plans import Border, BorderKind
from systems.rpg.records import Item


def chart(
    explored: Mask, optics: Optics, surfaces: Surfaces, props: Sequence[tuple[Prop, Item]]
) -> Chart:
    bits, (borders, doors, door_middles) = explored.bits, _outline(optics)
    # A cell is known by its middle, since a wall's far side is pictured too.
    lines = np.unpackbits(bits[FINE // 2 :: FINE], axis=1, count=optics.area.columns * FINE)
    cells = lines[:, FINE // 2 :: FINE].copy()
    letters = letters_of(surfaces.rows) * cells + ord(BARE) * (1 - cells)
    known = {
        kind: lines.compress(middles.within(explored), axis=0)
        for kind, (lines, middles) in borders.items()
    }
    return Chart(
        Layer.of(bits),
        Layer.of(cells),
        Layer.of(letters),
        {kind: Layer.of(lines) for kind, lines in known.items() if len(lines)},
        tuple(compress(doors, door_middles.within(explored).tolist())),
        tuple(
            SeenProp(item.name, item.art, prop.cell, item.blocks)
            for prop, item in props
            if cells[prop.cell]
        ),
    )


_Pieces = dict[BorderKind, tuple[NDArray[np.float32], Probes]]


@lru_cache(1)
def _outline(optics: Optics) -> tuple[_Pieces, list[Door], Probes]:
    """The borders that never open or seem not to, then the plain doors and their middles."""
    disguised = (door.border.but(kind="wall") for door in optics.doors if is_disguised(door))
    # Nobody can see how good a lock is, or whether there is one.
    doors = [d.but(border=d.border.but(lock=0)) for d in optics.doors if not is_disguised(d)]
    middles = np.reshape([middle(door.border.line) for door in doors], (-1, 2))
    borders = _in_pieces((*optics.borders.borders, *disguised), optics.area)
    return borders, doors, _probes(middles, optics.area)


@lru_cache(2)
def _in_pieces(borders: tuple[Border, ...], area: Area) -> _Pieces:
    """Sorted, so that a secret door is no different from the wall beside it."""
    found: dict[BorderKind, set[tuple[float, ...]]] = {kind: set() for kind in grounds().borders}
    for border in borders:
        found[border.kind].update(pieces(border.line))
    tables = {kind: np.array(sorted(lines), np.float32) for kind, lines in found.items() if lines}
    return {
        kind: (lines, _probes((lines[:, :2] + lines[:, 2:]) / 2, area))
        for kind, lines in tables.items()
    }


def _probes(points: NDArray[Any], area: Area) -> Probes:
    """A map that has shrunk may have borders beyond it."""
    inside = np.minimum(points, (area.columns, area.rows))
    return Probes(Mask(area.rows, area.columns, FINE), inside)
