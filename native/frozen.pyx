"""Arrays over immutable bytes, at a fraction of numpy's cost for a call. `ecs.Layer` uses them."""

cimport numpy as cnp
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.ref cimport Py_INCREF
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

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

ctypedef fused word:
    uint8_t
    uint16_t
    uint32_t
    uint64_t

cdef dict TYPES = {}


def view(bytes data not None, tuple shape not None, str dtype not None):
    """A read-only array over `data`, which must hold exactly `shape` numbers of that type.

    >>> view(b"abcd", (2, 2), "|u1").tolist()
    [[97, 98], [99, 100]]
    """
    cdef cnp.dtype kind = type_named(dtype)
    cdef cnp.npy_intp[MOST_DIMENSIONS] sides
    cdef int index
    if len(shape) > MOST_DIMENSIONS:
        raise ValueError(f"shape {shape} has more than {<int>MOST_DIMENSIONS} dimensions")
    for index in range(len(shape)):
        sides[index] = shape[index]
    Py_INCREF(kind)
    cdef cnp.ndarray array = PyArray_NewFromDescr(
        np.ndarray, kind, len(shape), sides, NULL, PyBytes_AS_STRING(data), 0, NULL
    )
    if cnp.PyArray_NBYTES(array) != len(data):
        raise ValueError(f"{len(data)} bytes are not {kind} of shape {shape}")
    cnp.set_array_base(array, data)
    return array


def summed(bytes first not None, bytes second not None, str dtype not None, bint subtract):
    """The bytes of the sum or the difference of two runs of integers, written straight into them.

    >>> summed(b"abc", bytes([1, 1, 2]), "|u1", False)
    b'bce'
    """
    cdef cnp.dtype kind = type_named(dtype)
    if kind.kind not in b"iu" or not cnp.PyArray_ISNBO(kind.byteorder):
        raise TypeError(f"only this machine's integers can be summed, not {kind}")
    cdef Py_ssize_t size = len(first), width = kind.itemsize
    if len(second) != size or size % width:
        raise ValueError(f"{size} and {len(second)} bytes are not two equal runs of {kind}")
    cdef bytes result = PyBytes_FromStringAndSize(NULL, size)
    cdef char* to = PyBytes_AS_STRING(result)
    cdef char* one = PyBytes_AS_STRING(first)
    cdef char* other = PyBytes_AS_STRING(second)
    if width == 1:
        add(<uint8_t*>to, <uint8_t*>one, <uint8_t*>other, size, subtract)
    elif width == 2:
        add(<uint16_t*>to, <uint16_t*>one, <uint16_t*>other, size // 2, subtract)
    elif width == 4:
        add(<uint32_t*>to, <uint32_t*>one, <uint32_t*>other, size // 4, subtract)
    else:
        add(<uint64_t*>to, <uint64_t*>one, <uint64_t*>other, size // 8, subtract)
    return result


cdef void add(word* to, word* one, word* other, Py_ssize_t count, bint subtract) noexcept nogil:
    """Unsigned words wrap round, and so serve for signed numbers too."""
    cdef Py_ssize_t index
    for index in range(count):
        to[index] = one[index] - other[index] if subtract else one[index] + other[index]


cdef cnp.dtype type_named(str name):
    cdef cnp.dtype kind = TYPES.get(name)
    if kind is None:
        kind = np.dtype(name)
        if (<object>kind).hasobject or not kind.itemsize:
            raise TypeError(f"bytes cannot hold {kind}")
        TYPES[name] = kind
    return kind
