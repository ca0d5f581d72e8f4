"""The `easy` bot: a fixed list of priorities. It ignores its missions and never picks a fight."""

from itertools import islice

from ecs import Cell, Command, Dice, View
from systems.insectoid.attacks import Attack
from systems.insectoid.bots.mind import Commands, Mind
from systems.insectoid.features import Prize
from systems.insectoid.meteors import Enhance
from systems.insectoid.orders import Assign
from systems.insectoid.production import Produce
from systems.insectoid.rules import Goods
from systems.insectoid.scene import Figure
from systems.insectoid.sections import beside, distance, within

_BUILD_ORDER = ("reactor", "reactor", "spire", "hatchery", "spire", "hatchery", "forge")
_DEPOT_GOODS: tuple[Goods, ...] = ("metal", "plasma")
_NEAR = 3
_FAR_FOR_ENERGY = 10
_METEOR_RANGE = 16


def easy(view: View, dice: Dice) -> Command:
    return Mind(view, dice).decide((_strike, _enhance, _breed, _finish, _found, _chase, _harvest))


def _strike(mind: Mind) -> Commands:
    for offer in mind.view.offers(Attack):
        yield from offer


def _enhance(mind: Mind) -> Commands:
    if mind.scene.colonies[mind.seat].meteors:
        for unit in mind.units:
            yield Enhance(unit.entity)


def _breed(mind: Mind) -> Commands:
    if mind.score.swarm == len(mind.rules.score.levels["swarm"]):
        return
    for building in reversed(mind.scene.pieces(mind.seat)):
        for kind in building.species.makes[:1]:
            if mind.stock.plasma >= mind.rules.species[kind].price.plasma:
                yield Produce(building.entity, kind)
                yield from mind.refill(building, mind.rules.economy.production_cost, keep=2)


def _idle(mind: Mind) -> list[Figure]:
    return [u for u in mind.units if u.kind != "scout" and u.entity not in mind.orders]


def _builder(mind: Mind, cell: Cell) -> Figure | None:
    """The nearest unit that builds well and has its hands free."""
    able = [unit for unit in mind.units if unit.traits.build > 2 and not unit.hands.full]
    return min(able, key=lambda unit: distance(unit.cell, cell), default=None)


def _finish(mind: Mind) -> Commands:
    for site in mind.buildings:
        if site.site and not mind.crew(site.entity):
            for unit in sorted(_idle(mind), key=lambda unit: distance(unit.cell, site.cell)):
                yield Assign(unit.entity, site.entity)
            builder = _builder(mind, site.cell)
            if builder and builder.entity in mind.orders:
                # Any move by hand ends its order, so that it can be given this one.
                yield from mind.go(builder, set(beside(site.cell)) - {builder.cell}, keep=0)


def _next_building(mind: Mind) -> tuple[str, list[Cell]] | None:
    for goods in _DEPOT_GOODS:
        cells = [c for _, c, s in mind.sources if s.goods == goods and c not in mind.home]
        if cells and min(mind.haul(cell, goods) for cell in cells) > _NEAR:
            nearest = min(cells, key=lambda cell: distance(cell, mind.castle.cell))
            if plots := mind.depot_plots(nearest):
                return "depot", plots
    for index, kind in enumerate(_BUILD_ORDER):
        if mind.count(kind) < _BUILD_ORDER[: index + 1].count(kind):
            return kind, list(islice(filter(mind.is_roomy, within(mind.castle.cell, 20)), 6))
    return None


def _project(mind: Mind) -> tuple[Figure, str, list[Cell]] | None:
    """Who builds what, and where; one site at a time, once there is the Metal for it."""
    is_poor = mind.stock.metal < mind.rules.species["depot"].price.metal
    if is_poor or any(building.site for building in mind.buildings):
        return None
    kind, plots = _next_building(mind) or ("", [])
    if plots and mind.stock.metal >= mind.rules.species[kind].price.metal:
        builder = _builder(mind, plots[0])
        return (builder, kind, plots) if builder else None
    return None


def _found(mind: Mind) -> Commands:
    if project := _project(mind):
        yield from mind.found(*project, keep=0)


def _chase(mind: Mind) -> Commands:
    prizes = [cell for _, cell, prize in mind.scene.features(Prize) if prize.kind != "column"]
    for scout in (unit for unit in mind.units if unit.kind == "scout"):
        near = [cell for cell in prizes if distance(cell, scout.cell) <= _METEOR_RANGE]
        if near:
            yield from mind.go(scout, near, keep=2)


def _harvest(mind: Mind) -> Commands:
    """Send each idle unit to the source with the shortest haul and the smallest crew."""
    idle = _idle(mind)
    if not idle:
        return
    if project := _project(mind):
        idle = [unit for unit in idle if unit is not project[0]]
    ranked = sorted(
        (haul + 4 * mind.crew(entity) - 5 * (source.goods == "energy"), entity)
        for entity, cell, source in mind.sources
        for haul in [mind.haul(cell, source.goods)]
        if source.goods != "energy" or haul <= _FAR_FOR_ENERGY
    )
    for unit in idle:
        for _, source in ranked[:1]:
            yield Assign(unit.entity, source)
