"""Sight, light and movement against walls that are segments at any angle."""

cimport cython
cimport numpy as cnp
from libc.math cimport rint
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t

from native.arguments cimport Cell, is_integer, narrowed, read_array, read_cell, read_integer, shown
from native.arrays cimport empty, empty_table, overrun_is_caught, zero_table, zeros
from native.beams cimport Beam
from native.buckets cimport BUCKET, count_members, file_members, is_in_sight
from native.segments cimport UNIT, Point, Segment, Span, ceiling_divide, floor_divide, joining
from native.steps cimport UNREACHED, Search, find_exits, spread
from native.sweeps cimport Sweep, View, light_half, light_level

from numbers import Real

import numpy as np

from native.grid import Path
from native.masks import Mask
from native.points import LONGEST_SIDE, read_point, read_points, read_segments

cnp.import_array()

cdef int64_t FULL_REACH = 2 * LONGEST_SIDE * UNIT
cdef object POINT = np.dtype([("x", np.int64), ("y", np.int64)])
cdef object SEGMENT = np.dtype([("top", POINT), ("bottom", POINT)])
cdef object BEAM = np.dtype([("left", POINT), ("right", POINT), ("since", np.int64)])
cdef object SPAN = np.dtype([("first", np.int64), ("last", np.int64)])


def bounds_are_checked():
    """Whether this module was built with bounds checks."""
    return overrun_is_caught()


@cython.final
cdef class Walls:
    """The walls of a map of `rows` × `columns` cells. Immutable, so threads may share it.

    `segments` has x, y, x, y or two (x, y) pairs for each wall, in cells from the top left corner.
    All points snap to 1/256 of a cell and the rest is exact, so every machine gives one answer.

    A point is hidden if the line to it from the eye touches a wall, even at the wall's end. Walls
    that pass through the eye itself hide nothing, nor do those of no length.

    >>> walls = Walls(3, 5, [(2, 0, 2, 2)])
    >>> walls.seen_from(0.5, 1.5, fine=1).array().astype(int)
    array([[1, 1, 0, 0, 0],
           [1, 1, 0, 0, 0],
           [1, 1, 1, 0, 0]])
    >>> walls.path(np.ones((3, 5), np.uint8), (1, 1), (1, 2))
    Path(cells=[[1, 1], [2, 1], [2, 2], [1, 2]], cost=3)
    """

    cdef int64_t rows, columns, buckets_down, buckets_across
    cdef Segment[::1] walls
    cdef int32_t[::1] starts, members
    cdef cnp.ndarray exits  # None until something moves

    def __cinit__(self, rows, columns, segments):
        self.rows = read_integer(rows, "rows", 1, LONGEST_SIDE)
        self.columns = read_integer(columns, "columns", 1, LONGEST_SIDE)
        cdef const int64_t[:, ::1] ends = read_segments(segments, self.rows, self.columns)
        cdef Py_ssize_t index
        self.walls = np.empty(ends.shape[0], SEGMENT)
        for index in range(ends.shape[0]):
            self.walls[index] = joining(
                Point(ends[index, 0], ends[index, 1]), Point(ends[index, 2], ends[index, 3])
            )
        cdef int64_t down = self.rows * UNIT // BUCKET + 1
        cdef int64_t across = self.columns * UNIT // BUCKET + 1
        self.buckets_down, self.buckets_across = down, across
        self.starts = zeros(down * across + 1, cnp.NPY_INT32)
        self.members = empty(count_members(self.walls, self.starts, down, across), cnp.NPY_INT32)
        file_members(self.walls, self.starts, self.members, down, across)

    @property
    def shape(self):
        """The number of rows and of columns."""
        return self.rows, self.columns

    def __repr__(self):
        return f"<Walls {self.rows}×{self.columns}, {self.walls.shape[0]} segments>"

    def __reduce__(self):
        ends = self.walls.base.view(np.int64).reshape(-1, 4)
        return Walls, (self.rows, self.columns, ends / <int>UNIT)

    def seen_from(self, x, y, reach=None, fine=4, bleed=False):
        """A mask of the sub-cells whose centres an eye sees, or a lamp lights, within `reach`.

        With `bleed` it is grown by a sub-cell, to take in the picture of the wall.
        """
        blank = Mask(self.rows, self.columns, fine)
        cdef int64_t height, width, pitch = UNIT // <int64_t>blank.fine
        height, width = blank.shape
        cdef Point eye = self.locate((x, y), "eye")
        cdef int64_t radius = read_reach(reach), level = eye.y - pitch // 2
        cdef int64_t top = max(ceiling_divide(level - radius, pitch), 0)
        cdef int64_t end = min(floor_divide(level + radius, pitch) + 1, height)
        cdef int64_t above = ceiling_divide(level, pitch) - 1
        cdef int64_t below = floor_divide(level, pitch) + 1
        cdef Sweep up = Sweep(-1, above, level - above * pitch, above + 1 - top)
        cdef Sweep down = Sweep(1, below, below * pitch - level, end - below)
        cdef View view = View(eye, radius, pitch, width, top)

        cdef cnp.ndarray band = zero_table(end - top, (width + 7) // 8, cnp.NPY_UINT8)
        cdef uint8_t[:, ::1] bits = band
        cdef Py_ssize_t count = self.walls.shape[0], lines_up = 0, lines_down = 0
        cdef Beam[::1] beams = np.empty(count + 1, BEAM)
        cdef Segment[::1] crossing = np.empty(count, SEGMENT)
        cdef Span[::1] in_reach = np.empty(height, SPAN)
        cdef int32_t[::1] first_met = empty(height, cnp.NPY_INT32)
        cdef int32_t[::1] next_met = empty(count, cnp.NPY_INT32)
        with nogil:
            if up.length > 0:
                lines_up = light_half(
                    self.walls, view, up, bits, beams, crossing, in_reach, first_met, next_met
                )
            if down.length > 0:
                lines_down = light_half(
                    self.walls, view, down, bits, beams, crossing, in_reach, first_met, next_met
                )
            if below - above == 2:
                light_level(self.walls, view, bits, above + 1)
        cdef int64_t first = above + 1 - lines_up
        seen = blank._with_band(first, band[first - top : below + lines_down - top].copy())
        return seen.grown() if bleed else seen

    def sees(self, eye, point, reach=None):
        """Whether an eye at one (x, y) sees another, within `reach`."""
        return bool(
            self.notices(self.locate(eye, "eye"), self.locate(point, "point"), read_reach(reach))
        )

    def sees_each(self, eye, points, reach=None):
        """A bool array of `sees` for each (x, y) in `points`."""
        cdef Point origin = self.locate(eye, "eye")
        cdef const int64_t[:, ::1] targets = read_points(points, "point", self.rows, self.columns)
        cdef int64_t radius = read_reach(reach)
        cdef cnp.ndarray result = empty(targets.shape[0], cnp.NPY_BOOL)
        cdef uint8_t[::1] seen = result
        cdef Py_ssize_t index
        with nogil:
            for index in range(targets.shape[0]):
                seen[index] = self.notices(
                    origin, Point(targets[index, 0], targets[index, 1]), radius
                )
        return result

    def distances(self, cost, start, limit=None):
        """An int32 array of the cost from `start` to every cell: -1 if none is within `limit`.

        `cost` is for entering each cell, from 1 to 255, or 0 where nothing may enter. The start is
        free, even at 0. A step goes any of eight ways at the same cost. It is barred if the line
        between the two centres touches a wall, or squeezes diagonally between two cells of cost 0.
        """
        cdef int64_t most = <int64_t>read_length(limit, "limit", INT32_MAX)
        cdef Search search = Search(self.columns, self.number(start, "start"), UNREACHED, most)
        return self.search(cost, search, empty(0, cnp.NPY_INT32)).reshape(self.shape)

    def path(self, cost, start, goal):
        """A cheapest route by the rules of `distances`, or None.

        Among equals it is the shortest on the ground, and then the nearest to a straight line.
        """
        cdef Search search = Search(
            self.columns, self.number(start, "start"), self.number(goal, "goal"), INT32_MAX
        )
        cdef int32_t[::1] parent = empty(self.rows * self.columns, cnp.NPY_INT32)
        total = self.search(cost, search, parent).item(search.goal)
        if total == UNREACHED:
            return None
        cdef int64_t cell = search.goal, length = 1, index
        while cell != search.start:
            cell = parent[cell]
            length += 1
        cdef cnp.ndarray route = empty_table(length, 2, cnp.NPY_INT64)
        cdef int64_t[:, ::1] cells = route
        cell = search.goal
        for index in range(length - 1, -1, -1):
            cells[index, 0], cells[index, 1] = cell // self.columns, cell % self.columns
            cell = parent[cell]
        return Path(route, total)

    cdef int notices(self, Point eye, Point target, int64_t reach) except -1 nogil:
        cdef int64_t across = target.x - eye.x, down = target.y - eye.y
        if across * across + down * down > reach * reach:
            return False
        return is_in_sight(
            self.walls, self.starts, self.members, self.buckets_down, self.buckets_across,
            eye, target,
        )

    cdef cnp.ndarray search(self, cost, Search search, int32_t[::1] parent):
        """The distances, row after row."""
        cdef cnp.ndarray array = read_array(cost, "cost", 2)
        if (<object>array).shape != self.shape:
            raise ValueError(f"cost must have shape {self.shape}, not {(<object>array).shape}")
        cdef const uint8_t[::1] tolls = narrowed(array, "cost", cnp.NPY_UINT8, 0, 255).ravel()
        cdef const uint8_t[::1] exits = self.open_exits()
        cdef cnp.ndarray result = np.full(tolls.shape[0], UNREACHED, np.int32)
        cdef int32_t[::1] distance = result, next_queued = empty(tolls.shape[0], cnp.NPY_INT32)
        cdef int64_t[::1] crookedness = empty(parent.shape[0], cnp.NPY_INT64)
        with nogil:
            spread(search, exits, tolls, distance, next_queued, parent, crookedness)
        return result

    cdef cnp.ndarray open_exits(self):
        cdef cnp.ndarray table
        if self.exits is None:
            table = empty_table(self.rows, self.columns, cnp.NPY_UINT8)
            find_exits(self.walls, table)
            self.exits = table.ravel()
        return self.exits

    cdef Point locate(self, value, str name) except *:
        x, y = read_point(value, name, self.rows, self.columns)
        return Point(x, y)

    cdef int64_t number(self, value, str name) except -1:
        cdef Cell cell = read_cell(value, name, self.rows, self.columns)
        return cell.row * self.columns + cell.column


cdef int64_t read_reach(reach) except -1:
    """In grid points."""
    return <int64_t>rint(read_length(reach, "reach", FULL_REACH // UNIT) * UNIT)


cdef double read_length(value, str name, int64_t most) except -1:
    """A number that is 0 or more. None, or anything greater, gives `most`."""
    if value is None:
        return most
    if not (is_integer(value) or isinstance(value, Real)):
        raise TypeError(f"{name} must be a number, not {shown(value)}")
    if not value >= 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")
    return most if value >= most else value
