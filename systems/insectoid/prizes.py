"""Ending a move on the Meteor, a Comet or the Column takes it."""

from ecs import Changed, Edits, Emit, Query, Write
from systems.insectoid.colonies import Colonies
from systems.insectoid.deeds import Deed
from systems.insectoid.features import Prize, Spot
from systems.insectoid.news import News
from systems.insectoid.pieces import WILD, Body, Pieces, Position


def take_prizes(
    moved: Changed[Position],
    prizes: Query[Spot, Prize],
    pieces: Pieces,
    bodies: Write[Body],
    colonies: Colonies,
    deed: Emit[Deed],
    news: News,
    edits: Edits,
) -> None:
    arrivals = {position.cell: piece for piece, _, position in moved if position}
    for entity, spot, prize in prizes:
        piece = arrivals.get(spot.cell)
        seat = None if piece is None else pieces.lets_pass(piece)
        if piece is None or seat is None or seat == WILD:
            continue
        edits.despawn(entity)
        if prize.kind == "column":
            bodies.change(piece, doubled=True)
            news.announce(seat, "has taken the Column!", "accent")
        else:
            count = pieces.rules.value.meteors.comet if prize.kind == "comet" else 1
            colonies.set(colonies[seat].but(meteors=colonies[seat].meteors + count))
            deed(Deed(seat, "gather", "meteor", spot.cell, count))
            news.at(spot.cell, f"+{count} Meteor{'s' * (count > 1)}", "accent")
