"""What an eye still sees as its sight goes deeper: a sorted list of beams.

Points here are relative to the eye, and y is depth: distance up or down the map, whichever way
the sweep goes. A direction is a point of positive depth.
"""

from libc.stdint cimport int64_t

from native.segments cimport Point, Segment, Span, cross


cdef enum:
    HORIZON = 1 << 30  # (±HORIZON, 1) is flatter than the direction of any point


cdef struct Shadow:
    Point left  # a shadow includes its two edges
    Point right


cdef struct Beam:
    Point left  # a beam leaves out its two edges
    Point right
    int64_t since  # the step of the sweep at which it took this shape


cdef inline bint is_left_of(Point a, Point b) noexcept nogil:
    return cross(a, b) < 0


cdef inline Point near_edge(Segment wall) noexcept nogil:
    """The direction of the wall's shallowest point on this side of the eye."""
    if wall.top.y > 0:
        return wall.top
    return Point(HORIZON if cross(wall.top, wall.bottom) > 0 else -HORIZON, 1)


cdef inline Shadow shadow_of(Segment wall) noexcept nogil:
    cdef Point near = near_edge(wall), far = wall.bottom
    return Shadow(near, far) if is_left_of(near, far) else Shadow(far, near)


cdef inline int find_under(
    Beam[::1] beams, Py_ssize_t count, Shadow shadow, Span* under
) except -1 nogil:
    """Finds the beams of which a shadow covers any part. Returns whether there are any."""
    cdef Py_ssize_t first = 0, end = count, middle
    while first < end:
        middle = (first + end) >> 1
        if is_left_of(shadow.left, beams[middle].right):
            end = middle
        else:
            first = middle + 1
    while end < count and is_left_of(beams[end].left, shadow.right):
        end += 1
    under[0] = Span(first, end - 1)
    return first < end


cdef inline Py_ssize_t cut(
    Beam[::1] beams, Py_ssize_t count, Shadow shadow, Span under, int64_t step
) except -1 nogil:
    """Takes a shadow out of the beams under it. Returns their new number: at most one more."""
    if under.first > under.last:
        return count
    cdef Beam before = Beam(beams[under.first].left, shadow.left, step)
    cdef Beam after = Beam(shadow.right, beams[under.last].right, step)
    cdef Py_ssize_t has_before = is_left_of(before.left, before.right)
    cdef Py_ssize_t has_after = is_left_of(after.left, after.right)
    cdef Py_ssize_t growth = has_before + has_after - (under.last + 1 - under.first), index
    if growth > 0:
        for index in range(count - 1, under.last, -1):
            beams[index + 1] = beams[index]
    elif growth < 0:
        for index in range(under.last + 1, count):
            beams[index + growth] = beams[index]
    if has_before:
        beams[under.first] = before
    if has_after:
        beams[under.first + has_before] = after
    return count + growth
