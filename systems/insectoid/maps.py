"""Makes a planet. The Center has dice of its own, so the open map tells nothing about it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ecs import Cell, Dice
from ecs.ui import Area
from native import Grid
from systems.insectoid.features import Source
from systems.insectoid.land import OBSTACLE, ROCKIEST, VOID
from systems.insectoid.rules import GOODS, Goods, MapPlan
from systems.insectoid.sections import (
    CARDINALS,
    CENTER,
    SHAPE,
    beside,
    distance,
    homes,
    mirrored,
    within,
)

_CRAG_CELLS = 4
_CENTER_SPACING = 3


@dataclass(slots=True)
class Planet:
    ground: NDArray[np.int8]
    sources: dict[Cell, Source] = field(default_factory=dict)
    dens: list[Cell] = field(default_factory=list)
    comets: list[Cell] = field(default_factory=list)
    column: Cell = (0, 0)
    guard: Cell = (0, 0)


def make_planet(plan: MapPlan, seats: int, open_dice: Dice, center_dice: Dice) -> Planet:
    planet = Planet(np.full(SHAPE, VOID, np.int8))
    for home in homes(seats):
        planet.ground[home.slices] = 0
        for source in plan.home.sources:
            planet.sources[mirrored(source.cell, home)] = Source(source.goods, source.reserve)
    for area in CARDINALS.values():
        _roughen(planet.ground, area, plan, open_dice)
    _place_sources(planet, plan, seats, open_dice)
    _roughen(planet.ground, CENTER, plan, center_dice)
    _furnish_center(planet, plan, center_dice)
    for cell in planet.sources:
        planet.ground[cell] = 0
    return planet


def _roughen(ground: NDArray[np.int8], area: Area, plan: MapPlan, dice: Dice) -> None:
    """Fill a section with rocky patches and crags. Its rim stays walkable, and all of it joined."""
    cells = list(area)
    patch = ground[area.slices]
    patch[:] = 0
    while np.count_nonzero(patch) * 100 < len(cells) * plan.rocky_percent:
        peak, height = dice.choice(cells), dice.between(3, ROCKIEST)
        for cell in within(peak, 2):
            friction = height - distance(cell, peak) * dice.between(2, 4)
            if cell in area and friction > ground[cell]:
                ground[cell] = friction
    inner = Area(area.top + 1, area.left + 1, area.rows - 2, area.columns - 2)
    while np.count_nonzero(patch == OBSTACLE) * 100 < len(cells) * plan.obstacle_percent:
        cell = dice.choice(list(inner))
        for _ in range(dice.between(1, _CRAG_CELLS)):
            if cell in inner and _stays_joined(ground, area, [cell]):
                ground[cell] = OBSTACLE
            cell = dice.choice(beside(cell))


def _stays_joined(ground: NDArray[np.int8], area: Area, blocked: list[Cell]) -> bool:
    walkable = ground[area.slices] != OBSTACLE
    for row, column in blocked:
        walkable[row - area.top, column - area.left] = False
    return bool(((Grid(walkable).distances((0, 0)) >= 0) == walkable).all())


def _place_sources(planet: Planet, plan: MapPlan, seats: int, dice: Dice) -> None:
    """Give every seat the same sources, as many steps from its Castle as can be."""
    fields = []
    for home in homes(seats):
        walkable = np.zeros(SHAPE, bool)
        for area in (home, *CARDINALS.values()):
            walkable[area.slices] = planet.ground[area.slices] != OBSTACLE
        fields.append(Grid(walkable).distances(mirrored(plan.home.castle, home)).tolist())
    for goods in GOODS:
        for steps in plan.steps[goods]:
            source = _source(goods, plan, dice)
            for seat in dice.shuffled(range(seats)):
                misfits = _misfits(planet, fields, seat, steps)
                best = min(misfits.values())
                cell = dice.choice([cell for cell, misfit in misfits.items() if misfit == best])
                planet.sources[cell] = source


def _misfits(
    planet: Planet, fields: list[list[list[int]]], seat: int, steps: int
) -> dict[Cell, int]:
    """How badly each free cell would serve as a source `steps` away from a seat's Castle."""
    crowded = {near for cell in planet.sources for near in within(cell, 2)}
    misfits = {}
    for area in CARDINALS.values():
        for row, column in area:
            own = fields[seat][row][column]
            if own >= 0 and (row, column) not in planet.sources:
                is_anothers = any(0 <= other[row][column] < own for other in fields)
                is_crowded = (row, column) in crowded
                misfits[row, column] = abs(own - steps) * 2 + is_crowded * 3 + is_anothers * 3
    return misfits


def _furnish_center(planet: Planet, plan: MapPlan, dice: Dice) -> None:
    inner = Area(CENTER.top + 2, CENTER.left + 1, CENTER.rows - 4, CENTER.columns - 2)
    heart = Area(CENTER.top + 6, CENTER.left + 2, 4, 4)
    taken: list[Cell] = []
    solid: list[Cell] = []

    def place(area: Area, *, blocks: bool = False) -> Cell:
        cells = [c for c in dice.shuffled(area) if planet.ground[c] != OBSTACLE and c not in taken]
        cells.sort(key=lambda c: -min([_CENTER_SPACING, *(distance(c, t) for t in taken)]))
        cell = next(
            c for c in cells if not blocks or _stays_joined(planet.ground, CENTER, [*solid, c])
        )
        taken.append(cell)
        solid.extend([cell] if blocks else [])
        return cell

    planet.column = place(heart, blocks=True)
    planet.guard = next(c for c in beside(planet.column) if planet.ground[c] != OBSTACLE)
    taken.append(planet.guard)
    planet.dens = [place(inner, blocks=True) for _ in range(plan.center.dens)]
    planet.comets = [place(inner) for _ in range(plan.center.comets)]
    for _ in range(plan.center.radiants):
        planet.sources[place(inner)] = _source("energy", plan, dice).but(radiant=True)
    for goods in plan.center.sources:
        planet.sources[place(inner)] = _source(goods, plan, dice)


def _source(goods: Goods, plan: MapPlan, dice: Dice) -> Source:
    """A source whose reserve is a round number."""
    least, most = plan.reserves[goods]
    step = least // 4
    return Source(goods, dice.between(least // step, most // step) * step)
