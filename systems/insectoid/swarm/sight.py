"""The fog opens wherever a unit looks, as it does in Insectoid's Center."""

import numpy as np

from ecs import Changed, Res, ResMut
from native import visible
from systems.insectoid.land import OBSTACLE
from systems.insectoid.swarm.breeds import Rulebook
from systems.insectoid.swarm.state import Fog, Planet, Units


def lower_fog(planet: Res[Planet], fog: ResMut[Fog]) -> None:
    fog.set(Fog().added(-(-(planet.value.width**2) // 8)))


def look_around(
    _: Changed[Units], rulebook: Rulebook, planet: Res[Planet], units: Res[Units], fog: ResMut[Fog]
) -> None:
    living = np.flatnonzero(units.value.hp.array)
    cells = units.value.cell.array.take(living, axis=0)
    radii = rulebook.breeds.sight.take(units.value.kind.array[living])
    seen = np.packbits(visible(planet.value.ground.array >= OBSTACLE, cells, radii))
    fog.change(seen=seen, explored=seen | fog.value.explored.array)
