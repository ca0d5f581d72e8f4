"""The swarm's rules as plain esper processors, one entity at a time: its slow twin, and its peer.

A spot is a cell's index in the flattened ground. The caller brings the search and the sight.
"""

from dataclasses import dataclass
from itertools import count

import esper
import numpy as np

from systems.insectoid.land import OBSTACLE, entry_costs
from systems.insectoid.rules import Rules, Traits
from systems.insectoid.swarm.state import YARD, Fog, Nests, Planet, Units

_WORLDS = count()


@dataclass(slots=True)
class Unit:
    traits: Traits
    nest: int
    spot: int
    side: int
    hp: int
    energy: int
    engaged: bool = False


@dataclass(slots=True)
class Nest:
    spot: int
    side: int


class PlainSwarm:
    """Begins where a new match stands.

    `search(costs, goals)` gives each cell's distance from the nearest goal, or -1.
    `look(opaque, cells, radii)` gives all that is seen.
    """

    def __init__(self, match, search, look):
        view = match.view(None)
        rules, ground = view.resource(Rules), view.resource(Planet).ground.array
        self.search, self.look = search, look
        self.width, self.sides, self.tick = len(ground), range(match.seats), 0
        self.costs = entry_costs(ground, rules.digging, burrows=False)
        self.opaque = ground >= OBSTACLE
        self.seen = self.explored = bits(view.resource(Fog).explored, self.width)
        self._name = f"swarm {next(_WORLDS)}"
        esper.switch_world(self._name)

        nests = view.resource(Nests)
        pairs = zip(nests.cell.array.tolist(), nests.side.array.tolist(), strict=True)
        self.nests = [Nest(self.spot(cell), side) for cell, side in pairs]
        breeds = [each.traits for each in rules.species.values() if each.role == "unit"]
        units = view.resource(Units)
        columns = units.kind, units.nest, units.cell, units.side, units.hp, units.energy
        self.units = [
            Unit(breeds[kind], nest, self.spot(cell), *numbers)
            for kind, nest, cell, *numbers in zip(*(c.array.tolist() for c in columns), strict=True)
        ]
        self.standing = [None] * ground.size
        for unit in self.units:
            self.standing[unit.spot] = unit
        for thing in (*self.nests, *self.units):
            esper.create_entity(thing)
        for processor in (Recharge, Fight, March, Breed, See):
            esper.add_processor(processor(self))

    def spot(self, cell):
        return cell[0] * self.width + cell[1]

    def run(self, ticks):
        esper.switch_world(self._name)
        for _ in range(ticks):
            self.tick += 1
            esper.process()

    def close(self):
        esper.switch_world("default")
        esper.delete_world(self._name)

    def assert_same_units_and_nests(self, match):
        units, nests = match.view(None).resource(Units), match.view(None).resource(Nests)
        assert units.cell.array.tolist() == [list(divmod(u.spot, self.width)) for u in self.units]
        for name in ("side", "hp", "energy"):
            assert getattr(units, name).array.tolist() == [getattr(u, name) for u in self.units]
        assert nests.side.array.tolist() == [nest.side for nest in self.nests]


def bits(packed, width):
    unpacked = np.unpackbits(packed.array, count=width**2)
    return unpacked.astype(bool).reshape(width, width)


class Rule(esper.Processor):
    def __init__(self, swarm):
        self.swarm = swarm
        width = swarm.width
        self.beside = -width, -1, 1, width
        self.two_away = -2 * width, -width - 1, -width + 1, -2, 2, width - 1, width + 1, 2 * width


class Recharge(Rule):
    def process(self):
        for _, unit in esper.get_component(Unit):
            unit.energy = min(unit.energy + 10, unit.traits.energy * 10)


class Fight(Rule):
    def process(self):
        blows = []
        for _, unit in esper.get_component(Unit):
            unit.engaged = False
            if not unit.hp:
                continue
            weapon, foe = unit.traits.melee, self.first_foe(unit, self.beside)
            if not foe and unit.traits.ranged:
                weapon, foe = unit.traits.ranged, self.first_foe(unit, self.two_away)
            if foe:
                unit.engaged = True
                if unit.energy >= weapon.cost * 10:
                    unit.energy -= weapon.cost * 10
                    blows.append((foe, weapon.amount))
        blocks = {}
        for foe, damage in blows:
            if foe.spot not in blocks:
                defence = foe.traits.defence
                defends = foe.energy >= defence.cost * 10
                foe.energy -= defence.cost * 10 * defends
                blocks[foe.spot] = defence.amount * defends
            foe.hp = max(0, foe.hp - max(0, damage - blocks[foe.spot]))
            if not foe.hp:
                self.swarm.standing[foe.spot] = None

    def first_foe(self, unit, steps):
        standing = self.swarm.standing
        for step in steps:
            other = standing[unit.spot + step]
            if other and other.side != unit.side:
                return other
        return None


class March(Rule):
    def __init__(self, swarm):
        super().__init__(swarm)
        self.goals, self.fields = {}, {}
        self.costs = swarm.costs.ravel().tolist()
        for side in swarm.sides:
            self.scout(side)

    def scout(self, side):
        swarm = self.swarm
        goals = [divmod(nest.spot, swarm.width) for nest in swarm.nests if nest.side != side]
        if goals != self.goals.get(side):
            self.goals[side] = goals
            self.fields[side] = memoryview(swarm.search(swarm.costs, goals).ravel())

    def process(self):
        swarm, standing, claims = self.swarm, self.swarm.standing, {}
        for side in swarm.sides:
            if swarm.tick % 12 == side * 12 // len(swarm.sides):
                self.scout(side)
        for entity, unit in esper.get_component(Unit):
            if unit.engaged or not unit.hp:
                continue
            field, goal, least = self.fields[unit.side], None, 1 << 30
            for step in self.beside:
                spot = unit.spot + step
                if not standing[spot] and 0 <= field[spot] < least:
                    goal, least = spot, field[spot]
            is_able = goal and unit.traits.move * self.costs[goal] <= unit.energy
            if is_able and (goal not in claims or entity < claims[goal][0]):
                claims[goal] = entity, unit
        for goal, (_, unit) in claims.items():
            standing[unit.spot], standing[goal] = None, unit
            unit.spot = goal
            unit.energy -= unit.traits.move * self.costs[goal]


class Breed(Rule):
    def process(self):
        swarm, standing, fallen = self.swarm, self.swarm.standing, {}
        for _, nest in esper.get_component(Nest):
            if standing[nest.spot]:
                nest.side = standing[nest.spot].side
        for entity, unit in esper.get_component(Unit):
            if not unit.hp and (unit.nest not in fallen or entity < fallen[unit.nest][0]):
                fallen[unit.nest] = entity, unit
        for _, unit in fallen.values():
            nest = swarm.nests[unit.nest]
            for step in YARD:
                spot = nest.spot + swarm.spot(step)
                if not standing[spot]:
                    unit.spot, unit.side, unit.hp, unit.energy = spot, nest.side, unit.traits.hp, 0
                    standing[spot] = unit
                    break


class See(Rule):
    def process(self):
        swarm = self.swarm
        living = [unit for _, unit in esper.get_component(Unit) if unit.hp]
        cells = [divmod(unit.spot, swarm.width) for unit in living]
        swarm.seen = swarm.look(swarm.opaque, cells, [unit.traits.sight for unit in living])
        swarm.explored = swarm.explored | swarm.seen
