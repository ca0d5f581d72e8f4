"""The rule of shadowcasting.pxd for a short radius, with no branch that depends on a wall.

The light in an octant is one word, with a bit for each sector; sectors.py makes the tables.
"""

from libc.stdint cimport int64_t, uint8_t, uint64_t

from native.shadowcasting cimport Quadrant


cdef inline uint64_t shine(
    uint8_t opaque, uint8_t* seen, uint64_t light, uint64_t span, uint64_t centre
) noexcept nogil:
    """Marks a cell if the light reaches it, and gives the light that gets past it."""
    cdef uint64_t shadow = span & <uint64_t>-<int64_t>(opaque != 0)
    seen[0] |= (light & (shadow | centre)) != 0
    return light & ~shadow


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
    cdef uint64_t light = ~<uint64_t>0
    for depth in range(1, min(radius, quadrant.depth) + 1):
        cell = quadrant.viewer + depth * quadrant.ahead
        for place in range(min(widths[radius, depth], room) + 1):
            light = shine(
                opaque[cell], &seen[cell], light, spans[depth, place], centres[depth, place]
            )
            cell += side * quadrant.aside
    return 0


cdef inline int light_all_round(
    const uint8_t[::1] opaque,
    uint8_t[::1] seen,
    const uint8_t[:, ::1] widths,
    const uint64_t[:, ::1] spans,
    const uint64_t[:, ::1] centres,
    Py_ssize_t viewer,
    Py_ssize_t columns,
    Py_ssize_t radius,
) except -1 nogil:
    """As `light_octant` for all eight in step, where no edge of the map is within the radius."""
    cdef uint64_t[8] light
    cdef Py_ssize_t[8] steps
    cdef Py_ssize_t depth, place, octant, cell
    cdef uint64_t span, centre
    for octant in range(8):
        light[octant] = ~<uint64_t>0
    for depth in range(1, radius + 1):
        for place in range(widths[radius, depth] + 1):
            span, centre = spans[depth, place], centres[depth, place]
            steps[0], steps[1] = depth * columns + place, depth * columns - place
            steps[2], steps[3] = place * columns + depth, place * columns - depth
            for octant in range(4):
                steps[octant + 4] = -steps[octant]
            for octant in range(8):
                cell = viewer + steps[octant]
                light[octant] = shine(opaque[cell], &seen[cell], light[octant], span, centre)
    return 0
