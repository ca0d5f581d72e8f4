"""Insectoid's own maps."""

from ecs import Dice
from switchscreen.bench.maps import Costs
from systems.insectoid.land import entry_costs
from systems.insectoid.maps import make_planet
from systems.insectoid.rules import load_rules


def insectoid_costs(seed: int) -> Costs:
    """What a unit pays to enter each cell of a new planet for four."""
    rules = load_rules()
    planet = make_planet(rules.map, 4, Dice("map", seed), Dice("center", seed))
    return entry_costs(planet.ground, rules.digging, burrows=False)
