"""Ending a turn, and what the start of the next one brings."""

from collections.abc import Iterator

from ecs import (
    TABLE,
    Command,
    Edits,
    Emit,
    Event,
    Events,
    Offer,
    Read,
    Res,
    ResMut,
    Seat,
    Seats,
    Turn,
    Write,
)
from systems.insectoid.colonies import Colonies
from systems.insectoid.features import moment
from systems.insectoid.news import News
from systems.insectoid.pieces import WILD, Charge, Corroded, Pieces, new_piece
from systems.insectoid.sections import distance, homes, off_middle
from systems.insectoid.vision import Exposed, Seen


class EndTurn(Command):
    pass


class TurnEnded(Event):
    seat: Seat


class RoundEnded(Event):
    round: int


class TurnBegan(Event):
    seat: Seat


def end_turn(_: EndTurn, seat: Seat, ended: Emit[TurnEnded]) -> None:
    ended(TurnEnded(seat))


def end_turn_offers(*_: object) -> Iterator[Offer]:
    yield Offer(EndTurn)


def begin_first_turn(began: Emit[TurnBegan]) -> None:
    began(TurnBegan(0))


def pass_turn(
    ended: Events[TurnEnded],
    colonies: Colonies,
    pieces: Pieces,
    seen: Read[Seen],
    turn: ResMut[Turn],
    round_ended: Emit[RoundEnded],
    began: Emit[TurnBegan],
) -> None:
    """A fallen colony's player keeps a turn, to move the monsters, while any are in the open."""
    (event,) = ended
    has_monsters = any(
        pieces.species(piece).walks and TABLE in (seen.get(piece) or Seen(())).by
        for piece in pieces.of(WILD)
    )
    playing = [colony.seat for colony in colonies.all() if has_monsters or not colony.fallen]
    later, round = [seat for seat in playing if seat > event.seat], turn.value.round
    if not later:
        round_ended(RoundEnded(round))
    if later or round < pieces.rules.value.rounds.last:
        seat = (later or playing)[0]
        turn.set(Turn((seat,), round if later else round + 1))
        began(TurnBegan(seat))


def refresh_pieces(
    began: Events[TurnBegan],
    pieces: Pieces,
    charges: Write[Charge],
    corroded: Read[Corroded],
    exposed: Read[Exposed],
    turn: Res[Turn],
    edits: Edits,
) -> None:
    (event,) = began
    for piece in pieces.bodies:
        if pieces.side(piece) == event.seat:
            charges[piece] = Charge(charges[piece].energy)
    for kind, effects in ((Corroded, corroded), (Exposed, exposed)):
        for piece, effect in effects.items():
            if effect.until <= moment(turn.value):
                edits.remove(piece, kind)


def collect_income(
    began: Events[TurnBegan],
    pieces: Pieces,
    colonies: Colonies,
    seats: Res[Seats],
    news: News,
    edits: Edits,
) -> None:
    """The Castle and the Reactors yield Energy, and the Castle a Worker if there is none."""
    (event,) = began
    own = [piece for piece in pieces.of(event.seat) if piece not in pieces.sites]
    for piece in own:
        if income := pieces.species(piece).income:
            colonies.gain(event.seat, "energy", income)
            news.at(pieces.cell(piece), f"+{income} Energy", "energy")
    kinds = {pieces.bodies[piece].kind: piece for piece in own}
    if "castle" in kinds and "worker" not in kinds:
        castle, taken = pieces.cell(kinds["castle"]), pieces.by_cell()
        room = [cell for cell in homes(seats.value.count)[event.seat] if cell not in taken]
        room.sort(key=lambda cell: (distance(cell, castle), off_middle(cell)))
        for cell in room[:1]:
            edits.spawn(*new_piece(pieces.rules.value, "worker", event.seat, cell))
