"""Exact tests on points and segments, in grid points. Coordinates are within ±2^28."""

from libc.stdint cimport int64_t


cdef enum:
    UNIT = 256  # as in points.py


cdef struct Point:
    int64_t x
    int64_t y


cdef struct Segment:
    Point top  # its y is no greater than the bottom's
    Point bottom


cdef struct Span:
    int64_t first
    int64_t last  # included; less than `first` when the span is empty


cdef inline int64_t floor_divide(int64_t number, int64_t positive) noexcept nogil:
    return number // positive - (number % positive < 0)


cdef inline int64_t ceiling_divide(int64_t number, int64_t positive) noexcept nogil:
    return number // positive + (number % positive > 0)


cdef inline int64_t cross(Point a, Point b) noexcept nogil:
    return a.x * b.y - b.x * a.y


cdef inline Segment joining(Point a, Point b) noexcept nogil:
    return Segment(a, b) if a.y <= b.y else Segment(b, a)


cdef inline int side(Segment line, Point point) noexcept nogil:
    """-1 or 1 for the two sides of the endless line, and 0 on it."""
    cdef int64_t area = (
        (line.bottom.x - line.top.x) * (point.y - line.top.y)
        - (line.bottom.y - line.top.y) * (point.x - line.top.x)
    )
    return (area > 0) - (area < 0)


cdef inline bint touch(Segment a, Segment b) noexcept nogil:
    """Whether two segments have a point in common, their ends included."""
    return (
        a.top.y <= b.bottom.y
        and b.top.y <= a.bottom.y
        and min(a.top.x, a.bottom.x) <= max(b.top.x, b.bottom.x)
        and min(b.top.x, b.bottom.x) <= max(a.top.x, a.bottom.x)
        and side(a, b.top) * side(a, b.bottom) <= 0
        and side(b, a.top) * side(b, a.bottom) <= 0
    )


cdef inline bint holds(Segment segment, Point point) noexcept nogil:
    return touch(segment, Segment(point, point))


cdef inline Span rows_crossed(
    Segment segment, int64_t origin, int64_t size, int64_t rows
) noexcept nogil:
    """The rows that a segment enters, of a grid of squares that starts at (origin, origin)."""
    return Span(
        max(floor_divide(segment.top.y - origin, size), 0),
        min(floor_divide(segment.bottom.y - origin, size), rows - 1),
    )


cdef inline Span columns_crossed(
    Segment segment, int64_t origin, int64_t size, int64_t row, int64_t columns
) noexcept nogil:
    """The squares that it enters in one of those rows, and perhaps one that it only touches."""
    cdef int64_t upper = origin + row * size, lower = upper + size
    cdef int64_t entry = segment.top.x if segment.top.y >= upper else x_at(segment, upper)
    cdef int64_t exit = segment.bottom.x if segment.bottom.y <= lower else x_at(segment, lower)
    return Span(
        max(floor_divide(min(entry, exit) - origin, size), 0),
        min(floor_divide(max(entry, exit) - origin, size), columns - 1),
    )


cdef inline int64_t x_at(Segment segment, int64_t y) noexcept nogil:
    """Rounded down. The segment is not level."""
    return segment.top.x + floor_divide(
        (segment.bottom.x - segment.top.x) * (y - segment.top.y), segment.bottom.y - segment.top.y
    )
