"""Exact shadowcasting against segments, onto lines of sub-cells, away from the eye.

When the sweep has passed a wall, the beams that the wall cuts are painted as far as they came.
Then its shade is cleared from the lines that it crosses. Points are as in beams.pxd.
"""

from libc.math cimport sqrt
from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.stdlib cimport llabs

from native.beams cimport HORIZON, Beam, cut, find_under, is_left_of, near_edge, shadow_of
from native.segments cimport (
    Point, Segment, Span, ceiling_divide, cross, floor_divide, holds, joining,
)


cdef enum:
    NOTHING = -1


cdef struct View:
    Point eye  # on the map
    int64_t reach
    int64_t pitch  # between the centres of sub-cells
    int64_t width  # of the map, in sub-cells
    int64_t top  # the first line of sub-cells that `bits` holds


cdef struct Sweep:
    int64_t way  # -1 for up the map, 1 for down
    int64_t line  # the first one
    int64_t depth  # of the first line
    int64_t length  # in steps, one for each line


cdef struct Edge:  # a column that moves by a fraction at each step, without a division
    int64_t column
    int64_t remainder
    int64_t column_step
    int64_t remainder_step
    int64_t divisor


cdef inline int64_t light_half(
    const Segment[::1] walls,
    View view,
    Sweep sweep,
    uint8_t[:, ::1] bits,
    Beam[::1] beams,
    Segment[::1] crossing,
    Span[::1] in_reach,
    int32_t[::1] first_met,
    int32_t[::1] next_met,
) except -1 nogil:
    """Lights the lines on one side of the eye. Returns how many it took for all to be dark."""
    cdef Py_ssize_t beam_count = 1, crossing_count = 0, step = 0, index, beam, kept
    cdef int64_t depth
    cdef Segment wall
    cdef Span under
    sort_by_depth(walls, view, sweep, first_met, next_met)
    beams[0] = Beam(Point(-HORIZON, 1), Point(HORIZON, 1), 0)
    while step < sweep.length and beam_count:
        depth = sweep.depth + step * view.pitch
        in_reach[step] = columns_in_reach(view, depth)

        index = first_met[step]
        while index != NOTHING:
            wall = as_seen(walls[index], view.eye, sweep.way)
            if find_under(beams, beam_count, shadow_of(wall), &under):
                crossing[crossing_count] = wall
                crossing_count += 1
            index = next_met[index]

        kept = 0
        for index in range(crossing_count):
            wall = crossing[index]
            if wall.bottom.y > depth:
                crossing[kept] = wall
                kept += 1
                continue
            find_under(beams, beam_count, shadow_of(wall), &under)
            for beam in range(under.first, under.last + 1):
                paint_beam(bits, view, sweep, in_reach, beams[beam], step)
            beam_count = cut(beams, beam_count, shadow_of(wall), under, step)
            clear_shade(bits, view, sweep, in_reach, wall, step)
        crossing_count = kept
        step += 1

    for beam in range(beam_count):
        paint_beam(bits, view, sweep, in_reach, beams[beam], step)
    for index in range(crossing_count):
        clear_shade(bits, view, sweep, in_reach, crossing[index], step)
    return step


cdef inline int light_level(
    const Segment[::1] walls, View view, uint8_t[:, ::1] bits, Py_ssize_t line
) except -1 nogil:
    """Lights a line whose centres are level with the eye."""
    cdef Span lit = columns_in_reach(view, 0)
    cdef Segment wall
    cdef Py_ssize_t index
    cdef int64_t run, rise
    for index in range(walls.shape[0]):
        wall = as_seen(walls[index], view.eye, 1)
        if wall.top.y > 0 or wall.bottom.y < 0 or holds(wall, Point(0, 0)):
            continue
        # The wall meets the line nearest to the eye at x = run / rise.
        run, rise = cross(wall.top, wall.bottom), wall.bottom.y - wall.top.y
        if rise == 0:
            run = wall.top.x if llabs(wall.top.x) < llabs(wall.bottom.x) else wall.bottom.x
            rise = 1
        if run > 0:
            lit.last = min(lit.last, column_from(view, run, rise) - 1)
        else:
            lit.first = max(lit.first, column_until(view, run, rise) + 1)
    return paint(bits, line - view.top, lit, 0xFF)


cdef inline int sort_by_depth(
    const Segment[::1] walls, View view, Sweep sweep, int32_t[::1] first_met, int32_t[::1] next_met
) except -1 nogil:
    """Links the walls that can cast a shadow into a list for the step that first meets them."""
    cdef int64_t deepest = sweep.depth + (sweep.length - 1) * view.pitch
    cdef Py_ssize_t index, step
    cdef Segment wall
    for step in range(sweep.length):
        first_met[step] = NOTHING
    for index in range(walls.shape[0]):
        wall = walls[index]
        if min(wall.top.x, wall.bottom.x) > view.eye.x + view.reach:
            continue
        if max(wall.top.x, wall.bottom.x) < view.eye.x - view.reach:
            continue
        wall = as_seen(wall, view.eye, sweep.way)
        if wall.bottom.y <= 0 or wall.top.y > deepest or holds(wall, Point(0, 0)):
            continue
        step = step_at(wall.top.y, view, sweep)
        next_met[index] = first_met[step]
        first_met[step] = index
    return 0


cdef inline Segment as_seen(Segment wall, Point eye, int64_t way) noexcept nogil:
    """Relative to the eye, with the shallower end as its top."""
    return joining(
        Point(wall.top.x - eye.x, (wall.top.y - eye.y) * way),
        Point(wall.bottom.x - eye.x, (wall.bottom.y - eye.y) * way),
    )


cdef inline int paint_beam(
    uint8_t[:, ::1] bits, View view, Sweep sweep, Span[::1] in_reach, Beam beam, int64_t end
) except -1 nogil:
    cdef int64_t depth = sweep.depth + beam.since * view.pitch, step
    cdef Edge left = edge(view, beam.left.x * depth, beam.left.y, beam.left.x, False)
    cdef Edge right = edge(view, beam.right.x * depth, beam.right.y, beam.right.x, True)
    cdef Span lit
    for step in range(beam.since, end):
        lit = Span(left.column + 1, right.column)
        if lit.first >= view.width and beam.left.x >= 0 or lit.last < 0 and beam.right.x <= 0:
            break
        paint(bits, sweep.line + step * sweep.way - view.top, overlap(lit, in_reach[step]), 0xFF)
        advance(&left)
        advance(&right)
    return 0


cdef inline int clear_shade(
    uint8_t[:, ::1] bits, View view, Sweep sweep, Span[::1] in_reach, Segment wall, int64_t end
) except -1 nogil:
    """On each line that a wall crosses, clears what lies between it and its near end's shadow."""
    cdef int64_t first = step_at(wall.top.y, view, sweep), step
    if first >= end:
        return 0
    cdef int64_t depth = sweep.depth + first * view.pitch
    cdef int64_t run = wall.bottom.x - wall.top.x, rise = wall.bottom.y - wall.top.y
    cdef Point near = near_edge(wall)
    cdef bint rightwards = is_left_of(near, wall.bottom)
    cdef Edge cast = edge(view, near.x * depth, near.y, near.x, rightwards)
    cdef int64_t start = cross(wall.top, wall.bottom) + run * depth
    cdef Edge foot = edge(view, start, rise, run, not rightwards)
    cdef Edge left = cast if rightwards else foot, right = foot if rightwards else cast
    cdef Span shade
    for step in range(first, end):
        shade = overlap(Span(left.column + 1, right.column), in_reach[step])
        paint(bits, sweep.line + step * sweep.way - view.top, shade, 0)
        advance(&left)
        advance(&right)
    return 0


cdef inline int64_t step_at(int64_t depth, View view, Sweep sweep) noexcept nogil:
    """The first step that is at least so deep."""
    return ceiling_divide(max(depth - sweep.depth, 0), view.pitch)


cdef inline Edge edge(
    View view, int64_t start, int64_t rise, int64_t run, bint strictly
) noexcept nogil:
    """The last column up to a line of slope run / rise, which is at x = start / rise for now."""
    cdef int64_t divisor = view.pitch * rise
    cdef int64_t number = start + (view.eye.x - (view.pitch >> 1)) * rise - strictly
    cdef int64_t column = floor_divide(number, divisor), whole = floor_divide(run, rise)
    cdef int64_t fraction = (run - whole * rise) * view.pitch
    return Edge(column, number - column * divisor, whole, fraction, divisor)


cdef inline void advance(Edge* edge) noexcept nogil:
    edge.remainder += edge.remainder_step
    cdef int64_t carry = edge.remainder >= edge.divisor
    edge.remainder -= edge.divisor & -carry
    edge.column += edge.column_step + carry


cdef inline int64_t column_from(View view, int64_t run, int64_t rise) noexcept nogil:
    """The first column whose centre is at x = run / rise, or to the right of it."""
    return ceiling_divide(run + (view.eye.x - (view.pitch >> 1)) * rise, view.pitch * rise)


cdef inline int64_t column_until(View view, int64_t run, int64_t rise) noexcept nogil:
    """The last column whose centre is at x = run / rise, or to the left of it."""
    return floor_divide(run + (view.eye.x - (view.pitch >> 1)) * rise, view.pitch * rise)


cdef inline Span columns_in_reach(View view, int64_t depth) noexcept nogil:
    # Below 2^52, a correctly rounded root has the same whole part as the true one.
    cdef int64_t half = <int64_t>sqrt(<double>(view.reach * view.reach - depth * depth))
    return Span(
        max(column_from(view, -half, 1), 0), min(column_until(view, half, 1), view.width - 1)
    )


cdef inline Span overlap(Span a, Span b) noexcept nogil:
    return Span(max(a.first, b.first), min(a.last, b.last))


cdef inline int paint(
    uint8_t[:, ::1] bits, Py_ssize_t line, Span columns, uint8_t ink
) except -1 nogil:
    """Sets columns with an ink of 0xFF, or clears them with 0. A byte's high bit is its first."""
    if columns.first > columns.last:
        return 0
    cdef Py_ssize_t first = columns.first >> 3, last = columns.last >> 3, index
    cdef uint8_t head = 0xFF >> (columns.first & 7), tail = 0xFF80 >> (columns.last & 7)
    cdef uint8_t apart = -(first != last)  # a branch here would be mispredicted
    bits[line, first] ^= (bits[line, first] ^ ink) & head & (tail | apart)
    bits[line, last] ^= (bits[line, last] ^ ink) & tail & (head | apart)
    for index in range(first + 1, last):
        bits[line, index] = ink
    return 0
