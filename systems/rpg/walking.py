"""Pawns that are dragged on the table or by their player, and what a step sets off."""

from collections.abc import Iterable
from typing import ClassVar, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ecs import Cell, Changed, Emit, Entity, Event, Events, ResMut, Seat, Sender, View
from ecs.ui import Area
from native import Walls
from systems.rpg.creatures import afflict
from systems.rpg.geometry import around, extent, overlap
from systems.rpg.ground import costs_of, grounds
from systems.rpg.optics import Lenses
from systems.rpg.orders import Order, unless
from systems.rpg.outlooks import Battle, Chart, Figure
from systems.rpg.people import Player
from systems.rpg.places import MASTER, Door, On, Pawn, Veil, Zone
from systems.rpg.store import Desk, Did, Store, on
from systems.rpg.things import costs_in, title_of

Way: TypeAlias = tuple[list[Cell], int]
"""Its cells, both ends included, and its cost."""

_NEAR = 16


class Walked(Event):
    """`path` holds both ends."""

    pawn: Entity
    path: tuple[Cell, ...]


def known_footing(view: View) -> tuple[Walls, NDArray[np.uint8]]:
    """As `footing`, from what the viewer has explored. Nobody plans a way through the unknown."""
    [chart] = view.all(Chart).values()
    return _footing_in(chart, Area(0, 0, *chart.cells.shape))


def _footing_in(chart: Chart, area: Area) -> tuple[Walls, NDArray[np.uint8]]:
    """An area, as if it were a whole map."""
    kinds, near = grounds().borders, around(area)
    doors = [d.border for d in chart.doors if not d.is_open and kinds[d.border.kind].stops_steps]
    lines = [np.array([door.line for door in doors]).reshape(-1, 4)]
    for kind, layer in chart.borders.items():
        if kinds[kind].stops_steps:
            # A piece lies within one cell, so one of its ends tells where it is.
            x, y = layer.array.T[:2]
            is_near = (near.left <= x) & (x <= near.left + near.columns)
            is_near &= (near.top <= y) & (y <= near.top + near.rows)
            lines.append(layer.array.compress(is_near, axis=0))
    costs = costs_of(chart.letters.array[area.slices]) * chart.cells.array[area.slices]
    for prop in chart.props:
        if prop.blocks and prop.cell in area:
            costs[prop.cell[0] - area.top, prop.cell[1] - area.left] = 0
    corner = area.left, area.top
    return Walls(area.rows, area.columns, np.concatenate(lines) - (*corner, *corner)), costs


def way_to(view: View, start: Cell, goal: Cell) -> Way | None:
    """The shortest way. Its last step may be into the unknown."""
    ways = view.derive(_ways)
    if (start, goal) not in ways:
        [chart] = view.all(Chart).values()
        ways[start, goal] = way_by(chart, start, goal)
    return ways[start, goal]


def way_by(chart: Chart, start: Cell, goal: Cell) -> Way | None:
    whole = Area(0, 0, *chart.cells.shape)
    near = overlap(around(Area(*start, 1, 1), _NEAR), whole) or whole
    way = _way_in(chart, near, start, goal)
    # Any way that leaves what is near takes more steps than that.
    is_shortest = near == whole or (way is not None and way[1] <= _NEAR)
    return way if is_shortest else _way_in(chart, whole, start, goal)


def _ways(_: View) -> dict[tuple[Cell, Cell], Way | None]:
    """Those found in a view: a walk is first checked, and then made."""
    return {}


def _way_in(chart: Chart, area: Area, start: Cell, goal: Cell) -> Way | None:
    if goal not in area:
        return None
    walls, costs = _footing_in(chart, area)
    corner = area.top, area.left
    first, last = np.subtract((start, goal), corner)
    if not chart.cells.array[goal]:
        costs[tuple(last)] = 1
    path = walls.path(costs, first, last)
    return path and (
        [(row, column) for row, column in (path.cells + corner).tolist()],
        int(path.cost),
    )


def steps_left(view: View, pawn: Entity) -> int | None:
    """How far a player's pawn may still go, if it is its turn in a battle."""
    battle, figure = view.resource(Battle), view.get(pawn, Figure)
    if figure is None or figure.seat is None or not battle.current or battle.current.pawn != pawn:
        return None
    return max(0, figure.move - battle.moved)


class Walk(Order):
    """On the table any pawn goes any distance, for the Master is there to object."""

    sender: ClassVar = "anyone"
    at_table: ClassVar = True
    pawn: Entity
    to: Cell

    def fault(self, view: View, seat: Seat, /) -> str:
        figure = view.get(self.pawn, Figure)
        if figure is None or seat not in (MASTER, figure.seat):
            return "That is not your pawn."
        if any(each.cell == self.to and not each.is_down for each in view.all(Figure).values()):
            return "Someone is standing there."
        if (way := way_to(view, figure.cell, self.to)) is None or self.to == figure.cell:
            return "There is no way there."
        if seat == MASTER:
            return ""
        if figure.is_down or not view.resource(Battle).round:
            return unless(not figure.is_down, "The fallen don't walk.")
        left = steps_left(view, self.pawn)
        if left is None:
            return "It is not your turn."
        return unless(way[1] <= left, f"That is {way[1]} steps, and you have {left}.")

    @classmethod
    def examples(cls, view: View, seat: Seat, /) -> Iterable[Self]:
        for pawn, figure in [pair for pair in view.query(Figure) if pair[1].seat in (seat, 1)][:1]:
            yield from (cls(pawn, cell) for cell in around(Area(*figure.cell, 1, 1)))


def walk(
    order: Walk,
    _: Seat,
    sender: Sender,
    store: Desk,
    lenses: Lenses,
    battle: ResMut[Battle],
    walked: Emit[Walked],
) -> None:
    """The pawn follows the way that was known, as far as the truth allows."""
    way = way_to(sender.view, store.all(Pawn)[order.pawn].cell, order.to)
    assert way is not None
    place = store.all(On)[order.pawn].place
    walls, costs = lenses.of(place).barriers, costs_in(store, place)
    path, cost = way[0][:1], 0
    for cell in way[0][1:]:
        if walls.distances(costs, path[-1], limit=int(costs[cell]))[cell] < 0:
            break
        path.append(cell)
        cost += int(costs[cell])
    store.all(Pawn).change(order.pawn, cell=path[-1])
    if battle.value.current and battle.value.current.pawn == order.pawn:
        battle.change(moved=battle.value.moved + cost)
    walked(Walked(order.pawn, tuple(path)))
    store.did(f"{title_of(store, order.pawn)}'s move")


def enter_areas(
    moved: Changed[Pawn], walks: Events[Walked], did: Events[Did], store: Store
) -> None:
    """A hidden area may wait for a player's pawn, and a zone may have an effect."""
    paths = {each.pawn: each.path for each in walks}
    for entity, before, after in moved if did else ():
        if before is None or after is None:
            continue
        start, *cells = paths.get(entity, (before.cell, after.cell))
        place = store.all(On)[entity].place
        for zone in on(store, place, Zone).values():
            if start not in zone.area and any(cell in zone.area for cell in cells):
                afflict(store, entity, zone.property)
        for each, veil in on(store, place, Veil).items() if entity in store.all(Player) else ():
            if veil.until == "enters" and any(cell in veil.area for cell in cells):
                store.edits.despawn(each)


def open_hidden_areas(doors: Changed[Door], did: Events[Did], store: Store) -> None:
    """One may wait for a door in it, or on its edge."""
    for entity, before, after in doors if did else ():
        if before and after and after.is_open and not before.is_open:
            for each, veil in on(store, store.all(On)[entity].place, Veil).items():
                if veil.until == "door" and overlap(veil.area, extent(after)):
                    store.edits.despawn(each)
