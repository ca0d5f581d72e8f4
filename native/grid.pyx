"""Paths, distance fields and ranges on a grid of costs."""

cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.string cimport memcpy

from native.arguments cimport Cell, is_integer, narrowed, read_array, read_cell, read_integer, shown
from native.arrays cimport empty, empty_table, overrun_is_caught, zeros
from native.eight_way cimport retrace_eight_ways, search_eight_ways
from native.four_way cimport flood_four_ways, retrace_four_ways, seek_four_ways
from native.scores cimport MOST_CELLS, NO_GOAL, NO_LIMIT, STRAIGHT, Outcome, octile

from numbers import Real

import numpy as np

cnp.import_array()


def bounds_are_checked():
    """Whether this module was built with bounds checks."""
    return overrun_is_caught()


@cython.final
@cython.no_gc
cdef class Path:
    """A cheapest route: `cells`, an (n, 2) array that holds both ends, and its `cost`."""

    cdef readonly object cells
    cdef readonly object cost

    def __init__(self, cells, cost):
        self.cells = cells
        self.cost = cost

    def __repr__(self):
        return f"Path(cells={self.cells.tolist()}, cost={self.cost})"

    def __reduce__(self):
        return Path, (self.cells, self.cost)


@cython.final
cdef class Grid:
    """A map to search. `cost` gives the cost to enter each cell, from 1 to 255, or 0 for a wall.

    The grid copies `cost`; `grid[row, column] = cost` edits the copy. With `diagonal`, a step may
    also be diagonal: it costs √2 times as much, and cuts no corner. Threads may share a grid, and
    take turns at it.

    >>> grid = Grid([[1, 9, 1],
    ...              [1, 0, 1],
    ...              [1, 1, 1]])
    >>> grid.path((0, 0), (0, 2)).cost
    6
    >>> grid[0, 1] = 2
    >>> grid.path((0, 0), (0, 2))
    Path(cells=[[0, 0], [0, 1], [0, 2]], cost=3)
    """

    cdef readonly bint diagonal
    cdef int rows, columns, stride
    cdef uint8_t[::1] cost
    cdef cython.pymutex turn

    # Scratch memory, which scores.pxd describes. Between calls, `best` is all zeros.
    cdef int64_t[::1] best
    cdef int32_t[::1] queued, below
    cdef int entries

    # What only `path` needs, so that its first call works it out.
    cdef bint surveyed
    cdef int[256] cells_costing
    cdef int cheapest, dearest

    def __cinit__(self, cost, diagonal=False):
        cdef cnp.ndarray array = read_array(cost, "cost", 2)
        cdef int64_t rows = array.shape[0], columns = array.shape[1]
        if rows == 0 or columns == 0:
            raise ValueError(f"cost must have at least one cell, not shape ({rows}, {columns})")
        if array.size > MOST_CELLS or (rows + 2) * (columns + 2) > MOST_CELLS:
            raise ValueError(
                f"a {rows}×{columns} grid is too large: "
                f"with a border, it must fit in {<int>MOST_CELLS} cells"
            )
        if not (is_integer(diagonal) or isinstance(diagonal, np.bool_)):
            raise TypeError(f"diagonal must be True or False, not {shown(diagonal)}")
        array = narrowed(array, "cost", cnp.NPY_UINT8, 0, 255)
        self.diagonal = diagonal
        self.rows = rows
        self.columns = columns
        self.stride = columns + 2

        cdef int size = (self.rows + 2) * self.stride, row
        cdef const uint8_t* source = <const uint8_t*>cnp.PyArray_DATA(array)
        self.cost = zeros(size, cnp.NPY_UINT8)
        for row in range(self.rows):
            memcpy(&self.cost[(row + 1) * self.stride + 1], source + row * columns, columns)
        self.best = zeros(size, cnp.NPY_INT64)
        # Enough for any four-way search. Pages that no search touches cost nothing.
        self.reserve(2 * size)

    @property
    def shape(self):
        """The number of rows and of columns."""
        return self.rows, self.columns

    def __repr__(self):
        return f"<Grid {self.rows}×{self.columns}{', diagonal' if self.diagonal else ''}>"

    def __reduce__(self):
        bordered = self.cost.base.reshape(self.rows + 2, self.stride)
        return Grid, (bordered[1 : self.rows + 1, 1 : self.columns + 1].copy(), self.diagonal)

    def __getitem__(self, cell):
        return self.cost[self.locate(cell, "cell")]

    def __setitem__(self, cell, cost):
        cdef int index = self.locate(cell, "cell")
        cdef uint8_t toll = read_integer(cost, "cost", 0, 255)
        with self.turn:
            if self.surveyed:
                self.cells_costing[self.cost[index]] -= 1
                self.cells_costing[toll] += 1
                self.find_extremes()
            self.cost[index] = toll

    def path(self, start, goal):
        """A cheapest route, or None if there is none or either end is a wall.

        The start cell is free. Among equal routes, the choice depends only on the costs and the
        two ends.
        """
        cdef int source = self.locate(start, "start")
        cdef int target = self.locate(goal, "goal")
        cdef int length
        with self.turn:
            if not self.cost[source] or not self.cost[target]:
                return None
            if not self.surveyed:
                self.survey()
            try:
                with nogil:
                    length = self.seek(source, target)
                return self.found(source, target, length) if length else None
            finally:
                self.wipe()

    def distances(self, start, limit=None):
        """The cost from `start` to every cell: -1 where there is no route, or none within `limit`.

        The array is int64, or float64 on a diagonal grid.

        >>> Grid([[1, 1, 5],
        ...       [1, 0, 1],
        ...       [2, 1, 1]]).distances((0, 0), limit=5)
        array([[ 0,  1, -1],
               [ 1, -1, -1],
               [ 3,  4,  5]])
        """
        cdef int source = self.locate(start, "start")
        cdef int64_t origin = self.origin_for(limit)
        with self.turn:
            try:
                with nogil:
                    self.flood(source, origin)
                return self.real_field(origin) if self.diagonal else self.whole_field(origin)
            finally:
                self.wipe()

    def reach(self, start, limit):
        """Every cell within `limit` of `start` and its cost, in row-major order.

        The time taken follows the number of cells reached, not the size of the grid. From a wall,
        nothing is reached.

        >>> Grid([[1, 1, 5],
        ...       [1, 0, 1],
        ...       [2, 1, 1]]).reach((0, 0), 3)
        {(0, 0): 0, (0, 1): 1, (1, 0): 1, (2, 0): 3}
        """
        cdef int source = self.locate(start, "start")
        cdef int64_t origin = self.origin_for(limit)
        with self.turn:
            try:
                with nogil:
                    self.flood(source, origin)
                return self.reached(origin)
            finally:
                self.wipe()

    # Arguments

    cdef int locate(self, value, str name) except -1:
        cdef Cell cell = read_cell(value, name, self.rows, self.columns)
        return (cell.row + 1) * self.stride + cell.column + 1

    cdef int64_t origin_for(self, limit) except 0:
        """The start's score, such that scores are negative just as far as the limit."""
        if limit is None:
            return -NO_LIMIT
        if not (is_integer(limit) or isinstance(limit, Real)):
            raise TypeError(f"limit must be a number, not {shown(limit)}")
        if not limit >= 0:
            raise ValueError(f"limit must be 0 or more, not {limit}")
        cdef double most = min(limit, 1e15) if type(limit) is int else limit
        if self.diagonal:
            # A limit such as 1 + √2 is rounded, and must still admit the cells at 1 + √2.
            most *= STRAIGHT * (1 + 1e-13)
        return -1 - <int64_t>most if most < NO_LIMIT else -NO_LIMIT

    # Searches

    cdef int flood(self, int start, int64_t origin) except -1 nogil:
        if not self.cost[start]:
            return 0
        if self.diagonal:
            return self.search_diagonally(start, NO_GOAL, 0, origin)
        self.entries = flood_four_ways(
            self.cost, self.stride, self.best, self.queued, self.below, start, origin
        ).entries
        return 0

    cdef int seek(self, int start, int goal) except -1 nogil:
        """Leaves the route in `below`, from the goal back. Gives its length, or 0 for none."""
        if self.diagonal:
            self.search_diagonally(start, goal, self.cheapest, -NO_LIMIT)
            if not self.best[goal]:
                return 0
            return retrace_eight_ways(
                self.cost, self.stride, self.best, start, goal, self.cheapest, self.below
            )
        self.entries = seek_four_ways(
            self.cost, self.stride, self.best, self.queued, self.below, start, goal, self.cheapest
        ).entries
        if not self.best[goal]:
            return 0
        return retrace_four_ways(
            self.cost, self.stride, self.best, start, goal, self.cheapest, self.below
        )

    cdef int search_diagonally(self, int start, int goal, int cheapest, int64_t origin) except -1 nogil:
        cdef Outcome outcome
        while True:
            outcome = search_eight_ways(
                self.cost, self.stride, self.best, self.queued, self.below,
                start, goal, cheapest, origin,
            )
            self.entries = outcome.entries
            if outcome.finished:
                return 0
            self.wipe()
            with gil:
                self.reserve(2 * self.queued.shape[0])

    cdef int survey(self) except -1:
        cdef Py_ssize_t cell
        for cell in range(self.cost.shape[0]):
            self.cells_costing[self.cost[cell]] += 1
        self.find_extremes()
        self.surveyed = True
        return 0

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

    cdef int wipe(self) except -1 nogil:
        cdef int entry
        for entry in range(1, self.entries):
            self.best[self.queued[entry]] = 0
        self.entries = 0
        return 0

    # Results

    cdef Path found(self, int start, int goal, int length):
        cdef Path path = Path.__new__(Path)
        path.cells = empty_table(length, 2, cnp.NPY_INT64)
        cdef int64_t[:, ::1] cells = path.cells
        cdef int step, cell
        for step in range(length):
            cell = self.below[length - 1 - step]
            cells[step, 0] = cell // self.stride - 1
            cells[step, 1] = cell % self.stride - 1
        cdef int down = goal // self.stride - start // self.stride
        cdef int right = goal % self.stride - start % self.stride
        cdef int64_t detour = self.best[goal] - self.best[start]
        if self.diagonal:
            path.cost = (detour + self.cheapest * octile(down, right)) / <double>STRAIGHT
        else:
            path.cost = detour + <int64_t>self.cheapest * (abs(down) + abs(right))
        return path

    cdef cnp.ndarray whole_field(self, int64_t origin):
        cdef cnp.ndarray result = empty_table(self.rows, self.columns, cnp.NPY_INT64)
        cdef int64_t[:, ::1] field = result
        cdef Py_ssize_t row, column
        cdef int64_t score
        with nogil:
            for row in range(self.rows):
                for column in range(self.columns):
                    score = self.best[(row + 1) * self.stride + column + 1]
                    field[row, column] = (score - origin) | -<int64_t>(score == 0)
        return result

    cdef cnp.ndarray real_field(self, int64_t origin):
        cdef cnp.ndarray result = empty_table(self.rows, self.columns, cnp.NPY_FLOAT64)
        cdef double[:, ::1] field = result
        cdef Py_ssize_t row, column
        cdef int64_t score
        with nogil:
            for row in range(self.rows):
                for column in range(self.columns):
                    score = self.best[(row + 1) * self.stride + column + 1]
                    field[row, column] = (score - origin) / <double>STRAIGHT if score else -1
        return result

    cdef dict reached(self, int64_t origin):
        cdef dict costs = {}
        cdef int entry, cell
        if not self.entries:
            return costs
        cdef cnp.npy_intp count = self.entries - 1
        cnp.PyArray_Sort(
            cnp.PyArray_SimpleNewFromData(1, &count, cnp.NPY_INT32, &self.queued[1]),
            0,
            cnp.NPY_QUICKSORT,
        )
        for entry in range(1, self.entries):
            cell = self.queued[entry]
            key = cell // self.stride - 1, cell % self.stride - 1
            if self.diagonal:
                costs[key] = (self.best[cell] - origin) / <double>STRAIGHT
            else:
                costs[key] = self.best[cell] - origin
        return costs
