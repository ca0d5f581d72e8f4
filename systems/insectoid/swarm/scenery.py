"""How the planet's ground and fog are drawn."""

from functools import lru_cache

import numpy as np

from ecs import Layer, Seat
from ecs.ui import Area, Ground, Segments, Shade, Terrain, color_of
from systems.insectoid.land import OBSTACLE
from systems.insectoid.swarm.state import MOST_COLONIES, YARD, Fog, Nests, Planet

_STANDARD, _HOME, _ROCKY, _CRAG = range(4)
_TERRAINS = (
    Terrain("insectoid/ground-standard"),
    Terrain("insectoid/ground-home"),
    Terrain("insectoid/ground-rocky"),
    Terrain("insectoid/ground-obstacle", "insectoid/boulder-1"),
)
_DIAMOND = 4.5 * np.array([(0, -1, 1, 0), (1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1)])
_DEPTHS = 3
"""Of shade: clear, dim and black."""
_NIGHT = 45
"""The ground is no secret, and a table of black would be a dull one."""


@lru_cache(maxsize=1)
def ground_node(planet: Planet, nests: Layer) -> Ground:
    ground = planet.ground.array
    looks = np.full(ground.shape, _STANDARD, np.uint8)
    looks[ground > 0] = _ROCKY
    looks[ground == OBSTACLE] = _CRAG
    yards = nests.array[:, None] + [(0, 0), *YARD]
    looks[yards[..., 0], yards[..., 1]] = _HOME
    return Ground(_TERRAINS, (looks + ord("0")).tobytes().decode())


def nests_node(nests: Nests, side: Seat) -> Segments:
    """A diamond about each of a colony's nests, which shows from any distance."""
    return _diamonds(Layer.of(nests.cell.array[nests.side.array == side]), side)


@lru_cache(maxsize=MOST_COLONIES)
def _diamonds(cells: Layer, side: Seat) -> Segments:
    lines = (np.tile(cells.array[:, None, ::-1] + 0.5, 2) + _DIAMOND).reshape(-1, 4)
    return Segments(tuple(map(tuple, lines.tolist())), color_of(side), width=25)


def lattice_node(across: int) -> Ground:
    return Ground(_TERRAINS, str(_STANDARD) * across**2)


def fog_node(fog: Fog, width: int) -> Shade:
    """Clear where a unit sees now, dim where one has, and dark elsewhere."""
    seen, explored = (
        np.unpackbits(bits.array, count=width**2) for bits in (fog.seen, fog.explored)
    )
    depth = 2 - seen - explored
    starts = np.append(0, np.flatnonzero(depth[1:] != depth[:-1]) + 1)
    depths = depth[starts].astype(np.intp)
    # Runs go round the depths in order, so one that is skipped keeps a length of 0.
    places = np.cumsum(np.diff(depths, prepend=0) % _DEPTHS)
    runs = np.zeros(places[-1] + 1, np.intp)
    runs[places] = np.diff(starts, append=width**2)
    return Shade(Area(0, 0, width, width), tuple(runs.tolist()), fine=1, opacity=_NIGHT)
