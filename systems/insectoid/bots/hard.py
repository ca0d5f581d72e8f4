"""The `hard` bot. For each command it values every job in sight, and shares its units out.

Its work depends on the number of pieces alone, never on a clock.
"""

from ecs import Command, Dice, View
from systems.insectoid.bots.fights import enhance, fight
from systems.insectoid.bots.jobs import Job, all_jobs
from systems.insectoid.bots.mind import Commands
from systems.insectoid.bots.purchases import produce, research
from systems.insectoid.bots.worth import Strategist
from systems.insectoid.scene import Figure
from systems.insectoid.sections import distance
from systems.insectoid.skills import UseSkill

_PATIENCE = 8
"""A job this many steps away is worth half."""
_LEAST = 6
"""What a job must be worth to an idle unit, for the Energy that walking burns."""
_UPHEAVAL = 30
"""What it must be worth besides, to take a unit off its standing order."""
_URGENT = 30
"""From this worth on, a job may take the Energy that standing orders were counting on."""


def hard(view: View, dice: Dice) -> Command:
    return Strategist(view, dice).decide((enhance, fight, produce, work, haul, research))


def share_out(mind: Strategist, jobs: list[Job]) -> list[tuple[int, Figure, Job]]:
    """Give each unit its best job that still needs hands, the best matches first."""
    matches = []
    for unit in mind.units:
        order = mind.orders.get(unit.entity)
        least = _LEAST + (_UPHEAVAL if order and order.goods else 0)
        for job in jobs:
            steps = distance(unit.cell, job.cell) * unit.traits.move
            worth = job.worth * _PATIENCE // (_PATIENCE + steps)
            if worth * 4 >= least and (worth := worth * job.fitness(mind, unit) // 100) >= least:
                matches.append((worth - least, unit, job))
    plan, busy = [], set()
    for worth, unit, job in sorted(matches, key=lambda match: -match[0]):
        if job.hands and unit not in busy:
            job.hands -= 1
            busy.add(unit)
            plan.append((worth, unit, job))
    return plan


def work(mind: Strategist) -> Commands:
    for worth, unit, job in share_out(mind, all_jobs(mind)):
        yield from job.steps(mind, unit, 0 if worth >= _URGENT else mind.upkeep)


def haul(mind: Strategist) -> Commands:
    """Double a load of Energy that has far to go, and any load while Energy is plentiful."""
    for unit in mind.units:
        order = mind.orders.get(unit.entity)
        if order and order.goods and unit.species.skill == "haul" and not unit.hands.load:
            sources = [(cell, s) for entity, cell, s in mind.sources if entity == order.target]
            for cell, source in sources:
                is_far = order.goods == "energy" and mind.haul(cell, "energy") > 4
                is_cheap = mind.stock.energy > 2 * len(mind.units) and order.goods == "metal"
                is_rich = source.reserve >= 2 * mind.rules.economy.loads[order.goods]
                if is_rich and ((is_far and not source.radiant) or is_cheap):
                    yield UseSkill(unit.entity, unit.cell)
