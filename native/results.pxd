"""Turns a search's scratch memory into new objects for the caller, without the grid's border."""

cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t

from native.arrays cimport empty_table
from native.scores cimport STRAIGHT


cdef enum:
    SHARED_SIDE = 64


cdef inline cnp.ndarray route_cells(const int32_t[::1] trail, int length, int stride):
    """The rows and columns of a trail, which runs from the goal back."""
    cdef cnp.ndarray cells = empty_table(length, 2, cnp.NPY_INT64)
    cdef int64_t* pairs = <int64_t*>cnp.PyArray_DATA(cells)
    cdef int step, cell
    for step in range(length):
        cell = trail[length - 1 - step]
        pairs[2 * step] = cell // stride - 1
        pairs[2 * step + 1] = cell % stride - 1
    return cells


cdef inline cnp.ndarray whole_field(const int64_t[::1] best, int stride, int64_t origin):
    cdef Py_ssize_t rows = best.shape[0] // stride - 2, columns = stride - 2, row, column
    cdef cnp.ndarray result = empty_table(rows, columns, cnp.NPY_INT64)
    cdef int64_t[:, ::1] field = result
    cdef int64_t score
    with nogil:
        for row in range(rows):
            for column in range(columns):
                score = best[(row + 1) * stride + column + 1]
                # A score's sign bit says that the cell was reached. Without it, this gives -1.
                field[row, column] = (score - origin) | ~(score >> 63)
    return result


cdef inline cnp.ndarray real_field(const int64_t[::1] best, int stride, int64_t origin):
    cdef Py_ssize_t rows = best.shape[0] // stride - 2, columns = stride - 2, row, column
    cdef cnp.ndarray result = empty_table(rows, columns, cnp.NPY_FLOAT64)
    cdef double[:, ::1] field = result
    cdef int64_t score
    with nogil:
        for row in range(rows):
            for column in range(columns):
                score = best[(row + 1) * stride + column + 1]
                field[row, column] = (score - origin) / <double>STRAIGHT if score else -1
    return result


cdef inline cell_key(int row, int column, list shared_cells):
    """A (row, column) tuple. Those near the corner are shared, which spares making them again."""
    if row >= SHARED_SIDE or column >= SHARED_SIDE:
        return row, column
    if shared_cells[row * SHARED_SIDE + column] is None:
        shared_cells[row * SHARED_SIDE + column] = row, column
    return shared_cells[row * SHARED_SIDE + column]


cdef inline dict costs_by_cell(
    const int64_t[::1] best,
    int stride,
    int64_t origin,
    int32_t[::1] queued,
    int entries,
    bint diagonal,
    list shared_cells,
):
    """Each queued cell with its cost, in row-major order. Sorts `queued`."""
    cdef dict costs = {}
    cdef cnp.npy_intp count = entries - 1
    cdef int entry, cell
    if count <= 0:
        return costs
    cnp.PyArray_Sort(
        cnp.PyArray_SimpleNewFromData(1, &count, cnp.NPY_INT32, &queued[1]), 0, cnp.NPY_QUICKSORT
    )
    for entry in range(1, entries):
        cell = queued[entry]
        key = cell_key(cell // stride - 1, cell % stride - 1, shared_cells)
        if diagonal:
            costs[key] = (best[cell] - origin) / <double>STRAIGHT
        else:
            costs[key] = best[cell] - origin
    return costs
