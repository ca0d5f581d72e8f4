"""Taking back a move that revealed nothing, rolled nothing and asked nobody.

Each unit keeps its own last move. One stack for the whole turn would vanish from the table
whenever its player did something at home, and so would give that away.
"""

from collections.abc import Iterator

from ecs import (
    TABLE,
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
    Turn,
    View,
    Viewer,
    Write,
)
from systems.insectoid.effort import Effort
from systems.insectoid.features import Prize
from systems.insectoid.missions import Mission
from systems.insectoid.movement import Steered, Walked, movers
from systems.insectoid.pieces import Charge, Pieces, Position
from systems.insectoid.scene import Scene
from systems.insectoid.sections import doorstep, homes
from systems.insectoid.turns import TurnEnded
from systems.insectoid.vision import EVERYBODY, Explored, Vision, bit


class Undo(Command):
    unit: Entity


class LastMove(Component):
    """Shown to its mover; and to everyone, if both of its ends are in plain view."""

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
    advanced: Changed[Mission],
    last_moves: Read[LastMove],
    edits: Edits,
) -> None:
    busy = [piece for changes in (acted, moved) for piece, _, _ in changes]
    for piece in last_moves if ended or _fulfils(advanced) else busy:
        edits.remove(piece, LastMove)


def remember_moves(
    steered: Events[Steered],
    walks: Events[Walked],
    opened: Changed[Explored],
    taken: Changed[Prize],
    advanced: Changed[Mission],
    pieces: Pieces,
    seats: Res[Seats],
    turn: Res[Turn],
    vision: Res[Vision],
    edits: Edits,
) -> None:
    if taken or _fulfils(advanced) or any(_reveals(before, after) for _, before, after in opened):
        return
    by_hand, (mover,) = {event.unit for event in steered}, turn.value.seats
    for walk in walks:
        if walk.piece not in by_hand or walk.stopped:
            continue
        origin, end = walk.path[0], walk.path[-1]
        side = pieces.side(walk.piece)
        others = [home for host, home in enumerate(homes(seats.value.count)) if host != side]
        has_spied = any(
            end in doorstep(home) or any(cell in home for cell in walk.path) for home in others
        )
        both = set(vision.value.witnesses(origin)) & set(vision.value.witnesses(end))
        if mover in both and not has_spied:
            to = EVERYBODY if TABLE in both else (mover,)
            edits.insert(walk.piece, LastMove(to, origin, walk.paid))


def _fulfils(advanced: Changed[Mission]) -> bool:
    """Whether a mission was fulfilled. The moves that led there stand, and stay paid for."""
    return any(mission and mission.done for _, _, mission in advanced)


def _reveals(before: Explored | None, after: Explored | None) -> bool:
    """Whether the table gained a cell. What a seat had surveyed must make no difference."""
    if before is None or after is None:
        return False
    return bool(((before.masks.array ^ after.masks.array) & bit(None)).any())
