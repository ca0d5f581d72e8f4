"""What the `hard` bot could send a unit to do. Each job knows its worth and its steps."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecs import Cell, Entity
from systems.insectoid.bots.fights import harm, punch
from systems.insectoid.bots.mind import Commands
from systems.insectoid.bots.purchases import plots, projects
from systems.insectoid.bots.worth import POINT, Strategist
from systems.insectoid.building import Work, share
from systems.insectoid.features import TURNS_PER_ROUND, Prize, moment
from systems.insectoid.land import UNKNOWN
from systems.insectoid.missions import is_element
from systems.insectoid.orders import Assign
from systems.insectoid.pieces import WILD, Act
from systems.insectoid.scene import Figure
from systems.insectoid.sections import CENTER, SECTIONS, beside, distance, section_at, within

_E_PER_ENERGY = 6
_WORTH_OF_ENERGY = 6
_HUNTING_RANGE = 14


@dataclass(slots=True)
class Job:
    """Something to do at a cell, for up to `hands` units."""

    worth: int
    cell: Cell
    hands: int

    def fitness(self, _mind: Strategist, _unit: Figure) -> int:
        """How well a unit suits the job, in percent."""
        return 100

    def steps(self, mind: Strategist, unit: Figure, keep: int) -> Commands:
        return mind.go(unit, [self.cell], keep)


@dataclass(slots=True)
class Fetch(Job):
    range: int

    def fitness(self, _: Strategist, unit: Figure) -> int:
        if distance(unit.cell, self.cell) * unit.traits.move > self.range:
            return 0
        return 130 if unit.kind == "scout" else 80


@dataclass(slots=True)
class Explore(Job):
    def fitness(self, _: Strategist, unit: Figure) -> int:
        return 100 if unit.kind == "scout" else 0


@dataclass(slots=True)
class Station(Job):
    section: str
    element: str

    def fitness(self, mind: Strategist, unit: Figure) -> int:
        if not is_element(mind.rules, unit.kind, self.element):
            return 0
        return 400 if section_at(unit.cell) == self.section else 100

    def steps(self, mind: Strategist, unit: Figure, keep: int) -> Commands:
        return mind.go(unit, SECTIONS[self.section], keep)


@dataclass(slots=True)
class Hunt(Job):
    foe: Figure
    alive: bool

    def fitness(self, _: Strategist, unit: Figure) -> int:
        damage = harm(punch(unit), self.foe)
        if not damage or (unit.hp <= punch(self.foe) and damage < self.foe.hp):
            return 0
        return 70 if self.alive else min(130, 130 * damage // self.foe.hp)

    def steps(self, mind: Strategist, unit: Figure, keep: int) -> Commands:
        steps = 2 if unit.traits.ranged and not self.alive else 1
        posts = [cell for cell in within(self.cell, steps) if distance(cell, self.cell) == steps]
        if not unit.inability(0, Act.ATTACK):
            yield from mind.go(unit, posts, keep)


@dataclass(slots=True)
class Found(Job):
    kind: str
    plots: list[Cell]

    def fitness(self, _: Strategist, unit: Figure) -> int:
        return 0 if unit.hands.full else 40 + 15 * unit.traits.build

    def steps(self, mind: Strategist, unit: Figure, keep: int) -> Commands:
        return mind.found(unit, self.kind, self.plots, keep)


@dataclass(slots=True)
class Finish(Job):
    site: Figure

    def fitness(self, _: Strategist, unit: Figure) -> int:
        return 0 if unit.hands.full else 25 * unit.traits.build

    def steps(self, mind: Strategist, unit: Figure, keep: int) -> Commands:
        assert self.site.site is not None
        order = mind.orders.get(unit.entity)
        if order is None:
            yield Assign(unit.entity, self.site.entity)
        elif order.target != self.site.entity:
            yield Work(unit.entity, self.site.entity)
            yield from mind.go(unit, beside(self.cell), keep)
            if not unit.inability(0, Act.WORK):
                yield from mind.refill(unit, share(unit.traits, self.site.site), keep)


@dataclass(slots=True)
class Harvest(Job):
    source: Entity

    def fitness(self, mind: Strategist, unit: Figure) -> int:
        if unit.entity in mind.orders or unit.traits.move > 1:
            return 0
        return 100 if unit.kind in ("worker", "borer") else 25

    def steps(self, _: Strategist, unit: Figure, _keep: int) -> Commands:
        yield Assign(unit.entity, self.source)


def all_jobs(mind: Strategist) -> list[Job]:
    kinds = (_prizes, _fog, _stations, _hunts, _sites, _foundations, _harvests)
    return [job for kind in kinds for job in kind(mind)] if mind.units else []


def _prizes(mind: Strategist) -> Iterator[Job]:
    now, each = moment(mind.view.turn), 15 + mind.step("meteors")
    for _, cell, prize in mind.scene.features(Prize):
        if prize.kind == "meteor":
            turns = mind.rules.meteors.rounds - (now - prize.ready) // TURNS_PER_ROUND
            rivals = [distance(f.cell, cell) for f in mind.foes if f.kind == "scout"]
            reach = min([8 * turns + 6, *(max(14, steps + 6) for steps in rivals)])
            if prize.ready <= now:
                yield Fetch(2 * each, cell, 1, reach)
        elif prize.kind == "comet":
            yield Fetch(2 * each * mind.rules.meteors.comet, cell, 1, 30)
        elif prize.ready <= now:
            yield Fetch(50, cell, 1, 14)


def _fog(mind: Strategist) -> Iterator[Job]:
    scouts = [unit.cell for unit in mind.units if unit.kind == "scout"]
    if scouts and (mind.scene.ground[CENTER.slices] == UNKNOWN).any():
        hidden = [c for c in CENTER if mind.scene.ground[c] == UNKNOWN]
        cell = min(hidden, key=lambda cell: distance(cell, scouts[0]))
        if cell not in mind.guarded:
            yield Explore(12 + len(hidden) // 5, cell, 1)


def _stations(mind: Strategist) -> Iterator[Job]:
    for mission in mind.missions:
        if mission.objective in ("own", "reach"):
            able = [u for u in mind.units if is_element(mind.rules, u.kind, mission.element)]
            spare = len(able) - (6 if mission.objective == "reach" else 0)
            if spare >= mission.amount:
                cell = min(SECTIONS[mission.section], key=lambda c: distance(c, able[-1].cell))
                worth = 4 * POINT // (1 + mission.amount)
                yield Station(worth, cell, mission.amount, mission.section, mission.element)


def _hunts(mind: Strategist) -> Iterator[Job]:
    for foe in mind.foes:
        is_out_of_bounds = not section_at(foe.cell) and foe.cell not in mind.home
        is_far = min(distance(foe.cell, unit.cell) for unit in mind.units) > _HUNTING_RANGE
        if is_out_of_bounds or is_far or foe.cell in mind.guarded:
            continue
        alive = mind.mission_step("capture", foe.kind) if foe.walks else 0
        worth = mind.bounty(foe) + alive
        if foe.side != WILD and foe.cell not in mind.home and not alive:
            worth = worth * 3 // 4
        if foe.cell in mind.home:
            worth += POINT
        if worth:
            yield Hunt(worth, foe.cell, 2 if alive or foe.hp > 4 else 1, foe, bool(alive))


def _sites(mind: Strategist) -> Iterator[Job]:
    for building in mind.buildings:
        if site := building.site:
            yield Finish(130, building.cell, 1 + (site.needed - site.paid > 8), building)


def _foundations(mind: Strategist) -> Iterator[Job]:
    """One project at a time, once it has the Metal; a dear one is saved up for."""
    if sum(bool(building.site) for building in mind.buildings) > 1:
        return
    for project in projects(mind):
        if mind.stock.metal < mind.rules.species[project.kind].price.metal:
            return
        if cells := plots(mind, project):
            yield Found(60 + project.worth, cells[0], 1, project.kind, cells)
            return


def _harvests(mind: Strategist) -> Iterator[Job]:
    """A source's worth is what a Worker makes of it in a few turns, less the Energy it burns."""
    loads = mind.rules.economy.loads
    for entity, cell, source in mind.sources:
        crew = mind.crew(entity)
        if crew * loads[source.goods] * 2 >= source.reserve or cell in mind.guarded:
            continue
        steps = 0 if source.radiant else max(crew // 2, mind.haul(cell, source.goods) - 2)
        effort = 2 + steps * 5 // 2
        load = mind.load(source.goods, from_home=cell in mind.home)
        gain = load - effort * _WORTH_OF_ENERGY // _E_PER_ENERGY
        worth = 4 * gain * _E_PER_ENERGY // max(effort, _E_PER_ENERGY)
        if worth > 0 and crew < 4:
            yield Harvest(worth, cell, 1, entity)
