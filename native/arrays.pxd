"""Makes numpy arrays without the cost of a Python call."""

cimport numpy as cnp
from libc.stdint cimport uint8_t


cdef inline cnp.ndarray empty(cnp.npy_intp length, int item_type):
    return cnp.PyArray_EMPTY(1, &length, item_type, False)


cdef inline cnp.ndarray zeros(cnp.npy_intp length, int item_type):
    return cnp.PyArray_ZEROS(1, &length, item_type, False)


cdef inline cnp.ndarray empty_table(cnp.npy_intp rows, cnp.npy_intp columns, int item_type):
    cdef cnp.npy_intp[2] shape = [rows, columns]
    return cnp.PyArray_EMPTY(2, shape, item_type, False)


cdef inline cnp.ndarray zero_table(cnp.npy_intp rows, cnp.npy_intp columns, int item_type):
    cdef cnp.npy_intp[2] shape = [rows, columns]
    return cnp.PyArray_ZEROS(2, shape, item_type, False)


cdef inline bint overrun_is_caught() except -1:
    """Whether this build checks bounds, found by reading past the end of a slice.

    The byte that it reads belongs to the array under the slice, so it is safe in any build.
    """
    cdef uint8_t[::1] whole = zeros(2, cnp.NPY_UINT8)
    cdef uint8_t[::1] half = whole[:1]
    try:
        whole[0] = half[1]
    except IndexError:
        return True
    return False
