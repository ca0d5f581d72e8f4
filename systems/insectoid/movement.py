"""Moving a unit, or a group. A walk is planned on what its sender knows, and meets the truth."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import (
    TABLE,
    Bundle,
    Cell,
    Command,
    Domain,
    Emit,
    Entity,
    Event,
    Offer,
    OneOf,
    Query,
    Read,
    Res,
    Seat,
    Seats,
    Sender,
    Turn,
    View,
    Viewer,
    Write,
)
from systems.insectoid.effort import Effort
from systems.insectoid.features import Prize, Spot, moment
from systems.insectoid.land import OBSTACLE, VOID, Chart, Land, entry_costs
from systems.insectoid.news import News
from systems.insectoid.pieces import WILD, Hands, Pieces, Position
from systems.insectoid.routes import Routes, Walker
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import CENTER, COLUMNS, ROWS, distance, section_at, within
from systems.insectoid.vision import Seen

_HUDDLE = 3
"""How far from its goal a marching group may stand."""
_TOO_FAR = "It can't get there with the E that it has."


class Move(Command):
    unit: Entity
    to: Cell


class March(Command):
    """Each unit goes as near to a cell as its E allows."""

    units: tuple[Entity, ...]
    to: Cell


class Walked(Event):
    """`path` holds both ends. `stopped` is true if it met something that nobody had planned for.

    `sight` is how far it opened the fog on its way, which holds even if it is killed on arrival.
    """

    piece: Entity
    path: tuple[Cell, ...]
    paid: int
    stopped: bool
    sight: int = 0


class Steered(Event):
    """A player moved a unit by hand."""

    unit: Entity


class Walking(Bundle):
    pieces: Pieces
    effort: Effort
    news: News
    _positions: Write[Position]
    _hands: Read[Hands]
    _prizes: Query[Spot, Prize]
    _seen: Read[Seen]
    _charts: Read[Chart]
    _land: Res[Land]
    _seats: Res[Seats]
    _turn: Res[Turn]
    _walked: Emit[Walked]

    def walker(self, unit: Entity) -> Walker:
        pieces = self.pieces
        state = pieces.cell(unit), pieces.side(unit), self.effort.energy(unit)
        return Walker.of(pieces.rules.value, *state, pieces.traits(unit), self._hands[unit])

    def true_routes(self) -> Routes:
        """The ways as they are, which only monsters know."""
        blockers = {cell: self._lets_pass(thing) for cell, thing in self._solid().items()}
        return self._routes(self._land.value.ground.array, blockers)

    def known_routes(self, *insiders: Viewer) -> Iterator[Routes]:
        """For each insider: the ways that the table knows of, and in the homes those it knows."""
        charts = {chart.viewer: chart.ground for chart in self._charts.values()}
        center = charts[TABLE].array[CENTER.slices]
        public: dict[Cell, Seat | None] = {}
        indoors = []
        for cell, thing in self._solid().items():
            if not section_at(cell):
                indoors.append((cell, thing, self._seen[thing].by))
            elif TABLE in self._seen[thing].by:
                public[cell] = self._lets_pass(thing)
        for insider in insiders:
            ground = charts[insider].array.copy()
            ground[CENTER.slices] = center
            known = {cell: self._lets_pass(thing) for cell, thing, by in indoors if insider in by}
            yield self._routes(ground, public | known)

    def walk(self, unit: Entity, path: Sequence[Cell], plan: Routes) -> bool:
        """Follow a path for as long as it is no worse than planned. True if the unit moved."""
        if len(path) < 2:
            return False
        walker, solid = self.walker(unit), self._solid()
        ground, digging = self._land.value.ground.array, self.pieces.rules.value.digging
        costs, planned = entry_costs(ground, digging, walker.burrows), plan.grid(walker)
        tenths = paid = end = 0
        for index, cell in enumerate(path[1:], 1):
            is_barred = cell in solid and self._lets_pass(solid[cell]) != walker.side
            if is_barred or not 0 < costs.item(cell) <= planned[cell]:
                break
            tenths += costs.item(cell)
            if cell not in solid and ground.item(cell) != OBSTACLE:
                end, paid = index, walker.price(tenths)
        stopped = end < len(path) - 1
        if stopped:
            self.news.at(path[end], "Blocked", "muted")
        if end:
            self.effort.spend(unit, paid)
            self._positions[unit] = Position(path[end])
            sight = 0 if walker.side == WILD else self.pieces.traits(unit).sight
            self._walked(Walked(unit, tuple(path[: end + 1]), paid, stopped, sight))
            plan.note_move(path[0], path[end])
        return end > 0

    def _routes(self, ground: NDArray[np.int8], blockers: dict[Cell, Seat | None]) -> Routes:
        rules, seats = self.pieces.rules.value, self._seats.value.count
        return Routes(rules, seats, self._turn.value.round, ground, blockers)

    def _solid(self) -> dict[Cell, Entity]:
        """What takes up each cell."""
        now = moment(self._turn.value)
        prizes = {spot.cell: entity for entity, spot, prize in self._prizes if prize.ready > now}
        return prizes | self.pieces.by_cell()

    def _lets_pass(self, thing: Entity) -> Seat | None:
        return self.pieces.lets_pass(thing) if self._hands.get(thing) else None


def move(command: Move, _: Seat, sender: Sender, walking: Walking, steered: Emit[Steered]) -> None:
    plan = sender.view.derive(Scene).routes.copy()
    walking.walk(command.unit, plan.path(walking.walker(command.unit), command.to), plan)
    steered(Steered(command.unit))


def march(
    command: March, _: Seat, sender: Sender, walking: Walking, steered: Emit[Steered]
) -> None:
    plan = sender.view.derive(Scene).routes.copy()
    for unit in sorted(command.units, key=lambda u: distance(walking.pieces.cell(u), command.to)):
        walking.walk(unit, _closing_in(plan, walking.walker(unit), command.to), plan)
        steered(Steered(unit))


def _closing_in(plan: Routes, walker: Walker, goal: Cell) -> list[Cell]:
    """The path towards the cell nearest to a goal that a walker has a way to."""
    for _, ring in groupby(within(goal, _HUDDLE), key=partial(distance, goal)):
        if way := plan.way(walker, ring):
            return plan.affordable(walker, way)
    return []


def movers(scene: Scene, seat: Seat) -> list[Figure]:
    """A seat's units; or the monsters, once its colony has fallen."""
    return scene.units(WILD if scene.colonies[seat].fallen else seat)


@reads_the_scene
def move_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in movers(scene, seat):
        if why_not := unit.inability(1):
            yield Offer(Move, why_not, unit=unit.entity)
        else:
            cells = OneOf(partial(_destinations, scene, unit), _TOO_FAR)
            yield Offer(Move, unit=unit.entity, to=cells)


def _destinations(scene: Scene, unit: Figure) -> Collection[Cell]:
    return scene.routes.reach(scene.walker(unit))


@reads_the_scene
def march_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    units = [unit for unit in scene.units(seat) if not unit.inability(1)]
    if len(units) > 1:
        yield Offer(March, units=_Group([u.entity for u in units]), to=_Anywhere(scene, units[0]))


class _Group(Domain[tuple[Entity, ...]]):
    def __init__(self, units: list[Entity]) -> None:
        self._units = units

    @property
    def values(self) -> Collection[tuple[Entity, ...]]:
        return (tuple(self._units),)

    def objection(self, value: Any) -> str:
        is_group = value and len(set(value)) == len(value) and set(value) <= set(self._units)
        return "" if is_group else "Choose units of yours that can still move."


class _Anywhere(Domain[Cell]):
    def __init__(self, scene: Scene, leader: Figure) -> None:
        self._scene = scene
        self._leader = leader

    @property
    def values(self) -> Collection[Cell]:
        return (self._leader.cell,)

    def objection(self, value: Any) -> str:
        row, column = value
        is_on_map = 0 <= row < ROWS and 0 <= column < COLUMNS and self._scene.ground[value] != VOID
        return "" if is_on_map else "That is not on the planet."
