"""Paths, distance fields and ranges on a grid of costs."""

cimport cython
cimport numpy as cnp
from libc.stdint cimport int64_t, uint8_t

from native.arguments cimport (
    Cell, is_integer, narrowed, read_array, read_cell, read_cells, read_integer, shown,
)
from native.arrays cimport empty
from native.board cimport Board
from native.scores cimport MOST_CELLS, NO_LIMIT, STRAIGHT, Starts

from numbers import Real

import numpy as np

cnp.import_array()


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

    cdef Board board
    cdef cython.pymutex turn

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
        self.board = Board.__new__(Board)
        self.board.fill(narrowed(array, "cost", cnp.NPY_UINT8, 0, 255), diagonal)

    @property
    def shape(self):
        """The number of rows and of columns."""
        return self.board.rows, self.board.columns

    @property
    def diagonal(self):
        """Whether steps may be diagonal."""
        return self.board.diagonal

    def __repr__(self):
        rows, columns = self.shape
        return f"<Grid {rows}×{columns}{', diagonal' if self.diagonal else ''}>"

    def __reduce__(self):
        return Grid, (self.board.costs(), self.diagonal)

    def __getitem__(self, cell):
        return self.board.cost_of(self.locate(cell, "cell"))

    def __setitem__(self, cell, cost):
        cdef int index = self.locate(cell, "cell")
        cdef uint8_t toll = read_integer(cost, "cost", 0, 255)
        with self.turn:
            self.board.set_cost(index, toll)

    def path(self, start, goal):
        """A cheapest route, or None if there is none or either end is a wall.

        The start cell is free. Among equal routes, the choice depends only on the costs and the
        two ends.
        """
        cdef int source = self.locate(start, "start")
        cdef int target = self.locate(goal, "goal")
        with self.turn:
            found = self.board.path(source, target)
        if found is None:
            return None
        cdef Path path = Path.__new__(Path)
        path.cells, path.cost = found
        return path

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
        cdef int64_t most = self.read_limit(limit)
        with self.turn:
            return self.board.distances(Starts(&source, 1), most)

    def distances_from_any(self, starts, limit=None):
        """As `distances`, from whichever of `starts` is nearest. Those on walls are left out.

        `starts` is an (n, 2) array or a list of cells. The time taken does not follow how many.

        >>> Grid([[1, 1, 1, 5, 1, 1]]).distances_from_any([(0, 0), (0, 5)])
        array([[0, 1, 2, 6, 1, 0]])
        """
        cdef const int64_t[:, ::1] cells = read_cells(
            starts, "start", self.board.rows, self.board.columns
        )
        cdef int64_t most = self.read_limit(limit)
        cdef Py_ssize_t count = cells.shape[0], index
        cdef cnp.ndarray flat = empty(count, cnp.NPY_INT)
        cdef int* sources = <int*>cnp.PyArray_DATA(flat)
        for index in range(count):
            sources[index] = (cells[index, 0] + 1) * self.board.stride + cells[index, 1] + 1
        with self.turn:
            return self.board.distances(Starts(sources, count), most)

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
        cdef int64_t most = self.read_limit(limit)
        with self.turn:
            return self.board.reach(Starts(&source, 1), most)

    cdef int locate(self, value, str name) except -1:
        cdef Cell cell = read_cell(value, name, self.board.rows, self.board.columns)
        return (cell.row + 1) * self.board.stride + cell.column + 1

    cdef int64_t read_limit(self, limit) except -1:
        """The limit in the units of scores."""
        if limit is None:
            return NO_LIMIT
        if not (is_integer(limit) or isinstance(limit, Real)):
            raise TypeError(f"limit must be a number, not {shown(limit)}")
        if not limit >= 0:
            raise ValueError(f"limit must be 0 or more, not {limit}")
        cdef double most
        try:
            most = limit
        except OverflowError:
            return NO_LIMIT
        if self.board.diagonal:
            # A limit such as 1 + √2 is rounded, and must still admit the cells at 1 + √2.
            most *= STRAIGHT * (1 + 1e-13)
        return <int64_t>most if most < NO_LIMIT else NO_LIMIT
