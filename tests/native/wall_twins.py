"""Slow, obvious twins of `Walls`: every line is tried against every wall."""

import heapq
from itertools import product

import numpy as np

UNIT = 256


def snap(point):
    return tuple(round(float(value) * UNIT) for value in point)


def snapped_walls(segments):
    walls = [(snap(segment[:2]), snap(segment[2:])) for segment in segments]
    return [(a, b) for a, b in walls if a != b]


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def lies_on(point, a, b):
    along = (a[0] - point[0]) * (b[0] - point[0]) + (a[1] - point[1]) * (b[1] - point[1])
    return (turn(a, b, point) == 0) & (along <= 0)


def touch(a, b, c, d):
    """Whether ab and cd cross, or one ends on the other. Coordinates may be arrays."""
    parted = np.sign(turn(a, b, c)) * np.sign(turn(a, b, d)) < 0
    cross = parted & (np.sign(turn(c, d, a)) * np.sign(turn(c, d, b)) < 0)
    return cross | lies_on(a, c, d) | lies_on(b, c, d) | lies_on(c, a, b) | lies_on(d, a, b)


def sees_each(segments, eye, points, reach=None):
    eye = snap(eye)
    x, y = np.rint(np.reshape(points, (-1, 2)) * UNIT).astype(np.int64).T
    left = np.arange(len(x))
    if reach is not None:
        left = left[(x - eye[0]) ** 2 + (y - eye[1]) ** 2 <= round(reach * UNIT) ** 2]
    # Near walls first, which only leaves fewer points for the others.
    for a, b in sorted(
        snapped_walls(segments), key=lambda wall: np.hypot(*np.subtract(wall[0], eye))
    ):
        if not lies_on(eye, a, b):
            left = left[~touch(eye, (x[left], y[left]), a, b)]
    seen = np.zeros(len(x), bool)
    seen[left] = True
    return seen


def seen_from(shape, segments, eye, reach=None, fine=4):
    y, x = (np.indices((shape[0] * fine, shape[1] * fine)) + 0.5) / fine
    return sees_each(segments, eye, np.stack([x, y], axis=-1), reach).reshape(x.shape)


def grown(marks):
    padded, (rows, columns) = np.pad(marks, 1), marks.shape
    shifts = product(range(3), repeat=2)
    return np.any([padded[y : y + rows, x : x + columns] for y, x in shifts], axis=0)


def steps(segments, cost, cell):
    """The cells that one step leads to."""
    ends = np.array(snapped_walls(segments), np.int64).reshape(-1, 4).T
    row, column = cell
    for there in product(range(row - 1, row + 2), range(column - 1, column + 2)):
        if there == cell or not (0 <= there[0] < cost.shape[0] and 0 <= there[1] < cost.shape[1]):
            continue
        diagonal = there[0] != row and there[1] != column
        squeezed = diagonal and cost[row, there[1]] == 0 and cost[there[0], column] == 0
        line = snap((column + 0.5, row + 0.5)), snap((there[1] + 0.5, there[0] + 0.5))
        if cost[there] and not squeezed and not touch(*line, ends[:2], ends[2:]).any():
            yield there


def best_routes(segments, cost, start, limit=None):
    """For each cell reached, the least cost, and the least length at that cost."""
    best, queue = {}, [(0, 0, start)]
    while queue:
        total, length, cell = heapq.heappop(queue)
        if cell not in best and (limit is None or total <= limit):
            best[cell] = total, length
            for there in steps(segments, cost, cell):
                heapq.heappush(
                    queue, (total + int(cost[there]), length + step_length(cell, there), there)
                )
    return best


def step_length(a, b):
    return 7 if a[0] != b[0] and a[1] != b[1] else 5


def distances(segments, cost, start, limit=None):
    result = np.full(cost.shape, -1)
    for cell, (total, _) in best_routes(segments, cost, start, limit).items():
        result[cell] = total
    return result
