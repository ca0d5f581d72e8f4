"""What a group of viewers can see."""

cimport numpy as cnp
from libc.stdint cimport int64_t, uint8_t, uint64_t

from native.arguments cimport is_integer, read_array, read_cells, saturated, shown, wide_copy
from native.arrays cimport empty, empty_table, overrun_is_caught, zero_table
from native.shadowcasting cimport BEAM_SIZE, Quadrant, light_quadrant
from native.short_sight cimport light_all_round, light_octant

from native import sectors

cnp.import_array()

cdef enum:
    LONGEST_SIDE = 1 << 28  # keeps every product of two lengths within 64 bits
    LONGEST_RADIUS = 1 << 29

cdef Py_ssize_t SHORT_RADIUS = sectors.MOST_RADIUS
cdef const uint8_t[:, ::1] WIDTHS = sectors.widths()
cdef const uint64_t[:, ::1] SPANS, CENTRES
SPANS, CENTRES = sectors.masks()


def bounds_are_checked():
    """Whether this module was built with bounds checks."""
    return overrun_is_caught()


def visible(opaque, viewers, radius):
    """A bool array of the cells that any viewer sees, within dx² + dy² <= radius².

    `opaque` is a bool or uint8 array, true where a cell blocks sight. `viewers` is an (n, 2) array
    or a list of (row, column) pairs. `radius` is one integer, or one for each viewer. A viewer
    sees its own cell, and the walls that stop its sight. Between open cells, sight is mutual.

    >>> import numpy as np
    >>> opaque = np.zeros((5, 7), bool)
    >>> opaque[2, 3] = True
    >>> visible(opaque, [(2, 1)], 4).astype(int)
    array([[1, 1, 1, 1, 1, 0, 0],
           [1, 1, 1, 1, 1, 0, 0],
           [1, 1, 1, 1, 0, 0, 0],
           [1, 1, 1, 1, 1, 0, 0],
           [1, 1, 1, 1, 1, 0, 0]])
    """
    cdef cnp.ndarray walls = read_opaque(opaque)
    cdef Py_ssize_t rows = walls.shape[0], columns = walls.shape[1], index
    cdef cnp.ndarray cells = read_cells(viewers, "viewer", rows, columns)
    cdef Py_ssize_t count = cells.shape[0]
    cdef cnp.ndarray ranges = read_radii(radius, count)
    cdef const int64_t* eyes = <int64_t*>cnp.PyArray_DATA(cells)
    cdef const int64_t* radii = <int64_t*>cnp.PyArray_DATA(ranges)

    cdef cnp.ndarray result = zero_table(rows, columns, cnp.NPY_BOOL)
    cdef const uint8_t[::1] blocked = cnp.PyArray_Ravel(walls, cnp.NPY_CORDER)
    cdef uint8_t[::1] seen = cnp.PyArray_Ravel(result, cnp.NPY_CORDER)
    cdef Py_ssize_t longest_line = 2 * min(rows, columns) + 1
    cdef int64_t[:, ::1] beams = empty_table(2 * longest_line, BEAM_SIZE, cnp.NPY_INT64)
    with nogil:
        for index in range(count):
            light_around(
                blocked, seen, beams, rows, columns,
                eyes[2 * index], eyes[2 * index + 1], radii[index],
            )
    return result


cdef int light_around(
    const uint8_t[::1] opaque,
    uint8_t[::1] seen,
    int64_t[:, ::1] beams,
    Py_ssize_t rows,
    Py_ssize_t columns,
    Py_ssize_t row,
    Py_ssize_t column,
    int64_t radius,
) except -1 nogil:
    """Marks all that one viewer sees."""
    cdef Py_ssize_t viewer = row * columns + column
    cdef Py_ssize_t under = rows - 1 - row, right = columns - 1 - column
    seen[viewer] = True
    if radius <= min(SHORT_RADIUS, row, column, under, right):
        return light_all_round(opaque, seen, WIDTHS, SPANS, CENTRES, viewer, columns, radius)
    cdef Quadrant[4] quadrants = [
        Quadrant(viewer, -columns, 1, row, -column, right),
        Quadrant(viewer, columns, 1, under, -column, right),
        Quadrant(viewer, -1, columns, column, -row, under),
        Quadrant(viewer, 1, columns, right, -row, under),
    ]
    for quadrant in quadrants:
        if radius <= SHORT_RADIUS:
            light_octant(opaque, seen, WIDTHS, SPANS, CENTRES, quadrant, radius, -1)
            light_octant(opaque, seen, WIDTHS, SPANS, CENTRES, quadrant, radius, 1)
        else:
            light_quadrant(opaque, seen, beams, quadrant, radius)
    return 0


cdef cnp.ndarray read_opaque(opaque):
    cdef cnp.ndarray walls = read_array(opaque, "opaque", 2)
    if max(walls.shape[0], walls.shape[1]) > LONGEST_SIDE:
        raise ValueError(f"opaque is too large, with shape {(<object>walls).shape}")
    if cnp.PyArray_TYPE(walls) in (cnp.NPY_BOOL, cnp.NPY_UINT8):
        return walls
    return walls != 0


cdef cnp.ndarray read_radii(radius, Py_ssize_t count):
    """A new int64 array, with a radius for each of `count` viewers."""
    cdef cnp.ndarray radii
    cdef int64_t* numbers
    cdef Py_ssize_t index
    if isinstance(radius, cnp.ndarray):
        if radius.shape == (count,) and cnp.PyArray_ISINTEGER(radius):
            radii = wide_copy(radius)
            numbers = <int64_t*>cnp.PyArray_DATA(radii)
            for index in range(count):
                if not 0 <= numbers[index] <= LONGEST_RADIUS:
                    break  # The slow way, below, shortens it or words the error.
            else:
                return radii
        radius = radius.tolist()
    radii = empty(count, cnp.NPY_INT64)
    numbers = <int64_t*>cnp.PyArray_DATA(radii)
    cdef int64_t shared
    if not isinstance(radius, (list, tuple)):
        shared = read_radius(radius)
        for index in range(count):
            numbers[index] = shared
        return radii
    cdef tuple items = tuple(radius)
    if len(items) != count:
        raise ValueError(f"radius has {len(items)} values for {count} viewers")
    for index in range(count):
        numbers[index] = read_radius(items[index])
    return radii


cdef int64_t read_radius(radius) except -1:
    if not is_integer(radius):
        raise TypeError(f"radius must be an integer, not {shown(radius)}")
    cdef int64_t cells = saturated(radius)
    if cells < 0:
        raise ValueError(f"radius must be 0 or more, not {radius}")
    return min(cells, LONGEST_RADIUS)
