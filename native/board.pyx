"""The memory behind a Grid, and the choice of search for each question."""

cimport cython
cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t
from libc.string cimport memcpy

from native.arrays cimport empty, overrun_is_caught, zeros
from native.eight_way cimport retrace_eight_ways, search_eight_ways
from native.four_way cimport flood_four_ways, retrace_four_ways, seek_four_ways
from native.jump_points cimport flip_lanes, lane_words, retrace_jumps, seek_jump_points
from native.results cimport SHARED_SIDE, costs_by_cell, real_field, route_cells, whole_field
from native.scores cimport NO_GOAL, NO_LIMIT, SPARE_ENTRIES, STRAIGHT, Starts, octile
from native.strip_paths cimport FEWEST_CELLS, retrace_in_strips, seek_in_strips
from native.strips cimport (
    cells_in_strips, cut_into_strips, field_of_strips, fits_in_strips, flood_strips, in_strips,
    strip_length,
)

cnp.import_array()

# The keys that `reach` gives on a table-sized board, each made when first wanted.
cdef list SHARED_CELLS = [None] * (SHARED_SIDE * SHARED_SIDE)


def bounds_are_checked():
    """Whether this module was built with bounds checks."""
    return overrun_is_caught()


@cython.final
cdef class Board:
    """Costs inside a border of walls, and scratch memory to search them. Cells are flat indices.

    It trusts its arguments, and serves one thread at a time: Grid sees to both.
    """

    cdef int fill(self, cnp.ndarray cost, bint diagonal) except -1:
        """Copies a contiguous uint8 table."""
        self.diagonal = diagonal
        self.rows = cost.shape[0]
        self.columns = cost.shape[1]
        self.stride = self.columns + 2
        cdef int size = (self.rows + 2) * self.stride, row
        cdef const uint8_t* source = <const uint8_t*>cnp.PyArray_DATA(cost)
        self.cost = zeros(size, cnp.NPY_UINT8)
        for row in range(self.rows):
            memcpy(&self.cost[(row + 1) * self.stride + 1], source, self.columns)
            source += self.columns
        self.best = zeros(size, cnp.NPY_INT64)
        # Enough for any four-way search. A diagonal search has no such bound, and asks for more.
        return self.reserve(size + SPARE_ENTRIES if diagonal else 2 * size)

    cdef cnp.ndarray costs(self):
        bordered = self.cost.base.reshape(self.rows + 2, self.stride)
        return bordered[1 : self.rows + 1, 1 : self.columns + 1].copy()

    cdef int cost_of(self, int cell) except -1:
        return self.cost[cell]

    cdef int set_cost(self, int cell, uint8_t toll) except -1:
        if self.surveyed:
            self.cells_costing[self.cost[cell]] -= 1
            self.cells_costing[toll] += 1
            self.find_extremes()
            if self.diagonal and (toll == 0) != (self.cost[cell] == 0):
                self.flip(cell)
        if self.has_strips:
            self.strips[in_strips(cell, self.stride, strip_length(self.rows + 2))] = toll
        self.cost[cell] = toll
        return 0

    cdef tuple path(self, int start, int goal):
        """The cells and the cost of a cheapest route, or None."""
        if not self.cost[start] or not self.cost[goal]:
            return None
        if not self.surveyed:
            self.survey()
        if self.cost.shape[0] >= FEWEST_CELLS and self.use_strips():
            return self.path_by_strips(start, goal)
        try:
            if not self.diagonal:
                return self.four_way_path(start, goal)
            if self.cheapest == self.dearest:
                return self.jump_point_path(start, goal)
            return self.eight_way_path(start, goal)
        finally:
            self.wipe()

    cdef cnp.ndarray distances(self, Starts starts, int64_t limit):
        """`limit` is in the units of scores, here and in `reach`."""
        if self.use_strips():
            return self.field_by_strips(starts, limit)
        cdef int64_t origin = -1 - limit
        try:
            self.flood(starts, origin)
            if self.diagonal:
                return real_field(self.best, self.stride, origin)
            return whole_field(self.best, self.stride, origin)
        finally:
            self.wipe()

    cdef dict reach(self, Starts starts, int64_t limit):
        cdef int64_t origin = -1 - limit
        try:
            self.flood(starts, origin)
            return costs_by_cell(
                self.best, self.stride, origin, self.queued, self.entries, self.diagonal,
                SHARED_CELLS,
            )
        finally:
            self.wipe()

    # Searches. A route is retraced into `below`, which a finished search no longer needs.

    cdef tuple four_way_path(self, int start, int goal):
        cdef int stride = self.stride, cheapest = self.cheapest
        with nogil:
            self.entries = seek_four_ways(
                self.cost, stride, self.best, self.queued, self.below, start, goal, cheapest
            )
        if not self.best[goal]:
            return None
        length = retrace_four_ways(self.cost, stride, self.best, start, goal, cheapest, self.below)
        cdef int64_t steps = abs(goal // stride - start // stride)
        steps += abs(goal % stride - start % stride)
        cdef int64_t cost = self.best[goal] - self.best[start] + cheapest * steps
        return route_cells(self.below, length, stride), cost

    cdef tuple path_by_strips(self, int start, int goal):
        cdef int lines = self.rows + 2, stride = self.stride, entries = 0, entry, length
        cdef int64_t cost = 0
        if not self.has_sought:
            self.scores = zeros(self.strips.shape[0], cnp.NPY_INT32)
            self.has_sought = True
        try:
            with nogil:
                entries = seek_in_strips(
                    self.strips, lines, stride, self.scores, self.queued, self.below,
                    start, goal, self.cheapest,
                )
            if not self.scores[in_strips(goal, stride, strip_length(lines))]:
                return None
            length = retrace_in_strips(
                self.strips, lines, stride, self.scores, start, goal, self.cheapest, self.below
            )
        finally:
            for entry in range(1, entries):
                self.scores[self.queued[entry]] = 0
        for entry in range(length - 1):
            cost += self.cost[self.below[entry]]
        return route_cells(self.below, length, stride), cost

    cdef tuple eight_way_path(self, int start, int goal):
        cdef int stride = self.stride, cheapest = self.cheapest
        self.search_diagonally(Starts(&start, 1), goal, cheapest, -NO_LIMIT)
        if not self.best[goal]:
            return None
        length = retrace_eight_ways(self.cost, stride, self.best, start, goal, cheapest, self.below)
        cdef int64_t span = octile(goal // stride - start // stride, goal % stride - start % stride)
        cdef int64_t cost = self.best[goal] - self.best[start] + cheapest * span
        return route_cells(self.below, length, stride), cost / <double>STRAIGHT

    cdef tuple jump_point_path(self, int start, int goal):
        while True:
            with nogil:
                self.entries = seek_jump_points(
                    self.cost, self.stride, self.lanes, self.best, self.came_from,
                    self.queued, self.below, start, goal,
                )
            if not self.grow_if_full():
                break
        if not self.best[goal]:
            return None
        length = retrace_jumps(self.stride, self.came_from, start, goal, self.below)
        cdef int64_t cost = self.cheapest * (self.best[goal] + NO_LIMIT)
        return route_cells(self.below, length, self.stride), cost / <double>STRAIGHT

    cdef cnp.ndarray field_by_strips(self, Starts starts, int64_t limit):
        if not self.has_flooded:
            self.tolls = empty(self.strips.shape[0], cnp.NPY_UINT8)
            self.spent = empty(self.strips.shape[0], cnp.NPY_INT32)
            self.has_flooded = True
        with nogil:
            flood_strips(
                self.strips, self.rows + 2, self.stride, self.tolls, self.spent,
                self.queued, self.below, starts, limit,
            )
        return field_of_strips(self.spent, self.rows, self.columns)

    cdef int flood(self, Starts starts, int64_t origin) except -1:
        if self.diagonal:
            return self.search_diagonally(starts, NO_GOAL, 0, origin)
        with nogil:
            self.entries = flood_four_ways(
                self.cost, self.stride, self.best, self.queued, self.below, starts, origin
            )
        return 0

    cdef int search_diagonally(
        self, Starts starts, int goal, int cheapest, int64_t origin
    ) except -1:
        while True:
            with nogil:
                self.entries = search_eight_ways(
                    self.cost, self.stride, self.best, self.queued, self.below,
                    starts, goal, cheapest, origin,
                )
            if not self.grow_if_full():
                return 0

    # What searches know about the costs

    cdef bint use_strips(self) except -1:
        """Whether this board can be searched in strips. If so, they are ready."""
        if self.diagonal or not fits_in_strips(self.rows + 2, self.stride):
            return False
        if not self.has_strips:
            self.strips = zeros(cells_in_strips(self.rows + 2, self.stride), cnp.NPY_UINT8)
            cut_into_strips(self.cost, self.stride, self.strips)
            self.has_strips = True
        return True

    cdef int survey(self) except -1:
        cdef int size = self.cost.shape[0], cell
        if self.diagonal:
            self.came_from = empty(size, cnp.NPY_INT32)
            self.lanes = zeros(lane_words(size), cnp.NPY_UINT64)
            for cell in range(size):
                if self.cost[cell]:
                    self.flip(cell)
        for cell in range(size):
            self.cells_costing[self.cost[cell]] += 1
        self.find_extremes()
        self.surveyed = True
        return 0

    cdef int flip(self, int cell) except -1:
        return flip_lanes(
            self.lanes, self.rows + 2, self.stride, cell // self.stride, cell % self.stride
        )

    cdef void find_extremes(self) noexcept:
        self.cheapest = 1
        while self.cheapest < 255 and not self.cells_costing[self.cheapest]:
            self.cheapest += 1
        self.dearest = 255
        while self.dearest > 1 and not self.cells_costing[self.dearest]:
            self.dearest -= 1

    # Scratch memory

    cdef int reserve(self, Py_ssize_t entries) except -1:
        cdef int32_t[::1] both = empty(2 * entries, cnp.NPY_INT32)
        self.queued = both[:entries]
        self.below = both[entries:]
        return 0

    cdef bint grow_if_full(self) except -1:
        """Whether a diagonal search ran short of entries. If so, makes room for another try."""
        if self.entries + SPARE_ENTRIES <= self.queued.shape[0]:
            return False
        self.wipe()
        if self.queued.shape[0] > INT32_MAX // 2:
            raise MemoryError("the search needs more entries than it can number")
        self.reserve(2 * self.queued.shape[0])
        return True

    cdef int wipe(self) except -1:
        cdef int entry
        for entry in range(1, self.entries):
            self.best[self.queued[entry]] = 0
        self.entries = 0
        return 0
