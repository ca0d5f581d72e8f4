"""A plug-in with three one-idea bots, none of which should beat the `hard` one."""

from ecs import Catalog, Command, Dice, View
from systems.insectoid.attacks import Attack
from systems.insectoid.bots import fights, hard, jobs, purchases
from systems.insectoid.bots.mind import Commands
from systems.insectoid.bots.worth import Strategist
from systems.insectoid.building import Build
from systems.insectoid.features import Prize
from systems.insectoid.orders import Assign
from systems.insectoid.production import Produce
from systems.insectoid.sections import beside, distance, homes, mirrored


def _harvest_at_home(mind: Strategist) -> Commands:
    sources = [entity for entity, cell, _ in mind.sources if cell in mind.home]
    for unit in mind.units:
        if unit.kind == "worker" and sources:
            yield Assign(unit.entity, min(sources, key=mind.crew))


def _make(mind: Strategist, kind: str) -> Commands:
    for building in mind.scene.pieces(mind.seat):
        if kind in building.species.makes:
            if mind.stock.plasma >= mind.rules.species[kind].price.plasma:
                yield Produce(building.entity, kind)
                yield from mind.refill(building, mind.rules.economy.production_cost, keep=0)
            return


def _build_at_home(mind: Strategist, kind: str) -> Commands:
    for site in (building for building in mind.buildings if building.site):
        if not mind.crew(site.entity):
            yield from (Assign(unit.entity, site.entity) for unit in mind.units)
        return
    for offer in mind.view.offers(Build):
        for build in offer:
            is_clear = build.cell in mind.home and distance(build.cell, mind.castle.cell) > 1
            if build.kind == kind and is_clear:
                yield build


def homebody(view: View, dice: Dice) -> Command:
    """Never leaves: harvests its home, breeds, builds Reactors, and fights whoever comes."""
    return Strategist(view, dice).decide(
        (
            fights.fight,
            lambda mind: _make(mind, "worker"),
            lambda mind: _build_at_home(mind, "reactor"),
            _harvest_at_home,
        )
    )


def _storm(mind: Strategist) -> Commands:
    castles = [
        mirrored(mind.rules.map.home.castle, home)
        for colony, home in zip(mind.scene.colonies, homes(mind.scene.seats), strict=True)
        if colony.seat != mind.seat and not colony.fallen
    ]
    target = min(castles, key=lambda cell: distance(cell, mind.castle.cell))
    may_enter = mind.view.turn.round >= mind.rules.rounds.invasion
    for unit in mind.units:
        if unit.kind == "soldier" and may_enter:
            if distance(unit.cell, target) == 1 and target in mind.scene.at:
                yield Attack(unit.entity, mind.scene.at[target].entity)
                yield from mind.refill(unit, 3, keep=0)
            else:
                yield from mind.go(unit, beside(target), keep=0)


def _keep_the_economy(mind: Strategist) -> Commands:
    wanted = [job for job in jobs.all_jobs(mind) if isinstance(job, jobs.Harvest | jobs.Finish)]
    for _, unit, job in hard.share_out(mind, wanted):
        if unit.kind != "soldier":
            yield from job.steps(mind, unit, 0)


def rusher(view: View, dice: Dice) -> Command:
    """Raises a Hatchery, and sends every Soldier at the nearest Castle."""
    return Strategist(view, dice).decide(
        (
            fights.enhance,
            _storm,
            fights.fight,
            lambda mind: iter(()) if mind.count("hatchery") else _build_at_home(mind, "hatchery"),
            lambda mind: _make(mind, "soldier" if mind.count("worker") >= 4 else "worker"),
            _keep_the_economy,
        )
    )


def _chase(mind: Strategist) -> Commands:
    for _, cell, prize in mind.scene.features(Prize):
        scouts = [unit for unit in mind.units if unit.kind == "scout"]
        if scouts and prize.kind != "column":
            yield from mind.go(min(scouts, key=lambda s: distance(s.cell, cell)), [cell], keep=0)


def stargazer(view: View, dice: Dice) -> Command:
    """Makes Scouts, and runs for every Meteor and Comet."""
    return Strategist(view, dice).decide(
        (
            fights.enhance,
            _chase,
            fights.fight,
            lambda mind: (
                _make(mind, "scout") if mind.count("scout") < 5 else purchases.produce(mind)
            ),
            _keep_the_economy,
        )
    )


def plugin(catalog: Catalog) -> None:
    game = catalog.extend("insectoid")
    for foil in (homebody, rusher, stargazer):
        game.bot(foil.__name__, foil)
