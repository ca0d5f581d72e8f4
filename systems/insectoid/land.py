"""The ground, as it is and as each viewer knows it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ecs import Component, Layer, Resource, Viewer
from systems.insectoid.rules import Digging

# A cell of ground is one int8: its friction, or one of these.
OBSTACLE = 50
VOID = 51
UNKNOWN = 52

ROCKIEST = 10
STANDARD_COST = 10
"""Costs of entering a cell are in tenths."""


class Land(Resource):
    """The true ground. It stays on the host."""

    ground: Layer


class Chart(Component):
    """The ground as one viewer sees it now."""

    viewer: Viewer
    ground: Layer


def is_open(ground: int) -> bool:
    """Whether a cell is known to be fit for walking and building."""
    return ground <= ROCKIEST


def entry_costs(ground: NDArray[np.int8], digging: Digging, burrows: bool) -> NDArray[np.uint8]:
    """What entering each cell costs, or 0 where nothing can. The unknown counts as Standard."""
    return _cost_table(digging.smooth_at, digging.smooth_percent, burrows).take(ground)


@cache
def _cost_table(smooth_at: int, smooth_percent: int, burrows: bool) -> NDArray[np.uint8]:
    # Negative frictions index it from the end.
    table = np.full(256, STANDARD_COST, np.uint8)
    table[VOID] = 0
    if not burrows:
        table[: ROCKIEST + 1] += np.arange(ROCKIEST + 1, dtype=np.uint8)
        table[128 : 257 + smooth_at] = STANDARD_COST * smooth_percent // 100
        table[OBSTACLE] = 0
    return table
