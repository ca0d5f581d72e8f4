"""Checks what callers pass in, so that the kernels can trust it."""

cimport numpy as cnp
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.number cimport PyIndex_Check, PyNumber_Index
from libc.stdint cimport INT64_MAX, INT64_MIN, int64_t

from native.arrays cimport empty_table


cdef struct Cell:
    Py_ssize_t row
    Py_ssize_t column


cdef inline str shown(value):
    """The value as an error message shows it, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."


cdef inline bint is_integer(value) noexcept:
    if cnp.PyArray_Check(value):
        return cnp.PyArray_NDIM(value) == 0 and cnp.PyArray_ISINTEGER(value)
    return PyIndex_Check(value)


cdef inline int64_t saturated(integer) except? -1:
    """The nearest 64-bit integer, so that a range check also refuses a huge number."""
    cdef int overflow
    cdef int64_t number = PyLong_AsLongLongAndOverflow(PyNumber_Index(integer), &overflow)
    if overflow:
        return INT64_MAX if overflow > 0 else INT64_MIN
    return number


cdef inline int64_t read_integer(value, str name, int64_t lowest, int64_t highest) except? -1:
    if not is_integer(value):
        raise TypeError(f"{name} must be an integer, not {shown(value)}")
    cdef int64_t number = saturated(value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {value}")
    return number


cdef inline Cell read_cell(value, str name, Py_ssize_t rows, Py_ssize_t columns) except *:
    """A (row, column) pair that lies inside a grid of the given size."""
    cdef bint is_pair
    if cnp.PyArray_Check(value):
        is_pair = cnp.PyArray_NDIM(value) == 1 and len(value) == 2
    else:
        is_pair = isinstance(value, (tuple, list)) and len(value) == 2
    if not is_pair:
        raise TypeError(f"{name} must be a (row, column) pair, not {shown(value)}")
    first, second = value
    if not (is_integer(first) and is_integer(second)):
        raise TypeError(f"{name} must be a pair of integers, not {shown(value)}")
    cdef int64_t row = saturated(first)
    cdef int64_t column = saturated(second)
    if not (0 <= row < rows and 0 <= column < columns):
        raise ValueError(f"{name} ({first}, {second}) is outside the {rows}×{columns} grid")
    return Cell(row, column)


cdef inline cnp.ndarray read_cells(value, str name, Py_ssize_t rows, Py_ssize_t columns):
    """A new (n, 2) int64 table, from an array or a list of cells. `name` is what one is called."""
    cdef cnp.ndarray table
    cdef int64_t* pairs
    cdef Py_ssize_t index
    if cnp.PyArray_Check(value):
        shape = value.shape
        if shape != (0,) and (len(shape) != 2 or shape[1] != 2):
            raise ValueError(f"{name}s must have shape (n, 2), not {shape}")
        if len(shape) == 2 and cnp.PyArray_ISINTEGER(value):
            table = wide_copy(value)
            pairs = <int64_t*>cnp.PyArray_DATA(table)
            for index in range(table.shape[0]):
                if not (0 <= pairs[2 * index] < rows and 0 <= pairs[2 * index + 1] < columns):
                    break  # The slow way, below, words the error.
            else:
                return table
        value = value.tolist()
    elif not isinstance(value, (list, tuple)):
        raise TypeError(f"{name}s must be an array or a list of pairs, not {shown(value)}")
    cdef tuple items = tuple(value)
    cdef Cell cell
    table = empty_table(len(items), 2, cnp.NPY_INT64)
    pairs = <int64_t*>cnp.PyArray_DATA(table)
    for index in range(len(items)):
        cell = read_cell(items[index], name, rows, columns)
        pairs[2 * index] = cell.row
        pairs[2 * index + 1] = cell.column
    return table


cdef inline cnp.ndarray wide_copy(array):
    """A contiguous int64 copy of an integer array. What is too large for that turns negative."""
    return cnp.PyArray_FROM_OTF(
        array,
        cnp.NPY_INT64,
        cnp.NPY_ARRAY_CARRAY
        | cnp.NPY_ARRAY_ENSUREARRAY
        | cnp.NPY_ARRAY_ENSURECOPY
        | cnp.NPY_ARRAY_FORCECAST,
    )


cdef inline cnp.ndarray read_array(value, str name, int dimensions):
    """An array of integers or booleans, of any width and layout."""
    cdef cnp.ndarray array
    try:
        array = cnp.PyArray_FROM_OF(value, cnp.NPY_ARRAY_ENSUREARRAY)
    except ValueError:
        raise ValueError(f"{name} must have rows of one length, not {shown(value)}") from None
    if cnp.PyArray_NDIM(array) == 0:
        raise TypeError(f"{name} must be an array or a list, not {shown(value)}")
    # An empty list becomes an array of floats, and holds nothing wrong.
    if not (cnp.PyArray_ISINTEGER(array) or cnp.PyArray_ISBOOL(array) or array.size == 0):
        raise TypeError(f"{name} must hold integers, not {array.dtype}: {shown(value)}")
    if cnp.PyArray_NDIM(array) != dimensions:
        shape = (<object>array).shape
        raise ValueError(f"{name} must be {dimensions}-dimensional, not of shape {shape}")
    return array


cdef inline cnp.ndarray narrowed(
    cnp.ndarray array, str name, int item_type, int64_t lowest, int64_t highest
):
    """The same numbers, contiguous and of a type that holds exactly `lowest` to `highest`.

    An array that is so already is not copied.
    """
    if array.size and not cnp.PyArray_CanCastSafely(cnp.PyArray_TYPE(array), item_type):
        read_integer(array.min(), name, lowest, highest)
        read_integer(array.max(), name, lowest, highest)
    return cnp.PyArray_FROM_OTF(
        array, item_type, cnp.NPY_ARRAY_IN_ARRAY | cnp.NPY_ARRAY_FORCECAST
    )
