"""Sets the planet and the colonies up."""

import numpy as np

from ecs import Chance, Edits, Layer, Owner, Res, ResMut, Seats
from systems.insectoid.census import Fielded
from systems.insectoid.colonies import Colony, Stance, Stock
from systems.insectoid.features import TURNS_PER_ROUND, Prize, Spot
from systems.insectoid.land import Chart, Land
from systems.insectoid.maps import make_planet
from systems.insectoid.monsters import Post
from systems.insectoid.pieces import WILD, new_piece
from systems.insectoid.rules import Rules
from systems.insectoid.score import Chronicle, Score, Tally
from systems.insectoid.sections import CARDINALS, SHAPE, homes, mirrored
from systems.insectoid.vision import EVERY_VIEWER, Explored, Vision


def raise_planet(
    rules: Res[Rules], seats: Res[Seats], chance: Chance, land: ResMut[Land], edits: Edits
) -> None:
    dice = chance.stream("map"), chance.stream("center")
    planet = make_planet(rules.value.map, seats.value.count, *dice)
    land.set(Land(Layer.of(planet.ground)))
    for cell, source in planet.sources.items():
        edits.spawn(Spot(cell), source)
    for cell in planet.comets:
        edits.spawn(Spot(cell), Prize("comet"))
    for cell in planet.dens:
        edits.spawn(*new_piece(rules.value, "den", WILD, cell))
    edits.spawn(Spot(planet.column), Prize("column", rules.value.rounds.column * TURNS_PER_ROUND))
    edits.spawn(*new_piece(rules.value, "behemoth", WILD, planet.guard), Post(planet.column))


def open_eyes(
    seats: Res[Seats], explored: ResMut[Explored], vision: ResMut[Vision], edits: Edits
) -> None:
    masks = np.zeros(SHAPE, np.uint8)
    for area in CARDINALS.values():
        masks[area.slices] = EVERY_VIEWER
    explored.set(Explored(Layer.of(masks)))
    vision.set(Vision(Layer.of(masks)))
    for viewer in seats.value.viewers:
        edits.spawn(Chart(viewer, Layer.of(np.zeros(SHAPE, np.int8))))


def found_colonies(
    rules: Res[Rules], seats: Res[Seats], chronicle: ResMut[Chronicle], edits: Edits
) -> None:
    start, plan = rules.value.start, rules.value.map.home
    chronicle.set(Chronicle(((0,) * seats.value.count,)))
    for seat, home in enumerate(homes(seats.value.count)):
        stock = start.stock.but(energy=start.stock.energy + start.extra_energy[seat])
        edits.spawn(Owner(seat), Colony(seat), Stock(stock), Stance(), Score(), Tally(), Fielded())
        for kind, cell in [("castle", plan.castle), *zip(start.units, plan.units, strict=True)]:
            edits.spawn(*new_piece(rules.value, kind, seat, mirrored(cell, home)))
