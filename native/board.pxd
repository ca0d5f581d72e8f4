cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from native.scores cimport Starts


@cython.final
cdef class Board:
    cdef int rows, columns, stride
    cdef bint diagonal
    cdef uint8_t[::1] cost

    # Scratch memory, which scores.pxd describes. Between searches, `best` is all zeros.
    cdef int64_t[::1] best
    cdef int32_t[::1] queued, below
    cdef int entries

    # What only paths need, so the first path works it out.
    cdef bint surveyed
    cdef int[256] cells_costing
    cdef int cheapest, dearest
    cdef uint64_t[::1] lanes  # these two are for jump_points.pxd, on a diagonal board
    cdef int32_t[::1] came_from

    # The costs as strips.pxd lays them out, and its scratch memory, each made when first wanted.
    cdef bint has_strips, has_flooded, has_sought
    cdef uint8_t[::1] strips, tolls
    cdef int32_t[::1] spent, scores  # like `best`, `scores` is all zeros between searches

    # For Grid
    cdef int fill(self, cnp.ndarray cost, bint diagonal) except -1
    cdef cnp.ndarray costs(self)
    cdef int cost_of(self, int cell) except -1
    cdef int set_cost(self, int cell, uint8_t toll) except -1
    cdef tuple path(self, int start, int goal)
    cdef cnp.ndarray distances(self, Starts starts, int64_t limit)
    cdef dict reach(self, Starts starts, int64_t limit)

    # For itself
    cdef tuple four_way_path(self, int start, int goal)
    cdef tuple path_by_strips(self, int start, int goal)
    cdef tuple eight_way_path(self, int start, int goal)
    cdef tuple jump_point_path(self, int start, int goal)
    cdef cnp.ndarray field_by_strips(self, Starts starts, int64_t limit)
    cdef int flood(self, Starts starts, int64_t origin) except -1
    cdef int search_diagonally(
        self, Starts starts, int goal, int cheapest, int64_t origin
    ) except -1
    cdef bint use_strips(self) except -1
    cdef int survey(self) except -1
    cdef int flip(self, int cell) except -1
    cdef void find_extremes(self) noexcept
    cdef int reserve(self, Py_ssize_t entries) except -1
    cdef bint grow_if_full(self) except -1
    cdef int wipe(self) except -1
