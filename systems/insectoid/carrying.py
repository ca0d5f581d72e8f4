"""Picking up and putting down a load, a friendly unit or a captive."""

from collections.abc import Iterator

from ecs import Bundle, Cell, Command, Edits, Entity, Offer, OneOf, Read, Seat, View, Write
from systems.insectoid.effort import Effort
from systems.insectoid.features import Load, Spot
from systems.insectoid.pieces import Hands, Pieces, Position
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import beside, distance


class PickUp(Command):
    unit: Entity
    thing: Entity


class PutDown(Command):
    unit: Entity
    cell: Cell


class Dropping(Bundle):
    hands: Write[Hands]
    edits: Edits

    def drop(self, unit: Entity, cell: Cell) -> None:
        """Leave on a cell whatever a piece carries."""
        hands = self.hands.get(unit)
        if hands is None:
            return
        if hands.load:
            self.edits.spawn(Spot(cell), hands.load)
        if hands.passenger is not None:
            self.edits.insert(hands.passenger, Position(cell))
        self.hands[unit] = hands.emptied()


def pick_up(
    command: PickUp,
    _: Seat,
    pieces: Pieces,
    effort: Effort,
    hands: Write[Hands],
    loads: Read[Load],
    edits: Edits,
) -> None:
    unit, thing = command.unit, command.thing
    effort.spend(unit, pieces.rules.value.economy.lift_cost)
    if thing in loads:
        hands.change(unit, load=loads[thing])
        edits.despawn(thing)
    else:
        kind = pieces.bodies[thing].kind
        hands.change(unit, passenger=thing, passenger_kind=kind, captive=thing in pieces.captives)
        edits.remove(thing, Position)


def put_down(command: PutDown, _: Seat, pieces: Pieces, effort: Effort, dropping: Dropping) -> None:
    effort.spend(command.unit, pieces.rules.value.economy.lift_cost)
    dropping.drop(command.unit, command.cell)


@reads_the_scene
def pick_up_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    loads = scene.features(Load)
    for unit in scene.units(seat):
        if unit.hands.full:
            continue
        why_not = unit.inability(scene.rules.economy.lift_cost)
        for load, cell, _ in loads:
            if distance(unit.cell, cell) <= 1:
                yield Offer(PickUp, why_not, unit=unit.entity, thing=load)
        for other in scene.neighbours(unit.cell):
            if _is_portable(other, seat):
                laden = "A carrier cannot be carried." if other.hands.full else ""
                yield Offer(PickUp, laden or why_not, unit=unit.entity, thing=other.entity)


def _is_portable(figure: Figure, seat: Seat) -> bool:
    return figure.walks and (figure.captive.captor if figure.captive else figure.side) == seat


@reads_the_scene
def put_down_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat):
        if unit.hands.full:
            cells = [cell for cell in beside(unit.cell) if scene.is_free(cell, seat)]
            cells = [unit.cell, *cells] if unit.hands.load else cells
            why_not = unit.inability(scene.rules.economy.lift_cost)
            yield Offer(PutDown, why_not, unit=unit.entity, cell=OneOf(cells, "No room there."))
