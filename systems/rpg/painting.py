"""The map editor's brushes: surfaces, borders, whole rooms, and the rubber."""

from collections.abc import Iterable
from typing import Self

from ecs import Cell, Entity, Seat, View
from ecs.ui import Area, Segment
from systems.rpg.geometry import extent, middle, outline, overlap, pieces, touching, without
from systems.rpg.ground import grounds, is_door
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.places import Borders, Door, Light, On, Pawn, Place, Prop, Surfaces
from systems.rpg.plans import Border, BorderKind
from systems.rpg.store import Desk, Store, on, things_on
from systems.rpg.things import OFF_THE_MAP, line_fault, remove_thing


def _cells_fault(view: View, place: Entity, cells: Iterable[Cell]) -> str:
    size = view.get(place, Place)
    return unless(all(cell in size.area for cell in cells), OFF_THE_MAP) if size else GONE


def _surface_fault(letter: str) -> str:
    return unless(any(s.letter == letter for s in grounds().surfaces), "There is no such surface.")


def _newest(view: View) -> list[Entity]:
    return list(view.all(Place))[-1:]


class Paint(Order):
    place: Entity
    surface: str
    cells: tuple[Cell, ...]

    def fault(self, view: View, _: Seat, /) -> str:
        return _cells_fault(view, self.place, self.cells) or _surface_fault(self.surface)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(place, "m", ((1, 1), (1, 2))) for place in _newest(view)]


def paint(order: Paint, _: Seat, store: Desk) -> None:
    _spread(store, order.place, order.surface, order.cells)
    store.did("painting")


def _spread(store: Store, place: Entity, letter: str, cells: Iterable[Cell]) -> None:
    rows = list(map(list, store.all(Surfaces)[place].rows))
    for row, column in cells:
        rows[row][column] = letter
    store.put(place, Surfaces(tuple(map("".join, rows))))


class Fence(Order):
    """Draws a border, in place of any that lay along the line. With no kind, it leaves a gap."""

    place: Entity
    line: Segment
    kind: BorderKind | None = "wall"

    def fault(self, view: View, _: Seat, /) -> str:
        place = view.get(self.place, Place)
        return line_fault(self.line, place) if place else GONE

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        for place in _newest(view):
            yield cls(place, (3.0, 0.0, 3.0, 4.0))
            yield cls(place, (3.0, 1.0, 3.0, 2.0), "door")


def fence(order: Fence, _: Seat, store: Desk) -> None:
    _cut(store, order.place, order.line)
    for entity, door in on(store, order.place, Door).items():
        if without(door.border.line, order.line) != [door.border.line]:
            store.edits.despawn(entity)
    if order.kind and is_door(order.kind):
        store.edits.spawn(Door(Border(order.line, order.kind)), On(order.place))
    elif order.kind:
        _add(store, order.place, Border(order.line, order.kind))
    store.did(f"the {order.kind or 'gap'}")


def _cut(store: Store, place: Entity, cut: Segment) -> None:
    borders = store.all(Borders)[place].borders
    kept = (border.but(line=line) for border in borders for line in without(border.line, cut))
    store.put(place, Borders(tuple(kept)))


def _add(store: Store, place: Entity, border: Border) -> None:
    store.put(place, Borders((*store.all(Borders)[place].borders, border)))


class Enclose(Order):
    """Makes a room: a floor, and walls round it. Doors that are there stay."""

    place: Entity
    surface: str
    area: Area

    def fault(self, view: View, _: Seat, /) -> str:
        place = view.get(self.place, Place)
        if place is None:
            return GONE
        is_on = overlap(self.area, place.area) == self.area
        return unless(is_on, OFF_THE_MAP) or _surface_fault(self.surface)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(place, ".", Area(1, 1, 3, 3)) for place in _newest(view)]


def enclose(order: Enclose, _: Seat, store: Desk) -> None:
    _spread(store, order.place, order.surface, order.area)
    for side in outline(order.area):
        _cut(store, order.place, side)
        _add(store, order.place, Border(side))
    for door in on(store, order.place, Door).values():
        _cut(store, order.place, door.border.line)
    store.did("the room")


class Rub(Order):
    """Deletes what stands on some cells; or, if nothing does, the borders at them."""

    place: Entity
    cells: tuple[Cell, ...]

    def fault(self, view: View, _: Seat, /) -> str:
        return _cells_fault(view, self.place, self.cells)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(place, ((1, 1),)) for place in _newest(view)]


def rub(order: Rub, _: Seat, store: Desk) -> None:
    cells = set(order.cells)
    store.did("deleting from the map")
    for kinds in ((Pawn, Prop, Light), (Door,)):
        things = things_on(store, order.place, *kinds).items()
        if hit := [entity for entity, thing in things if cells.intersection(extent(thing))]:
            for entity in hit:
                remove_thing(store, entity)
            return
    kept: list[Border] = []
    for border in store.all(Borders)[order.place].borders:
        whole = list(pieces(border.line))
        left = [piece for piece in whole if cells.isdisjoint(touching(*middle(piece)))]
        kept += [border] if left == whole else [border.but(line=piece) for piece in left]
    store.put(order.place, Borders(tuple(kept)))
