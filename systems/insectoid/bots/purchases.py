"""What the `hard` bot spends its Plasma and Metal on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ecs import Cell
from systems.insectoid.bots.mind import Commands
from systems.insectoid.bots.worth import POINT, Strategist
from systems.insectoid.pieces import Act
from systems.insectoid.production import Produce, Research
from systems.insectoid.rules import GOODS, Goods
from systems.insectoid.sections import SECTIONS, distance, section_at

_DEPOT_GOODS: tuple[Goods, ...] = ("metal", "plasma")
_SHORT_HAUL = 3
_WORKFORCE = 6
_ARMY = 8


@dataclass(frozen=True, slots=True)
class Project:
    """A building worth having: by the source `source`, in a section, or anywhere outside."""

    worth: int
    kind: str
    section: str = ""
    source: Cell | None = None


def projects(mind: Strategist) -> list[Project]:
    """The buildings that it wants, by worth for their price."""
    species = mind.rules.species
    wanted = [*_depots(mind), *_for_missions(mind), *_for_the_colony(mind)]
    return sorted(wanted, key=lambda p: -p.worth * POINT // (species[p.kind].price.metal + 100))


def _depots(mind: Strategist) -> Iterator[Project]:
    for goods in _DEPOT_GOODS:
        outside = [(c, s) for _, c, s in mind.sources if s.goods == goods and c not in mind.home]
        served = sum(s.reserve for c, s in outside if mind.haul(c, goods) <= _SHORT_HAUL)
        unserved = [(c, s) for c, s in outside if mind.haul(c, goods) > _SHORT_HAUL]
        if unserved and served < 3 * mind.rules.economy.loads[goods]:
            cell, _ = min(
                unserved,
                key=lambda each: (
                    distance(each[0], mind.castle.cell) - min(each[1].reserve, 800) // 200
                ),
            )
            yield Project(160 if goods == "metal" else 130, "depot", source=cell)


def _for_missions(mind: Strategist) -> Iterator[Project]:
    for mission in mind.missions:
        species = mind.rules.species.get(mission.element)
        if species is None or mission.objective not in ("build", "own"):
            continue
        if species.work:
            there = [b for b in mind.buildings if section_at(b.cell) == mission.section]
            begun = sum(b.kind == mission.element and b.site is not None for b in there)
            if (left := mission.amount - mission.progress - begun) > 0:
                worth = POINT // left + _colony_step(mind, mission.element)
                yield Project(worth, mission.element, mission.section)
        else:
            for kind, maker in mind.rules.species.items():
                if mission.element in maker.makes and not mind.count(kind):
                    yield Project(50 + _colony_step(mind, kind), kind)


def _colony_step(mind: Strategist, kind: str) -> int:
    """The worth, for the Colony variable, of one more building of a kind."""
    standing = sum(b.kind == kind and b.cell not in mind.home for b in mind.buildings)
    counts = mind.rules.species[kind].scores and standing < mind.rules.score.most_of_a_kind
    return 45 if counts and mind.missing("colony") else 0


def _for_the_colony(mind: Strategist) -> Iterator[Project]:
    is_hungry = mind.income < len(mind.units) * 2 // 3 and mind.stock.energy < 12
    is_established = mind.count("hatchery") and len(mind.units) >= _ARMY
    extras = {
        "reactor": 45 * is_hungry,
        "hatchery": 0 if mind.count("hatchery") else 35,
        "forge": 0 if mind.count("forge") else 60 * is_established,
        "spire": 6,
        "depot": -12,
    }
    for kind, extra in extras.items():
        if (worth := _colony_step(mind, kind) + extra) > 10:
            yield Project(worth, kind)


def plots(mind: Strategist, project: Project) -> list[Cell]:
    """Where a project could stand, best first."""
    if project.source:
        return mind.depot_plots(project.source)[:1]
    area = SECTIONS[project.section] if project.section else None
    anchors = [b.cell for b in mind.buildings if b.kind == "depot"][:1] or [mind.castle.cell]
    cells = list(area) if area else [c for a in SECTIONS.values() for c in a]
    cells.sort(key=lambda cell: distance(cell, anchors[0]) + distance(cell, mind.castle.cell) // 2)
    roomy = (cell for cell in cells if mind.scene.ground[cell] <= 2 and mind.is_roomy(cell))
    return list(islice(roomy, 4))


def _recruits(mind: Strategist) -> Iterator[str]:
    """The kinds of unit that it wants, most wanted first."""
    kinds = Counter(unit.kind for unit in mind.units)
    fighters = sum(kinds[kind] for kind in ("soldier", "spitter", "titan"))
    if kinds["worker"] < _WORKFORCE // 2:
        yield "worker"
    if not kinds["scout"] and mind.missing("meteors"):
        yield "scout"
    for mission in mind.missions:
        if mission.objective == "own" and kinds[mission.element] < mission.amount:
            yield mission.element
    if not kinds["titan"]:
        yield "titan"
    if kinds["worker"] < _WORKFORCE:
        yield "worker"
    if fighters < 2 + mind.view.turn.round // 5 and mind.missing("war"):
        yield "spitter" if kinds["soldier"] > 1 + kinds["spitter"] else "soldier"
    if mind.missing("swarm"):
        yield from ("worker", "borer")


def produce(mind: Strategist) -> Commands:
    """Make the most wanted unit that can be made, or save up for it."""
    makers = {kind: b for b in mind.scene.pieces(mind.seat) for kind in b.species.makes}
    for kind in _recruits(mind):
        if kind in makers and not makers[kind].inability(0, Act.PRODUCE):
            if mind.stock.plasma < mind.rules.species[kind].price.plasma:
                return
            yield Produce(makers[kind].entity, kind)
            yield from mind.refill(makers[kind], mind.rules.economy.production_cost, keep=1)


def research(mind: Strategist) -> Commands:
    for forge in mind.scene.pieces(mind.seat):
        for name, upgrade in mind.rules.upgrades.items() if forge.species.researches else ():
            if all(mind.stock[goods] >= 2 * upgrade.price[goods] for goods in GOODS):
                yield Research(forge.entity, name)
