"""How a chart is drawn."""

from functools import lru_cache

import numpy as np

from ecs import Layer
from ecs.ui import Ground, Terrain
from systems.insectoid.land import OBSTACLE, UNKNOWN, VOID
from systems.insectoid.sections import SHAPE, homes

_HOLE, _STANDARD, _HOME, _DUG, _ROCKY, _CRAG = 0, 1, 2, 3, 4, 7
_TERRAINS = (
    Terrain(""),
    Terrain("insectoid/ground-standard"),
    Terrain("insectoid/ground-home"),
    Terrain("insectoid/ground-dug"),
    *(Terrain("insectoid/ground-rocky", f"insectoid/rubble-{n}") for n in (1, 2, 3)),
    *(Terrain("insectoid/ground-obstacle", f"insectoid/boulder-{n}") for n in (1, 2, 3)),
)
_ROWS, _COLUMNS = np.indices(SHAPE)
_VARIANT = (_ROWS * 7 + _COLUMNS * 5 + _ROWS * _COLUMNS) % 3


@lru_cache(maxsize=16)
def ground_node(chart: Layer, seats: int) -> Ground:
    ground = chart.array
    looks = np.full(SHAPE, _STANDARD)
    for home in homes(seats):
        looks[home.slices] = _HOME
    looks = np.select(
        [ground == VOID, ground == UNKNOWN, ground == OBSTACLE, ground > 0, ground < 0],
        [_HOLE, looks, _CRAG + _VARIANT, _ROCKY + np.minimum((ground - 1) // 3, 2), _DUG],
        looks,
    )
    fog = ground == UNKNOWN
    for home in homes(seats):
        if fog[home.slices].all():  # Its hive covers it.
            fog[home.slices] = False
    return Ground(_TERRAINS, _digits(looks), _digits(fog), "insectoid/fog", key="ground")


def _digits(values: np.ndarray) -> str:
    return (values.astype(np.uint8) + ord("0")).tobytes().decode()
