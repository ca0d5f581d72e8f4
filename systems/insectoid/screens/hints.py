"""The guided first game: one sentence about the most useful thing to do next."""

from collections.abc import Iterator

from ecs import View
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build
from systems.insectoid.features import Prize
from systems.insectoid.orders import Order
from systems.insectoid.production import Produce
from systems.insectoid.scene import Figure
from systems.insectoid.score import Tally
from systems.insectoid.screens.attention import Look
from systems.insectoid.sections import section_at

_LESSON_ROUNDS = 3


def hint(look: Look) -> str:
    if not look.attention.hints or look.view.outcome:
        return ""
    if look.seat in look.view.automated:
        return "A bot is playing for you."
    if look.scene.colonies[look.seat].fallen:
        return "Your colony has fallen, but on your turn you may move the monsters."
    return next(_in_turn(look) if look.in_turn else _while_waiting(look))


def piece_hint(look: Look, piece: Figure) -> str:
    """How to use the selected piece, in the first rounds."""
    is_learning = look.attention.hints and look.view.turn.round <= _LESSON_ROUNDS
    if not (is_learning and look.in_turn and piece.side == look.seat):
        return ""
    if piece.site:
        return "Select a unit, then Finish, and it will pay E into this site."
    if not piece.walks or piece.inability(0) or look.view.get(piece.entity, Order):
        return ""
    if not piece.charge.energy:
        return "It is out of E. Recharge refills it for 1 Energy, once a turn."
    if look.is_table:
        return "Touch a lit cell to move, for that much E. Touch the piece to fold its ring."
    return "Tap a lit cell to move there, for that much E. Or choose an action below."


def _can(view: View, kind: type[Attack | Build | Produce]) -> bool:
    return any(len(offer) for offer in view.offers(kind))


def _in_turn(look: Look) -> Iterator[str]:
    view, scene = look.view, look.scene
    (tally,) = view.all(Tally).values()
    units = scene.units(look.seat)
    idle = [u for u in units if not u.inability(2) and not view.get(u.entity, Order)]
    sites = [f for f in scene.figures.values() if f.site and f.side == look.seat]
    targets = {order.target for order in view.all(Order).values()}
    if _can(view, Attack):
        yield "An enemy is in range. Tap your piece, then the red cell."
    if any(site.entity not in targets for site in sites):
        yield "A site needs E. Tap a unit near it, then Finish."
    if any(unit.kind == "worker" for unit in idle):
        yield "Tap a Worker, then Harvest, then a source. Yellow is Energy, which pays for it all."
    if _can(view, Produce) and tally.swarm < (swarm := scene.rules.score.levels["swarm"][0]):
        yield f"Tap your Castle to make another unit. {swarm} units are worth a point."
    if scene.colonies[look.seat].meteors:
        yield "Drag a Meteor from the top of the screen onto a piece, to make it stronger."
    if any(unit.kind == "scout" for unit in idle):
        meteors = [cell for _, cell, prize in scene.features(Prize) if prize.kind == "meteor"]
        if not tally.meteors and meteors:
            place = section_at(meteors[0])
            yield f"Send your Scout for the Meteor, in the {place}. The Meteor button finds it."
        yield "Your Scout can still move. The fog hides Comets, Radiants and Dens."
    if not tally.colony and _can(view, Build):
        yield "Buildings outside your home score. A Depot beside a source shortens the trip."
    if scene.stock and scene.stock.energy * 2 < len(
        view.all(Order).keys() & {u.entity for u in units}
    ):
        yield "Orders stall without Energy. Harvest some near the Castle, or build a Reactor."
    if scene.stock and scene.stock.energy and any(not u.charge.energy for u in units):
        yield "1 Energy refills a piece, once a turn. Keep some for Workers with orders."
    yield "When you have done enough, press the circle. Standing orders run then."


def _while_waiting(look: Look) -> Iterator[str]:
    tips = (
        "Open Info to read your three secret missions.",
        "Only you can see your home. From round {invasion}, rivals may walk in.",
        "Tap any piece or cell to learn what it is.",
        "The first to {goal} points wins. Info shows how near each point is.",
        "A unit with E left can defend itself.",
    )
    rules = look.scene.rules
    tip = tips[(look.view.turn.round - 1) % len(tips)]
    yield tip.format(invasion=rules.rounds.invasion, goal=rules.score.goal)
