"""Movement from cell to cell between walls. Cells are numbered row by row.

Each cell has a byte of exits, with a bit for each of eight ways: E, S, SE, SW, and then their
opposites. A way off the map is never open, so the search needs no border.
"""

from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t
from libc.stdlib cimport llabs

from native.segments cimport UNIT, Point, Segment, Span, columns_crossed, rows_crossed, touch


cdef enum:
    EAST, SOUTH, SOUTH_EAST, SOUTH_WEST, OPPOSITE

cdef enum:
    WAYS = 8
    UNREACHED = -1
    QUEUES = 256  # more than a step can cost
    STRAIGHT_LENGTH = 5  # to the diagonal's, about as 1 to √2
    DIAGONAL_LENGTH = 7
    LENGTH_SHIFT = 40  # a route's length counts for more than all of its straying


cdef struct Search:
    int64_t columns
    int64_t start
    int64_t goal  # or UNREACHED, to measure the distance to every cell
    int64_t limit


cdef inline int64_t rows_down(int way) noexcept nogil:
    return 0 if way % OPPOSITE == EAST else 1 if way < OPPOSITE else -1


cdef inline int64_t columns_right(int way) noexcept nogil:
    cdef int axis = way % OPPOSITE
    cdef int64_t forward = 0 if axis == SOUTH else -1 if axis == SOUTH_WEST else 1
    return forward if way < OPPOSITE else -forward


cdef inline int find_exits(const Segment[::1] walls, uint8_t[:, ::1] exits) except -1 nogil:
    cdef Py_ssize_t rows = exits.shape[0], columns = exits.shape[1], index, row, column
    cdef Span down, across
    exits[:, :] = 0xFF
    for row in range(rows):
        close_edge(exits, row, 0)
        close_edge(exits, row, columns - 1)
    for column in range(columns):
        close_edge(exits, 0, column)
        close_edge(exits, rows - 1, column)
    # The squares here have cells' centres for corners. Every step is a side or a diagonal of one.
    for index in range(walls.shape[0]):
        down = rows_crossed(walls[index], UNIT // 2, UNIT, rows)
        for row in range(down.first, down.last + 1):
            across = columns_crossed(walls[index], UNIT // 2, UNIT, row, columns)
            for column in range(max(across.first - 1, 0), min(across.last + 2, columns)):
                bar_steps(walls[index], exits, row, column)
                if row == down.first > 0:  # the wall may end on the centres of this row
                    bar_steps(walls[index], exits, row - 1, column)
    return 0


cdef inline int close_edge(uint8_t[:, ::1] exits, int64_t row, int64_t column) except -1 nogil:
    cdef int way
    for way in range(WAYS):
        if not (
            0 <= row + rows_down(way) < exits.shape[0]
            and 0 <= column + columns_right(way) < exits.shape[1]
        ):
            exits[row, column] &= ~(1 << way)
    return 0


cdef inline int bar_steps(
    Segment wall, uint8_t[:, ::1] exits, int64_t row, int64_t column
) except -1 nogil:
    """Closes, from both ends, those of a cell's steps east and south that touch a wall."""
    cdef Point centre = Point(column * UNIT + UNIT // 2, row * UNIT + UNIT // 2), there
    cdef int way
    for way in range(OPPOSITE):
        there = Point(centre.x + columns_right(way) * UNIT, centre.y + rows_down(way) * UNIT)
        if exits[row, column] & 1 << way and touch(Segment(centre, there), wall):
            exits[row, column] &= ~(1 << way)
            exits[row + rows_down(way), column + columns_right(way)] &= ~(1 << way + OPPOSITE)
    return 0


cdef inline int spread(
    Search search,
    const uint8_t[::1] exits,
    const uint8_t[::1] cost,
    int32_t[::1] distance,
    int32_t[::1] next_queued,
    int32_t[::1] parent,
    int64_t[::1] crookedness,
) except -1 nogil:
    """Dijkstra's search, into distances that are all UNREACHED.

    The cost is for entering a cell, so the first distance found is final. With a goal, each cell's
    `parent` is on the shortest of its cheapest routes, and of those on the one that strays least
    from the line between start and goal. Without one, the last two arrays are left alone.
    """
    cdef int32_t[QUEUES] queues
    cdef int64_t[WAYS] offsets, sideways
    cdef int64_t cell, there, total, score, now = 0, waiting = 1
    cdef bint routing = search.goal != UNREACHED, diagonal
    cdef uint8_t toll
    cdef int way
    for cell in range(QUEUES):
        queues[cell] = UNREACHED
    for way in range(WAYS):
        sideways[way] = columns_right(way)
        offsets[way] = rows_down(way) * search.columns + sideways[way]
    queues[0], next_queued[search.start], distance[search.start] = search.start, UNREACHED, 0
    if routing:
        crookedness[search.start] = 0

    while waiting:
        cell = queues[now % QUEUES]
        if cell == UNREACHED:
            now += 1
            continue
        if cell == search.goal:
            break
        queues[now % QUEUES] = next_queued[cell]
        waiting -= 1
        if routing:
            crookedness[cell] += straying(search, cell)
        for way in range(WAYS):
            if not exits[cell] & 1 << way:
                continue
            there = cell + offsets[way]
            toll = cost[there]
            total = now + toll
            if distance[there] != UNREACHED and not (routing and distance[there] == total):
                continue
            if toll == 0 or total > search.limit:
                continue
            diagonal = way % OPPOSITE >= SOUTH_EAST
            if diagonal and cost[cell + sideways[way]] == 0 and cost[there - sideways[way]] == 0:
                continue
            if distance[there] == UNREACHED:
                distance[there] = total
                next_queued[there] = queues[total % QUEUES]
                queues[total % QUEUES] = there
                waiting += 1
                if routing:
                    crookedness[there] = INT64_MAX
            if routing:
                score = DIAGONAL_LENGTH if diagonal else STRAIGHT_LENGTH
                score = crookedness[cell] + (score << LENGTH_SHIFT)
                if score < crookedness[there]:
                    crookedness[there], parent[there] = score, cell
    return 0


cdef inline int64_t straying(Search search, int64_t cell) noexcept nogil:
    """A cell's distance from the line between start and goal, times that line's length."""
    cdef int64_t row = search.start // search.columns, column = search.start % search.columns
    return llabs(
        (cell // search.columns - row) * (search.goal % search.columns - column)
        - (cell % search.columns - column) * (search.goal // search.columns - row)
    )
