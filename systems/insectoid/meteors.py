"""The one Meteor on the map, and spending Meteors to enhance a piece."""

from collections.abc import Iterator

import numpy as np

from ecs import (
    Chance,
    Changed,
    Command,
    Edits,
    Entity,
    Events,
    Offer,
    Query,
    Read,
    Res,
    Seat,
    Seats,
    Turn,
    View,
    Write,
)
from native import Grid
from systems.insectoid.colonies import Colonies
from systems.insectoid.features import TURNS_PER_ROUND, Prize, Spot, moment
from systems.insectoid.land import ROCKIEST, Land
from systems.insectoid.news import News
from systems.insectoid.pieces import Body, Pieces
from systems.insectoid.scene import Scene, reads_the_scene
from systems.insectoid.sections import doorstep, homes
from systems.insectoid.turns import TurnEnded
from systems.insectoid.vision import Explored, bit


class Enhance(Command):
    piece: Entity


def drop_meteor(
    _taken: Changed[Prize],
    ended: Events[TurnEnded],
    prizes: Query[Spot, Prize],
    spots: Read[Spot],
    pieces: Pieces,
    land: Res[Land],
    explored: Res[Explored],
    seats: Res[Seats],
    turn: Res[Turn],
    chance: Chance,
    news: News,
    edits: Edits,
) -> None:
    """Land the next Meteor, when the last was taken or has lain too long."""
    now, stay = moment(turn.value), pieces.rules.value.meteors.rounds * TURNS_PER_ROUND
    for entity, _, prize in prizes:
        if prize.kind == "meteor":
            if not ended or now + 1 - prize.ready < stay:
                return
            edits.despawn(entity)
    # From public knowledge alone, so that where it lands says nothing about the fog.
    walkable = (explored.value.masks.array & bit(None) != 0) & (land.value.ground.array <= ROCKIEST)
    by_cell = pieces.by_cell()
    for cell, piece in by_cell.items():
        if not pieces.species(piece).walks:
            walkable[cell] = False
    for _, spot, prize in prizes:
        walkable[spot.cell] &= prize.kind == "meteor" or prize.ready <= now
    reachable = np.zeros_like(walkable)
    grid = Grid(walkable)
    for cell in (cell for home in homes(seats.value.count) for cell in doorstep(home)):
        if walkable[cell] and not reachable[cell]:
            reachable |= grid.distances(cell) >= 0
    free = walkable.copy()
    for cell in [*by_cell, *(spot.cell for spot in spots.values())]:
        free[cell] = False
    places = free & reachable if (free & reachable).any() else free
    row, column = chance.stream("meteor").choice(np.argwhere(places).tolist())
    cell = row, column
    edits.spawn(Spot(cell), Prize("meteor", ready=now + 1))
    news.at(cell, "Meteor!", "accent")


def enhance(
    command: Enhance,
    seat: Seat,
    pieces: Pieces,
    bodies: Write[Body],
    colonies: Colonies,
    news: News,
) -> None:
    colonies.set(colonies[seat].but(meteors=colonies[seat].meteors - 1))
    bodies.change(command.piece, stars=bodies[command.piece].stars + 1)
    news.at(pieces.cell(command.piece), "Enhanced", "accent")


@reads_the_scene
def enhance_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    if not scene.colonies[seat].meteors:
        yield Offer(Enhance, "Needs a Meteor: end a move on it to take it.")
        return
    for piece in scene.pieces(seat):
        is_maxed = piece.body.stars >= scene.rules.meteors.most_stars
        yield Offer(Enhance, "It can't be enhanced further." * is_maxed, piece=piece.entity)
