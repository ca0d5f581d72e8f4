"""Cells, points and lines. A point is (x, y), and a cell is (row, column)."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor

from ecs import Cell
from ecs.ui import Area, Segment
from systems.rpg.places import Door, Light, Pawn, Prop, Thing
from systems.rpg.records import Shape

_NEAR = 1e-3


def centre(cell: Cell) -> tuple[float, float]:
    return cell[1] + 0.5, cell[0] + 0.5


def middle(line: Segment) -> tuple[float, float]:
    return (line[0] + line[2]) / 2, (line[1] + line[3]) / 2


def apart(a: Cell, b: Cell) -> int:
    """A diagonal step counts as one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def spanning(a: Cell, b: Cell) -> Area:
    top, left = min(a[0], b[0]), min(a[1], b[1])
    return Area(top, left, abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)


def around(area: Area, by: int = 1) -> Area:
    return Area(area.top - by, area.left - by, area.rows + 2 * by, area.columns + 2 * by)


def overlap(a: Area, b: Area) -> Area | None:
    top, left = max(a.top, b.top), max(a.left, b.left)
    rows = min(a.top + a.rows, b.top + b.rows) - top
    columns = min(a.left + a.columns, b.left + b.columns) - left
    return Area(top, left, rows, columns) if rows > 0 and columns > 0 else None


def touching(x: float, y: float) -> Area:
    """The cell that holds a point, or the two or four on whose edge it lies."""
    return spanning((ceil(y) - 1, ceil(x) - 1), (floor(y), floor(x)))


def extent(thing: Thing) -> Area:
    if isinstance(thing, Pawn | Prop):
        return Area(*thing.cell, 1, 1)
    if isinstance(thing, Door):
        return touching(*middle(thing.border.line))
    if isinstance(thing, Light):
        return Area(floor(thing.lamp.y), floor(thing.lamp.x), 1, 1)
    return thing.area


def outline(area: Area) -> list[Segment]:
    left, top, right, bottom = area.left, area.top, area.left + area.columns, area.top + area.rows
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return [(*map(float, a), *map(float, b)) for a, b in pairwise(corners)]  # type: ignore[misc]


def pieces(line: Segment) -> Iterator[Segment]:
    """A line cut wherever it crosses the grid, so that no piece tells how long the whole is."""
    x1, y1, x2, y2 = line if line[:2] <= line[2:] else (*line[2:], *line[:2])
    cuts = {0.0, 1.0}
    for start, end in ((x1, x2), (y1, y2)):
        low, high = sorted((start, end))
        cuts |= {(at - start) / (end - start) for at in range(floor(low) + 1, ceil(high))}
    points = [(round(x1 + (x2 - x1) * t, 3), round(y1 + (y2 - y1) * t, 3)) for t in sorted(cuts)]
    return ((*a, *b) for a, b in pairwise(points) if a != b)


def without(line: Segment, cut: Segment) -> list[Segment]:
    """What is left of a line once another that lies along it is taken away."""
    x, y, across, down = line[0], line[1], line[2] - line[0], line[3] - line[1]
    length = across * across + down * down
    ends = (cut[:2], cut[2:])
    if not length or any(abs(across * (v - y) - down * (u - x)) > _NEAR for u, v in ends):
        return [line]
    low, high = sorted((across * (u - x) + down * (v - y)) / length for u, v in ends)
    if high < _NEAR or low > 1 - _NEAR:
        return [line]
    return [
        (x + across * start, y + down * start, x + across * end, y + down * end)
        for start, end in ((0.0, low), (high, 1.0))
        if end - start > _NEAR
    ]


def template(shape: Shape, origin: Cell, aim: Cell, reach: int, size: int) -> list[Cell]:
    """The cells of an area effect. A cone is a right angle wide."""
    if shape == "single" or (shape != "burst" and aim == origin):
        return [aim]
    if shape == "burst":
        return [
            cell
            for cell in around(Area(*aim, 1, 1), size)
            if (cell[0] - aim[0]) ** 2 + (cell[1] - aim[1]) ** 2 <= size * (size + 1)
        ]
    down, across, steps = aim[0] - origin[0], aim[1] - origin[1], apart(origin, aim)
    if shape == "line":
        return [
            (origin[0] + round(down * step / steps), origin[1] + round(across * step / steps))
            for step in range(1, reach + 1)
        ]
    return [
        (origin[0] + row, origin[1] + column)
        for row, column in around(Area(0, 0, 1, 1), reach)
        if (ahead := row * down + column * across) > 0
        and abs(row * across - column * down) <= ahead
        and row * row + column * column <= reach * (reach + 1)
    ]
