"""Arrays over immutable bytes, at a fraction of numpy's cost for a call. `ecs.Layer` uses them."""

cimport numpy as cnp
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.ref cimport Py_INCREF

import numpy as np

cnp.import_array()

cdef extern from "numpy/arrayobject.h":
    # It takes over the reference to `descr`.
    object PyArray_NewFromDescr(
        type kind, cnp.dtype descr, int dimensions, cnp.npy_intp* shape, cnp.npy_intp* strides,
        void* data, int flags, void* parent,
    )

cdef enum:
    MOST_DIMENSIONS = 8

cdef dict TYPES = {}


def view(bytes data not None, tuple shape not None, str dtype not None):
    """A read-only array over `data`, which must hold exactly `shape` numbers of that type.

    >>> view(b"abcd", (2, 2), "|u1").tolist()
    [[97, 98], [99, 100]]
    """
    return over(data, shape, dtype, 0)


def combined(operation, bytes first not None, bytes second not None, str dtype not None):
    """The bytes of a ufunc's result on two runs of numbers. It writes straight into them.

    >>> combined(np.add, b"abc", bytes([1, 1, 2]), "|u1")
    b'bce'
    """
    # Any other function could keep the array that it writes through.
    if not isinstance(operation, np.ufunc):
        raise TypeError(f"operation must be a numpy ufunc, not {operation!r}")
    cdef tuple shape = (len(first) // type_named(dtype).itemsize,)
    cdef bytes result = PyBytes_FromStringAndSize(NULL, len(first))
    operation(
        over(first, shape, dtype, 0),
        over(second, shape, dtype, 0),
        over(result, shape, dtype, cnp.NPY_ARRAY_WRITEABLE),
    )
    return result


cdef cnp.ndarray over(bytes data, tuple shape, str dtype, int flags):
    cdef cnp.dtype kind = type_named(dtype)
    cdef cnp.npy_intp[MOST_DIMENSIONS] sides
    cdef int index
    if len(shape) > MOST_DIMENSIONS:
        raise ValueError(f"shape {shape} has more than {<int>MOST_DIMENSIONS} dimensions")
    for index in range(len(shape)):
        sides[index] = shape[index]
    Py_INCREF(kind)
    cdef cnp.ndarray array = PyArray_NewFromDescr(
        np.ndarray, kind, len(shape), sides, NULL, PyBytes_AS_STRING(data), flags, NULL
    )
    if cnp.PyArray_NBYTES(array) != len(data):
        raise ValueError(f"{len(data)} bytes are not {kind} of shape {shape}")
    cnp.set_array_base(array, data)
    return array


cdef cnp.dtype type_named(str name):
    cdef cnp.dtype kind = TYPES.get(name)
    if kind is None:
        kind = np.dtype(name)
        if (<object>kind).hasobject or not kind.itemsize:
            raise TypeError(f"bytes cannot hold {kind}")
        TYPES[name] = kind
    return kind
