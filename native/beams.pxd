"""Exact shadowcasting against segments, one line of sub-cells at a time, away from the eye.

Points here are relative to the eye, and y is depth: distance up or down the map, whichever way
the sweep goes. A direction is a point of positive depth. What is still lit is a sorted list of
beams. A wall that the sweep has passed is cut out of the beams for good; a wall that the line
still crosses shades that line alone.
"""

from libc.math cimport sqrt
from libc.stdint cimport int32_t, int64_t, uint8_t

from native.segments cimport (
    Point, Segment, Span, ceiling_divide, cross, floor_divide, holds, joining,
)


cdef enum:
    HORIZON = 1 << 30  # (±HORIZON, 1) is flatter than the direction of any point
    NOTHING = -1


cdef struct Beam:
    Point left  # a beam of light leaves out its two edges, and a shadow includes them
    Point right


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
    int64_t length  # in lines


cdef inline int64_t light_half(
    const Segment[::1] walls,
    View view,
    Sweep sweep,
    uint8_t[:, ::1] bits,
    Beam[::1] beams,
    Segment[::1] crossing,
    int32_t[::1] first_met,
    int32_t[::1] next_met,
) except -1 nogil:
    """Lights the lines on one side of the eye. Returns how many it took for all to be dark."""
    cdef Py_ssize_t beam_count = 1, crossing_count = 0, step, index, kept, line
    cdef int64_t depth
    cdef Segment wall
    cdef Span in_reach
    sort_by_depth(walls, view, sweep, first_met, next_met)
    beams[0] = Beam(Point(-HORIZON, 1), Point(HORIZON, 1))
    for step in range(sweep.length):
        depth = sweep.depth + step * view.pitch
        line = sweep.line + step * sweep.way - view.top

        index = first_met[step]
        while index != NOTHING:
            wall = as_seen(walls[index], view.eye, sweep.way)
            if is_lit(beams, beam_count, shadow_of(wall)):
                crossing[crossing_count] = wall
                crossing_count += 1
            index = next_met[index]

        kept = 0
        for index in range(crossing_count):
            wall = crossing[index]
            if wall.bottom.y <= depth:
                beam_count = cut(beams, beam_count, shadow_of(wall))
            else:
                crossing[kept] = wall
                kept += 1
        crossing_count = kept

        in_reach = columns_in_reach(view, depth)
        beam_count = light_line(bits, line, view, depth, in_reach, beams, beam_count)
        if beam_count == 0:
            return step
        for index in range(crossing_count):
            paint(bits, line, overlap(in_reach, shade_of(crossing[index], view, depth)), 0)
    return sweep.length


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
            run = min(wall.top.x, wall.bottom.x) if wall.top.x > 0 else max(wall.top.x, wall.bottom.x)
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
        step = ceiling_divide(max(wall.top.y - sweep.depth, 0), view.pitch)
        next_met[index] = first_met[step]
        first_met[step] = index
    return 0


cdef inline Segment as_seen(Segment wall, Point eye, int64_t way) noexcept nogil:
    """Relative to the eye, with the shallower end as its top."""
    return joining(
        Point(wall.top.x - eye.x, (wall.top.y - eye.y) * way),
        Point(wall.bottom.x - eye.x, (wall.bottom.y - eye.y) * way),
    )


cdef inline Point near_edge(Segment wall) noexcept nogil:
    """The direction of the wall's shallowest point on this side of the eye."""
    if wall.top.y > 0:
        return wall.top
    return Point(HORIZON if cross(wall.top, wall.bottom) > 0 else -HORIZON, 1)


cdef inline Beam shadow_of(Segment wall) noexcept nogil:
    cdef Point near = near_edge(wall)
    return Beam(near, wall.bottom) if is_left_of(near, wall.bottom) else Beam(wall.bottom, near)


cdef inline Span shade_of(Segment wall, View view, int64_t depth) noexcept nogil:
    """The columns that a wall hides on a line that it crosses."""
    cdef Point near = near_edge(wall)
    cdef int64_t rise = wall.bottom.y - wall.top.y
    cdef int64_t run = cross(wall.top, wall.bottom) + (wall.bottom.x - wall.top.x) * depth
    if is_left_of(near, wall.bottom):
        return Span(column_from(view, near.x * depth, near.y), column_until(view, run, rise))
    return Span(column_from(view, run, rise), column_until(view, near.x * depth, near.y))


cdef inline bint is_left_of(Point a, Point b) noexcept nogil:
    return cross(a, b) < 0


cdef inline Py_ssize_t first_past(Beam[::1] beams, Py_ssize_t count, Point edge) except -1 nogil:
    """The first beam with some light to the right of a direction, or `count`."""
    cdef Py_ssize_t low = 0, high = count, middle
    while low < high:
        middle = (low + high) >> 1
        if is_left_of(edge, beams[middle].right):
            high = middle
        else:
            low = middle + 1
    return low


cdef inline int is_lit(Beam[::1] beams, Py_ssize_t count, Beam shadow) except -1 nogil:
    cdef Py_ssize_t first = first_past(beams, count, shadow.left)
    return first < count and is_left_of(beams[first].left, shadow.right)


cdef inline Py_ssize_t cut(Beam[::1] beams, Py_ssize_t count, Beam shadow) except -1 nogil:
    """Takes a shadow out of the beams. Returns their new number, which is at most one more."""
    cdef Py_ssize_t first = first_past(beams, count, shadow.left), end = first, index
    while end < count and is_left_of(beams[end].left, shadow.right):
        end += 1
    if end == first:
        return count
    cdef Beam before = Beam(beams[first].left, shadow.left)
    cdef Beam after = Beam(shadow.right, beams[end - 1].right)
    cdef Py_ssize_t has_before = is_left_of(before.left, before.right)
    cdef Py_ssize_t has_after = is_left_of(after.left, after.right)
    cdef Py_ssize_t growth = has_before + has_after - (end - first)
    if growth > 0:
        for index in range(count - 1, end - 1, -1):
            beams[index + 1] = beams[index]
    elif growth < 0:
        for index in range(end, count):
            beams[index + growth] = beams[index]
    if has_before:
        beams[first] = before
    if has_after:
        beams[first + has_before] = after
    return count + growth


cdef inline Py_ssize_t light_line(
    uint8_t[:, ::1] bits,
    Py_ssize_t line,
    View view,
    int64_t depth,
    Span in_reach,
    Beam[::1] beams,
    Py_ssize_t count,
) except -1 nogil:
    """Paints the beams, and drops those that have left the map. Returns how many remain."""
    cdef Py_ssize_t index, kept = 0
    cdef Beam beam
    cdef Span lit
    for index in range(count):
        beam = beams[index]
        lit.first = column_until(view, beam.left.x * depth, beam.left.y) + 1
        lit.last = column_from(view, beam.right.x * depth, beam.right.y) - 1
        if lit.first >= view.width and beam.left.x >= 0 or lit.last < 0 and beam.right.x <= 0:
            continue
        paint(bits, line, overlap(lit, in_reach), 0xFF)
        beams[kept] = beam
        kept += 1
    return kept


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
    if first == last:
        bits[line, first] ^= (bits[line, first] ^ ink) & head & tail
        return 0
    bits[line, first] ^= (bits[line, first] ^ ink) & head
    bits[line, last] ^= (bits[line, last] ^ ink) & tail
    for index in range(first + 1, last):
        bits[line, index] = ink
    return 0
