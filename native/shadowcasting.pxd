"""Symmetric shadowcasting, after Albert Ford's description, in integers.

A viewer looks into four quadrants. In each, light moves away one line of cells at a time, as
beams between two slopes. A wall takes out of the light the slopes that cross its width, measured
through its centre. A wall is seen if any light falls on it, and an open cell if light falls on
its centre. That makes sight between open cells mutual.
"""

from libc.stdint cimport int64_t, uint8_t


cdef struct Quadrant:
    Py_ssize_t viewer  # an index into the flat grid
    Py_ssize_t ahead  # the step to the next line
    Py_ssize_t aside  # the step along a line
    int64_t depth  # the lines before the grid ends
    int64_t first  # where the grid ends on each line, counted from the viewer
    int64_t last


cdef enum:
    # A beam is a row of four numbers: two slopes, each as cells aside over cells ahead.
    LOW_ASIDE, LOW_AHEAD, HIGH_ASIDE, HIGH_AHEAD, BEAM_SIZE


cdef inline int light_quadrant(
    const uint8_t[::1] opaque,
    uint8_t[::1] seen,
    int64_t[:, ::1] beams,
    Quadrant quadrant,
    int64_t radius,
) except -1 nogil:
    """Marks what the viewer sees in one quadrant.

    `beams` has two halves, for this line's beams and the next line's. A shadow is at least a cell
    wide, so a half needs no more rows than a line has cells.
    """
    cdef Py_ssize_t half = beams.shape[0] // 2
    cdef Py_ssize_t begin = 0, end = 1, spare, beam, line
    cdef int64_t depth, width = radius, first, last, place
    cdef int64_t low_aside, low_ahead, high_aside, high_ahead
    cdef bint wall, was_wall
    beams[0, LOW_ASIDE] = -1
    beams[0, LOW_AHEAD] = beams[0, HIGH_ASIDE] = beams[0, HIGH_AHEAD] = 1
    for depth in range(1, min(radius, quadrant.depth) + 1):
        while width * width + depth * depth > radius * radius:
            width -= 1
        line = quadrant.viewer + depth * quadrant.ahead
        spare = half - begin
        for beam in range(begin, end):
            low_aside = beams[beam, LOW_ASIDE]
            low_ahead = beams[beam, LOW_AHEAD]
            high_aside = beams[beam, HIGH_ASIDE]
            high_ahead = beams[beam, HIGH_AHEAD]
            # Round to the cells that the beam overlaps. Adding `depth` keeps the division positive.
            first = (2 * depth * (low_ahead + low_aside) + low_ahead) // (2 * low_ahead) - depth
            last = depth - (2 * depth * (high_ahead - high_aside) + high_ahead) // (2 * high_ahead)
            first = max(first, quadrant.first, -width)
            last = min(last, quadrant.last, width)
            was_wall = True
            for place in range(first, last + 1):
                wall = opaque[line + place * quadrant.aside] != 0
                seen[line + place * quadrant.aside] |= wall | (
                    (place * low_ahead >= depth * low_aside)
                    & (place * high_ahead <= depth * high_aside)
                )
                if wall:
                    if not was_wall:
                        beams[spare, HIGH_ASIDE] = 2 * place - 1
                        beams[spare, HIGH_AHEAD] = 2 * depth
                        spare += 1
                elif was_wall:
                    beams[spare, LOW_ASIDE] = low_aside if place == first else 2 * place - 1
                    beams[spare, LOW_AHEAD] = low_ahead if place == first else 2 * depth
                was_wall = wall
            if not was_wall:
                beams[spare, HIGH_ASIDE] = high_aside
                beams[spare, HIGH_AHEAD] = high_ahead
                spare += 1
        begin = half - begin
        end = spare
        if begin == end:
            break
    return 0
