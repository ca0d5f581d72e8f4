"""A slow, obvious twin of each kernel."""

import heapq
import math
from fractions import Fraction

import numpy as np

STRAIGHT_STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_STEPS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def steps_from(cost, cell, diagonal):
    """Each cell that one step reaches, with the step's cost."""
    rows, columns = cost.shape
    row, column = cell
    steps = {}
    for down, right in STRAIGHT_STEPS + DIAGONAL_STEPS * diagonal:
        to = (row + down, column + right)
        if not (0 <= to[0] < rows and 0 <= to[1] < columns):
            continue
        if cost[to] and cost[row + down, column] and cost[row, column + right]:
            steps[to] = int(cost[to]) * (math.sqrt(2) if down and right else 1)
    return steps


def reach(cost, start, diagonal, limit=math.inf):
    """Dijkstra's search, as in a textbook."""
    settled = {}
    frontier = [(0, start)] if cost[start] else []
    while frontier:
        spent, cell = heapq.heappop(frontier)
        if cell not in settled and spent <= limit:
            settled[cell] = spent
            for neighbour, toll in steps_from(cost, cell, diagonal).items():
                heapq.heappush(frontier, (spent + toll, neighbour))
    return dict(sorted(settled.items()))


def distances(cost, start, diagonal, limit=math.inf):
    field = np.full(cost.shape, -1, float if diagonal else int)
    for cell, spent in reach(cost, start, diagonal, limit).items():
        field[cell] = spent
    return field


def walk(cost, cells, start, goal, diagonal):
    """What a route costs. Fails unless it goes from `start` to `goal` by legal steps."""
    assert tuple(cells[0]) == start
    assert tuple(cells[-1]) == goal
    assert cells.min() >= 0
    before, after = cells[:-1], cells[1:]
    moves = np.abs(after - before)
    assert (moves.max(axis=1) == 1).all(), "a step is not to a neighbour"
    assert diagonal or (moves.sum(axis=1) == 1).all(), "a step is diagonal"
    assert cost[cells[:, 0], cells[:, 1]].all(), "the route enters a wall"
    assert cost[before[:, 0], after[:, 1]].all(), "the route cuts a corner"
    assert cost[after[:, 0], before[:, 1]].all(), "the route cuts a corner"
    return (cost[after[:, 0], after[:, 1]] * np.sqrt(moves.sum(axis=1))).sum()


def visible(opaque, viewers, radii):
    seen = np.zeros(opaque.shape, bool)
    rows, columns = np.indices(opaque.shape)
    for (row, column), radius in zip(viewers, radii, strict=True):
        in_range = (rows - row) ** 2 + (columns - column) ** 2 <= radius**2
        for cell in in_sight(opaque, row, column):
            seen[cell] |= in_range[cell]
    return seen


def in_sight(opaque, row, column):
    """The cells in sight at any distance, by subtracting each wall's slopes from the light."""
    rows, columns = opaque.shape
    yield row, column
    for down, right in STRAIGHT_STEPS:
        light = [(Fraction(-1), Fraction(1))]
        for depth in range(1, max(rows, columns)):
            shadows = []
            for aside in range(-depth, depth + 1):
                cell = (row + depth * down + aside * right, column + depth * right + aside * down)
                if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
                    continue
                if opaque[cell]:
                    begin = Fraction(2 * aside - 1, 2 * depth)
                    end = Fraction(2 * aside + 1, 2 * depth)
                    shadows.append((begin, end))
                    if any(low < end and begin < high for low, high in light):
                        yield cell
                elif any(low <= Fraction(aside, depth) <= high for low, high in light):
                    yield cell
            for begin, end in shadows:
                before = [(low, min(high, begin)) for low, high in light]
                after = [(max(low, end), high) for low, high in light]
                light = [(low, high) for low, high in before + after if low < high]


def resolve_attacks(hp, targets, damage, blocked):
    hp = list(hp)
    dealt = []
    for target, blow, shield in zip(targets, damage, blocked, strict=True):
        dealt.append(min(hp[target], max(0, blow - shield)))
        hp[target] -= dealt[-1]
    return hp, dealt
