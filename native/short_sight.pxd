"""The rule of shadowcasting.pxd for a short radius, with no branch that depends on a wall.

The light in an octant is one word, with a bit for each sector; sectors.py makes the tables.
"""

from libc.stdint cimport int64_t, uint8_t, uint64_t

from native.shadowcasting cimport Quadrant


cdef inline int light_octant(
    const uint8_t[::1] opaque,
    uint8_t[::1] seen,
    const uint8_t[:, ::1] widths,
    const uint64_t[:, ::1] spans,
    const uint64_t[:, ::1] centres,
    Quadrant quadrant,
    Py_ssize_t radius,
    int side,
) except -1 nogil:
    """Marks what the viewer sees in one half of a quadrant: `side` is -1 or 1."""
    cdef Py_ssize_t room = quadrant.last if side > 0 else -quadrant.first
    cdef Py_ssize_t depth, place, cell
    cdef uint64_t light = ~<uint64_t>0, shadow
    for depth in range(1, min(radius, quadrant.depth) + 1):
        cell = quadrant.viewer + depth * quadrant.ahead
        for place in range(min(widths[radius, depth], room) + 1):
            shadow = spans[depth, place] & <uint64_t>-<int64_t>(opaque[cell] != 0)
            seen[cell] |= (light & (shadow | centres[depth, place])) != 0
            light &= ~shadow
            cell += side * quadrant.aside
    return 0
