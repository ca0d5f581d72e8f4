"""How do I write a bot? One for Insectoid Planet that breeds, harvests, and only hits back.

See how it fares with
`switchscreen simulate insectoid --plugin examples/homebody.py --bots homebody,random`.
"""

from collections.abc import Iterator

import switchscreen as ss
from switchscreen.games import insectoid as planet

WORKERS = 6


def homebody(view: ss.View, dice: ss.Dice) -> ss.Command:
    """The first of its wishes that the rules allow. A bot sees what its seat sees, and no more."""
    allowed = (wish for wish in wishes(view) if not view.refusal(wish))
    return next(allowed, None) or dice.choice(view.legal())


def wishes(view: ss.View) -> Iterator[ss.Command]:
    own = {
        piece: (body.kind, position.cell)
        for piece, body, position, owner in view.query(planet.Body, planet.Position, ss.Owner)
        if owner.seat == view.viewer
    }
    workers = {piece: cell for piece, (kind, cell) in own.items() if kind == "worker"}
    yield planet.Defend(pay=True)
    for offer in view.offers(planet.Attack):
        yield from offer
    for worker, cell in workers.items():
        if not view.get(worker, planet.Order):
            yield from (planet.Assign(worker, source) for source in sources_near(view, cell))
    if len(workers) < WORKERS:
        yield from (planet.Produce(piece, "worker") for piece in own)
    yield planet.RechargeAll()
    yield planet.EndTurn()


def sources_near(view: ss.View, cell: ss.Cell) -> list[ss.Entity]:
    found = view.query(planet.Source, planet.Spot)
    away = {source: planet.distance(spot.cell, cell) for source, _, spot in found}
    return sorted(away, key=away.__getitem__)


def plugin(catalog: ss.Catalog) -> None:
    catalog.extend("insectoid").bot("homebody", homebody)
