"""Taking back a move that revealed nothing, rolled nothing and asked nobody.

Each unit keeps its own last move. One stack for the whole turn would vanish from the table
whenever its player did something at home, and so would give that away.
"""

from collections.abc import Iterator

from ecs import (
    Cell,
    Changed,
    Command,
    Component,
    Edits,
    Emit,
    Entity,
    Events,
    Offer,
    Read,
    Res,
    Seat,
    Seats,
    View,
    Viewer,
    Write,
)
from systems.insectoid.effort import Effort
from systems.insectoid.features import Prize
from systems.insectoid.movement import Steered, Walked, movers
from systems.insectoid.pieces import Charge, Pieces, Position
from systems.insectoid.scene import Scene
from systems.insectoid.sections import doorstep, homes
from systems.insectoid.turns import TurnEnded
from systems.insectoid.vision import Explored, Vision, bit


class Undo(Command):
    unit: Entity


class LastMove(Component):
    """Shown to those who saw both of its ends."""

    to: tuple[Viewer, ...]
    origin: Cell
    paid: int


def undo(
    command: Undo,
    _: Seat,
    last_moves: Read[LastMove],
    positions: Write[Position],
    effort: Effort,
    walked: Emit[Walked],
) -> None:
    last = last_moves[command.unit]
    walked(Walked(command.unit, (positions[command.unit].cell, last.origin), 0, stopped=False))
    positions[command.unit] = Position(last.origin)
    effort.spend(command.unit, -last.paid)


def undo_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in movers(scene, seat):
        if last := view.get(unit.entity, LastMove):
            why_not = "Its old place is taken." if last.origin in scene.solid else ""
            yield Offer(Undo, why_not, unit=unit.entity)


def forget_moves(
    acted: Changed[Charge],
    moved: Changed[Position],
    ended: Events[TurnEnded],
    last_moves: Read[LastMove],
    edits: Edits,
) -> None:
    busy = [piece for changes in (acted, moved) for piece, _, _ in changes]
    for piece in last_moves if ended else busy:
        edits.remove(piece, LastMove)


def remember_moves(
    steered: Events[Steered],
    walks: Events[Walked],
    opened: Changed[Explored],
    taken: Changed[Prize],
    pieces: Pieces,
    seats: Res[Seats],
    vision: Res[Vision],
    edits: Edits,
) -> None:
    if taken or any(_reveals(before, after) for _, before, after in opened):
        return
    by_hand = {event.unit for event in steered}
    for walk in walks:
        if walk.piece in by_hand and not walk.stopped:
            origin, end = walk.path[0], walk.path[-1]
            side = pieces.side(walk.piece)
            others = [home for host, home in enumerate(homes(seats.value.count)) if host != side]
            if not any(end in home or end in doorstep(home) for home in others):
                witnesses = vision.value.witnesses
                both = tuple(viewer for viewer in witnesses(end) if viewer in witnesses(origin))
                edits.insert(walk.piece, LastMove(both, origin, walk.paid))


def _reveals(before: Explored | None, after: Explored | None) -> bool:
    """Whether the table gained a cell. What a seat had surveyed must make no difference."""
    if before is None or after is None:
        return False
    return bool(((before.masks.array ^ after.masks.array) & bit(None)).any())
