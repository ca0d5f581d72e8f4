"""All that a player does: drop a meteor on a rival's nest."""

import numpy as np

from ecs import Command, Emit, Event, Offer, OneOf, Res, ResMut, Seat, Turn, View
from systems.insectoid.swarm.state import Nests, Units

CRATER_RADIUS = 8


class DropMeteor(Command):
    nest: int


class Fell(Event):
    nest: int
    killed: int


def drop_meteor(
    command: DropMeteor,
    seat: Seat,
    nests: Res[Nests],
    units: ResMut[Units],
    turn: ResMut[Turn],
    fell: Emit[Fell],
) -> None:
    """It kills friend and foe."""
    away = units.value.cell.array.astype(np.int32) - nests.value.cell.array[command.nest]
    is_hit = (away**2).sum(axis=1) <= CRATER_RADIUS**2
    hp = units.value.hp.array
    fell(Fell(command.nest, int(np.count_nonzero(hp[is_hit]))))
    units.change(hp=hp * ~is_hit)
    turn.change(seats=tuple(other for other in turn.value.seats if other != seat))


def meteor_offers(view: View, seat: Seat) -> list[Offer]:
    rivals = np.flatnonzero(view.resource(Nests).side.array != seat).tolist()
    return [Offer(DropMeteor, nest=OneOf(rivals, "That nest is your own."))]
