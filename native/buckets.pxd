"""An index of walls by the squares that they enter, and the line of sight that it speeds up.

The walls of square n are `members[starts[n]:starts[n + 1]]`.
"""

from libc.stdint cimport int32_t, int64_t

from native.segments cimport (
    UNIT, Point, Segment, Span, columns_crossed, holds, joining, rows_crossed, touch,
)


cdef enum:
    BUCKET = 8 * UNIT


cdef inline int64_t count_members(
    const Segment[::1] walls, int32_t[::1] starts, int64_t down, int64_t across
) except -1 nogil:
    """Turns zeros into where each square's members end. Returns how many there are in all."""
    cdef Py_ssize_t index, row, column
    cdef Span rows, columns
    for index in range(walls.shape[0]):
        rows = rows_crossed(walls[index], 0, BUCKET, down)
        for row in range(rows.first, rows.last + 1):
            columns = columns_crossed(walls[index], 0, BUCKET, row, across)
            for column in range(columns.first, columns.last + 1):
                starts[row * across + column] += 1
    for index in range(down * across):
        starts[index + 1] += starts[index]
    return starts[down * across]


cdef inline int file_members(
    const Segment[::1] walls,
    int32_t[::1] starts,
    int32_t[::1] members,
    int64_t down,
    int64_t across,
) except -1 nogil:
    """Fills each square from its end, which leaves `starts` at its start."""
    cdef Py_ssize_t index, row, column
    cdef Span rows, columns
    for index in range(walls.shape[0]):
        rows = rows_crossed(walls[index], 0, BUCKET, down)
        for row in range(rows.first, rows.last + 1):
            columns = columns_crossed(walls[index], 0, BUCKET, row, across)
            for column in range(columns.first, columns.last + 1):
                starts[row * across + column] -= 1
                members[starts[row * across + column]] = index
    return 0


cdef inline int is_in_sight(
    const Segment[::1] walls,
    const int32_t[::1] starts,
    const int32_t[::1] members,
    int64_t down,
    int64_t across,
    Point eye,
    Point target,
) except -1 nogil:
    cdef Segment line = joining(eye, target), wall
    cdef Span rows = rows_crossed(line, 0, BUCKET, down), columns
    cdef Py_ssize_t row, place
    for row in range(rows.first, rows.last + 1):
        columns = columns_crossed(line, 0, BUCKET, row, across)
        for place in range(
            starts[row * across + columns.first], starts[row * across + columns.last + 1]
        ):
            wall = walls[members[place]]
            if touch(line, wall) and not holds(wall, eye):
                return False
    return True
