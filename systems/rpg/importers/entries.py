"""Where the party arrives on an imported map, until the Master says otherwise."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ecs import Cell
from native import Walls
from systems.rpg.plans import Plan

_MOST_REGIONS = 500
_MOST_TRIED = 50
_INDOORS_SHARE = 0.1
"""A region that is walled all round, and smaller than this share of its map, may be a pillar."""


def entry_of(plan: Plan) -> Cell:
    """An open cell near the middle of the map, in the region that seems meant for play."""
    rows, columns = np.indices((plan.rows, plan.columns))
    away = np.hypot(rows - plan.rows // 2, columns - plan.columns // 2)
    regions = islice(_regions(_walls(plan, "wall"), away), _MOST_REGIONS)
    signs = _signs_of_use(plan)
    region = max(regions, key=lambda each: _promise(each, signs))
    nearest = np.argwhere(region)[np.argsort(away[region], kind="stable")[:_MOST_TRIED]]
    shut, costs = _walls(plan, "wall", "door"), np.ones(away.shape, np.uint8)
    row, column = max(nearest, key=lambda cell: (shut.distances(costs, cell, 1) > 0).sum())
    return int(row), int(column)


def _walls(plan: Plan, *kinds: str) -> Walls:
    lines = [border.line for border in plan.borders if border.kind in kinds]
    return Walls(plan.rows, plan.columns, np.reshape(lines, (-1, 4)))


def _regions(walls: Walls, away: NDArray[np.float64]) -> Iterator[NDArray[np.bool_]]:
    """Each set of cells that can be walked between, from the middle outwards."""
    costs, left = np.ones(away.shape, np.uint8), away.copy()
    while np.isfinite(left.min()):
        region = walls.distances(costs, np.unravel_index(left.argmin(), left.shape)) >= 0
        left[region] = np.inf
        yield region


def _signs_of_use(plan: Plan) -> NDArray[np.bool_]:
    """The cells with a door or a light."""
    lines = [border.line for border in plan.borders if border.kind != "wall"]
    points = [((x1 + x2) / 2, (y1 + y2) / 2) for x1, y1, x2, y2 in lines]
    signs = np.zeros((plan.rows, plan.columns), np.bool_)
    for x, y in (*points, *((lamp.x, lamp.y) for lamp in plan.lamps)):
        signs[min(int(y), plan.rows - 1), min(int(x), plan.columns - 1)] = True
    return signs


def _promise(region: NDArray[np.bool_], signs: NDArray[np.bool_]) -> tuple[int, bool, int]:
    """The rock around a dungeon has no doors, and reaches the edge of the map."""
    size = np.count_nonzero(region)
    is_walled_in = np.count_nonzero(region[1:-1, 1:-1]) == size
    is_indoors = is_walled_in and size >= _INDOORS_SHARE * region.size
    return int(np.count_nonzero(region & signs)), bool(is_indoors), int(size)
