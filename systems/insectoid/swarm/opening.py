"""Pieces a planet together from Insectoid's own, and fills it with nests and units."""

from itertools import product

import numpy as np

from ecs import Chance, Layer, Res, ResMut, Seats
from systems.insectoid.land import OBSTACLE, ROCKIEST
from systems.insectoid.maps import make_planet
from systems.insectoid.rules import Rules
from systems.insectoid.sections import CARDINALS
from systems.insectoid.swarm.breeds import Rulebook
from systems.insectoid.swarm.state import (
    MOST_COLONIES,
    RIM,
    YARD,
    Nests,
    Options,
    Planet,
    Units,
    disc,
)

_NEST_SPACING = 32
_NEST_JITTER = 6
_CAMP = [step for step in disc(7) if sum(step) % 2]
"""Every other cell around a nest, nearest first."""


def raise_planet(
    rules: Res[Rules], options: Res[Options], chance: Chance, planet: ResMut[Planet]
) -> None:
    """Tile it with two Cardinal Sections and their mirror images. Their rims keep it joined."""
    dice, width = chance.stream("map"), options.value.width
    model = make_planet(rules.value.map, 2, dice, dice).ground
    tiles = np.array(
        [
            model[CARDINALS[name].slices][::down, ::across]
            for name, down, across in product(("West", "East"), (1, -1), (1, -1))
        ]
    )
    _, tall, wide = tiles.shape
    chosen = [
        [dice.below(len(tiles)) for _ in range(0, width, wide)] for _ in range(0, width, tall)
    ]
    tiled = tiles[chosen].swapaxes(1, 2).reshape(len(chosen) * tall, -1)
    inside = tiled[: width - 2 * RIM, : width - 2 * RIM]
    planet.set(Planet(Layer.of(np.pad(inside, RIM, constant_values=OBSTACLE))))


def found_nests(
    seats: Res[Seats], chance: Chance, planet: ResMut[Planet], nests: ResMut[Nests]
) -> None:
    """Deal the nests evenly and at random, so that there is a front everywhere."""
    dice, width = chance.stream("nests"), planet.value.width
    across = width // _NEST_SPACING
    lines = [(2 * line + 1) * width // (2 * across) for line in range(across)]
    cells = [
        [line + dice.between(-_NEST_JITTER, _NEST_JITTER) for line in point]
        for point in product(lines, repeat=2)
    ]
    ground = planet.value.ground.array.copy()
    yards = np.array(cells)[:, None] + [(0, 0), *YARD]
    ground[yards[..., 0], yards[..., 1]] = 0
    planet.set(Planet(Layer.of(ground)))
    sides = np.array(dice.shuffled(nest % seats.value.count for nest in range(len(cells))))
    wanted = sides[:, None] != np.arange(MOST_COLONIES)
    nests.set(Nests().added(len(cells), cell=cells, side=sides, wanted=wanted))


def muster(
    rulebook: Rulebook,
    options: Res[Options],
    planet: Res[Planet],
    nests: Res[Nests],
    units: ResMut[Units],
) -> None:
    """Give each nest an equal brood of every kind, on the open cells nearest to it."""
    count, breeds = options.value.units, rulebook.breeds
    nest = np.arange(count) * nests.value.count // count
    rank = np.arange(count) - nest.searchsorted(nest)
    camps = nests.value.cell.array[:, None] + np.array(_CAMP, np.int16)
    is_crag = planet.value.ground.array[camps[..., 0], camps[..., 1]] > ROCKIEST
    cell = camps[nest, is_crag.argsort(kind="stable")[nest, rank]]
    kind, side = np.arange(count) % breeds.count, nests.value.side.array[nest]
    units.set(Units().added(count, cell=cell, side=side, kind=kind, nest=nest, hp=breeds.hp[kind]))
