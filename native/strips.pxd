"""A whole four-way distance field, on a copy of the grid that is laid out for the cache.

The front of a search crosses every row, so on a large map of rows, each cell that it touches is on
a page of its own. Here the map is cut into upright strips, 16 cells wide, which are stored one
after another. A cache line then holds a block of 4×16 cells, and a page 256×16.

A cell costs the same from every side, so its first distance is final, and all that the search must
read is one byte: its toll, which turns to 0 once it is queued. The queue is as in scores.pxd.
"""

cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t
from libc.string cimport memcpy, memset

from native.arrays cimport empty_table
from native.scores cimport Starts, prefetch


cdef enum:
    STRIP = 16
    STRIPS_RING = 256
    LOOKAHEAD = 24


cdef inline int64_t strip_length(int64_t lines) noexcept nogil:
    """An odd number of lines, so that strips side by side do not fight for one set of the cache."""
    return (lines | 1) * STRIP


cdef inline int64_t cells_in_strips(int64_t lines, int64_t stride) noexcept nogil:
    return strip_length(lines) * ((stride + STRIP - 1) // STRIP)


cdef inline bint fits_in_strips(int64_t lines, int64_t stride) noexcept nogil:
    """Whether every distance is sure to fit in 32 bits, with an estimate of the rest added."""
    return 256 * cells_in_strips(lines, stride) < INT32_MAX


cdef inline int in_strips(int cell, int stride, int length) noexcept nogil:
    """Where a cell of the grid's rows is."""
    return cell % stride // STRIP * length + cell // stride * STRIP + cell % stride % STRIP


cdef inline int left_of(int cell, int length) noexcept nogil:
    return cell - (1 if cell & (STRIP - 1) else length - STRIP + 1)


cdef inline int right_of(int cell, int length) noexcept nogil:
    return cell + (1 if ~cell & (STRIP - 1) else length - STRIP + 1)


cdef inline int cut_into_strips(
    const uint8_t[::1] rows, int stride, uint8_t[::1] strips
) except -1 nogil:
    cdef int lines = rows.shape[0] // stride, length = strip_length(lines), line, strip
    for line in range(lines):
        for strip in range((stride + STRIP - 1) // STRIP):
            memcpy(
                &strips[strip * length + line * STRIP],
                &rows[line * stride + strip * STRIP],
                min(STRIP, stride - strip * STRIP),
            )
    return 0


cdef inline int touch(
    int cell,
    int distance,
    uint8_t[::1] tolls,
    int32_t[::1] queued,
    int32_t[::1] below,
    int32_t* ring,
    int entries,
) except -1 nogil:
    """Queues the cell if it has a toll, with no branch. Gives the entry count.

    With none, the entry is not counted, and lands in the bucket that is being thrown away.
    """
    cdef int toll = tolls[cell]
    cdef int32_t* bucket = &ring[(distance + toll) & (STRIPS_RING - 1)]
    tolls[cell] = 0
    queued[entries] = cell
    below[entries] = bucket[0]
    bucket[0] = entries
    return entries + (toll != 0)


cdef inline int flood_strips(
    const uint8_t[::1] cost,
    int lines,
    int stride,
    uint8_t[::1] tolls,
    int32_t[::1] spent,
    int32_t[::1] queued,
    int32_t[::1] below,
    Starts starts,
    int64_t limit,
) except -1 nogil:
    """Dijkstra's search, on `cost` in strips. It leaves each cell's distance in `spent`, or -1."""
    cdef int32_t[STRIPS_RING] ring
    cdef int length = strip_length(lines)
    cdef int entries = 1, taken = 1, distance = 0, entry, ahead, cell, left, right
    cdef Py_ssize_t index
    memcpy(&tolls[0], &cost[0], cost.shape[0])
    memset(&spent[0], 0xFF, spent.shape[0] * sizeof(int32_t))
    memset(ring, 0, sizeof(ring))
    for index in range(starts.count):
        cell = in_strips(starts.cells[index], stride, length)
        if tolls[cell]:
            tolls[cell] = 0
            queued[entries] = cell
            below[entries] = entries - 1
            entries += 1
    queued[0], below[0] = STRIP, 0  # Where looking ahead comes to rest.
    entry = entries - 1
    while distance <= limit:
        ahead = entry
        for index in range(LOOKAHEAD):
            if not ahead:
                break
            ahead = below[ahead]
        while entry:
            prefetch(&tolls[queued[ahead] - STRIP])
            prefetch(&tolls[queued[ahead] + STRIP])
            prefetch(&spent[queued[ahead]])
            ahead = below[ahead]
            cell = queued[entry]
            entry = below[entry]
            taken += 1
            spent[cell] = distance
            left, right = left_of(cell, length), right_of(cell, length)
            entries = touch(cell - STRIP, distance, tolls, queued, below, ring, entries)
            entries = touch(left, distance, tolls, queued, below, ring, entries)
            entries = touch(right, distance, tolls, queued, below, ring, entries)
            entries = touch(cell + STRIP, distance, tolls, queued, below, ring, entries)
        if taken == entries:
            break
        ring[distance & (STRIPS_RING - 1)] = 0
        while not entry:
            distance += 1
            entry = ring[distance & (STRIPS_RING - 1)]
    return 0


cdef inline cnp.ndarray field_of_strips(const int32_t[::1] spent, int rows, int columns):
    """The distances in rows again, without the border."""
    cdef cnp.ndarray result = empty_table(rows, columns, cnp.NPY_INT64)
    cdef int64_t[:, ::1] field = result
    cdef Py_ssize_t length = strip_length(rows + 2), row, strip, first, column
    with nogil:
        for row in range(rows):
            for strip in range(columns // STRIP + 1):
                first = strip * STRIP - 1
                # No processor follows as many streams as there are strips.
                prefetch(&spent[strip * length + (row + 2) * STRIP + STRIP - 1])
                for column in range(max(first, 0), min(first + STRIP, columns)):
                    field[row, column] = spent[strip * length + (row + 1) * STRIP + column - first]
    return result
