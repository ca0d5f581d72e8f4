"""Sight, light and movement on a 256² map with 2,000 walls, 30 lights and 100 pawns."""

from functools import cache

import numpy as np
import pytest

from benchmarks.comparison import OURS, Work
from switchscreen.kernels import Mask, Walls
from tests.native import wall_twins as twins

SIDE, SEGMENTS, LIGHTS, PAWNS, EYES = 256, 2000, 30, 100, 8
LIGHT_REACH, TORCH_REACH = 12, 8
SHAPE = SIDE, SIDE


def dungeon(random):
    """Rooms 11 cells wide, with a doorway in every wall."""
    segments = []
    for across in range(0, 253, 11):
        for along in range(0, 253, 11):
            door, other = along + random.integers(1, 8, 2)
            segments += [(across, along, across, door), (across, door + 2, across, along + 11)]
            segments += [(along, across, other, across), (other + 2, across, along + 11, across)]
    return np.array(segments[:SEGMENTS], float)


def scattered(random, longest):
    """Walls at any angle, all over open ground."""
    starts, angles = random.uniform(0, SIDE, (SEGMENTS, 2)), random.uniform(0, 2 * np.pi, SEGMENTS)
    lengths = random.uniform(longest / 4, longest, (SEGMENTS, 1))
    return np.hstack([starts, starts + lengths * np.stack([np.cos(angles), np.sin(angles)], 1)])


MAPS = {
    "dungeon": dungeon,
    "field": lambda random: scattered(random, 2),
    # Thin enough that sight reaches the map's edges, in hundreds of separate beams.
    "posts": lambda random: scattered(random, 0.3),
}
on_each_map = pytest.mark.parametrize("name", MAPS)


@cache
def segments_of(name):
    return MAPS[name](np.random.default_rng(1))


@on_each_map
def test_a_pawn_moves(measure, name):
    segments, random = segments_of(name), np.random.default_rng(2)
    walls = Walls(*SHAPE, segments)
    pawns = random.integers(0, SIDE, (PAWNS, 2)) + 0.5
    mover = pawns[0] = 126.5, 127.5
    views = [walls.seen_from(*pawn) for pawn in pawns[1:EYES]]
    lights = [walls.seen_from(*at, LIGHT_REACH) for at in random.uniform(0, SIDE, (LIGHTS, 2))]
    explored = Mask.of(random.random((SIDE * 4, SIDE * 4)) < 0.5)

    def update():
        sight = walls.seen_from(*mover).union(views)
        light = walls.seen_from(*mover, TORCH_REACH).union(lights)
        shown = (sight & light).grown()
        return shown, explored | shown, walls.sees_each(mover, pawns) & light.covers(pawns)

    # The twin takes minutes over a million sub-cells, so it judges those near by and a sample.
    centres = (np.indices((SIDE * 4, SIDE * 4))[::-1].transpose(1, 2, 0) + 0.5) / 4
    judged = (np.abs(centres - mover) < 10).all(axis=2) | (random.random(explored.shape) < 0.02)
    view, torch = walls.seen_from(*mover).array(), walls.seen_from(*mover, TORCH_REACH).array()
    for ours, reach in (view, None), (torch, TORCH_REACH):
        by_twin = twins.sees_each(segments, mover, centres[judged], reach)
        np.testing.assert_array_equal(ours[judged], by_twin)
    lit = np.any([torch, *map(Mask.array, lights)], axis=0)
    expected = twins.grown(np.any([view, *map(Mask.array, views)], axis=0) & lit)
    x, y = (pawns * 4).astype(int).T
    shown, remembered, noticed = update()
    np.testing.assert_array_equal(shown.array(), expected)
    np.testing.assert_array_equal(remembered.array(), explored.array() | expected)
    np.testing.assert_array_equal(noticed, twins.sees_each(segments, mover, pawns) & lit[y, x])

    measure(Work(f"Walls, {name}: all sight after a move"), OURS, update)


@on_each_map
def test_a_door_opens(measure, name):
    segments = segments_of(name)
    measure(Work(f"Walls, {name}: build"), OURS, lambda: Walls(*SHAPE, segments))


@on_each_map
def test_a_pawn_is_dragged(measure, name):
    segments, start = segments_of(name), (127, 126)
    walls, cost = Walls(*SHAPE, segments), np.ones(SHAPE, np.uint8)
    nearby = segments[(np.abs(segments[:, :2] - 127) < 30).all(axis=1)]
    expected = twins.distances(nearby, cost, start, 12)
    goal = np.argwhere(expected == 12)[0]

    def drag():
        return walls.distances(cost, start, 12), walls.path(cost, start, goal)

    distances, path = drag()
    np.testing.assert_array_equal(distances, expected)
    assert path.cost == 12
    measure(Work(f"Walls, {name}: range and path, 12 steps"), OURS, drag)
