"""Jump point search (Harabor and Grastien), for diagonal grids whose open cells all cost the same.

Among equal routes it follows only those that take their diagonal steps first. Such a route turns
only just past the end of a wall, so only those cells are queued, and the cells between them are
scanned a word at a time.

`lanes` holds one bit for each cell, set if the cell is open, four times over: in the order met
going right, going down, going up and going left. So one scan serves all four directions.
Scores are those of scores.pxd, for cells that cost 1.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset

from native.eight_way cimport BAND_BITS, EIGHT_WAY_RING, can_step
from native.scores cimport DIAGONAL, NO_LIMIT, SPARE_ENTRIES, STRAIGHT, octile


cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int native_lowest_bit(uint64_t word) {
        unsigned long place;
        if (_BitScanForward(&place, (unsigned long)word)) return (int)place;
        _BitScanForward(&place, (unsigned long)(word >> 32));
        return (int)place + 32;
    }
    #else
    #define native_lowest_bit(word) __builtin_ctzll(word)
    #endif
    """
    int lowest_bit "native_lowest_bit" (uint64_t word) noexcept nogil


cdef enum:
    # A run that is cut short queues the cell where it stopped. Short runs keep a search of open
    # ground from sweeping all of it, and keep scores within the ring.
    LONGEST_DIAGONAL = 16


cdef struct Search:
    int rows  # border included, like every row and column in this file
    int stride
    int goal_row
    int goal_column
    int entries
    int expanding  # the cell that newly queued cells come from
    int32_t* ring


cdef inline Py_ssize_t lane_words(Py_ssize_t cells) noexcept nogil:
    return 4 * cells // 64 + 2


cdef inline int lane_place(
    int rows, int stride, int row, int column, int down, int right
) noexcept nogil:
    """The bit for a cell, in the lane for one straight direction."""
    cdef int size = rows * stride
    cdef int place = row * stride + column if right else size + column * rows + row
    return place if down + right > 0 else 4 * size - 1 - place


cdef inline int flip_lanes(
    uint64_t[::1] lanes, int rows, int stride, int row, int column
) except -1 nogil:
    """Records that a wall has opened, or an open cell has closed."""
    cdef int[4] places = [
        lane_place(rows, stride, row, column, 0, 1),
        lane_place(rows, stride, row, column, 0, -1),
        lane_place(rows, stride, row, column, 1, 0),
        lane_place(rows, stride, row, column, -1, 0),
    ]
    cdef int place
    for place in places:
        lanes[place >> 6] ^= <uint64_t>1 << (place & 63)
    return 0


cdef inline int64_t window(const uint64_t[::1] lanes, int place) except -1 nogil:
    """The 63 bits from `place` on."""
    cdef uint64_t low = lanes[place >> 6] >> (place & 63)
    cdef uint64_t high = lanes[(place >> 6) + 1] << 1 << (63 - (place & 63))
    return (low | high) << 1 >> 1


cdef inline int scan(
    const uint64_t[::1] lanes, Search* search, int row, int column, int down, int right
) except -1 nogil:
    """The steps to the next cell worth queuing in a straight line, or 0 if a wall comes first."""
    cdef int place = lane_place(search.rows, search.stride, row, column, down, right)
    cdef int across = search.stride if right else search.rows
    cdef uint64_t ahead = window(lanes, place)
    cdef uint64_t one_side = window(lanes, place - across)
    cdef uint64_t other_side = window(lanes, place + across)
    cdef uint64_t past_a_wall = one_side & ~(one_side << 1) | other_side & ~(other_side << 1)
    cdef int steps = lowest_bit((~ahead | past_a_wall | <uint64_t>1 << 62) >> 1) + 1
    cdef int to_goal = (
        lane_place(search.rows, search.stride, search.goal_row, search.goal_column, down, right)
        - place
    )
    if <unsigned int>(to_goal - 1) < <unsigned int>steps:
        return to_goal
    return steps * <int>(ahead >> steps & 1)


cdef inline int land(
    int64_t[::1] best,
    int32_t[::1] came_from,
    int32_t[::1] queued,
    int32_t[::1] below,
    Search* search,
    int row,
    int column,
    int64_t spent,
) except -1 nogil:
    """Queues the cell where a jump ends, if this is the best way to it yet."""
    cdef int cell = row * search.stride + column
    cdef int64_t score = spent + octile(row - search.goal_row, column - search.goal_column)
    cdef int32_t* bucket = &search.ring[(score >> BAND_BITS) & (EIGHT_WAY_RING - 1)]
    if score < best[cell]:
        best[cell] = score
        came_from[cell] = search.expanding
        queued[search.entries] = cell
        below[search.entries] = bucket[0]
        bucket[0] = search.entries
        search.entries += 1
    return 0


cdef inline int jump_straight(
    const uint64_t[::1] lanes,
    int64_t[::1] best,
    int32_t[::1] came_from,
    int32_t[::1] queued,
    int32_t[::1] below,
    Search* search,
    int row,
    int column,
    int down,
    int right,
    int64_t spent,
) except -1 nogil:
    cdef int steps = scan(lanes, search, row, column, down, right)
    if steps:
        land(
            best, came_from, queued, below, search,
            row + steps * down, column + steps * right, spent + steps * STRAIGHT,
        )
    return 0


cdef inline int jump_diagonally(
    const uint8_t[::1] cost,
    const uint64_t[::1] lanes,
    int64_t[::1] best,
    int32_t[::1] came_from,
    int32_t[::1] queued,
    int32_t[::1] below,
    Search* search,
    int row,
    int column,
    int down,
    int right,
    int64_t spent,
) except -1 nogil:
    """Runs along a diagonal, and jumps both straight ways from each cell on it."""
    cdef int steps = 0
    while can_step(cost, search.stride, row * search.stride + column, down, right):
        row += down
        column += right
        spent += DIAGONAL
        steps += 1
        if steps == LONGEST_DIAGONAL or (row == search.goal_row and column == search.goal_column):
            return land(best, came_from, queued, below, search, row, column, spent)
        jump_straight(lanes, best, came_from, queued, below, search, row, column, down, 0, spent)
        jump_straight(lanes, best, came_from, queued, below, search, row, column, 0, right, spent)
    return 0


cdef inline int sign(int number) noexcept nogil:
    return (number > 0) - (number < 0)


cdef inline int expand(
    const uint8_t[::1] cost,
    const uint64_t[::1] lanes,
    int64_t[::1] best,
    int32_t[::1] came_from,
    int32_t[::1] queued,
    int32_t[::1] below,
    Search* search,
    int cell,
) except -1 nogil:
    """Jumps from a cell in each direction that a route through it may take."""
    cdef int stride = search.stride
    cdef int row = cell // stride, column = cell % stride
    cdef int64_t spent = best[cell] - octile(row - search.goal_row, column - search.goal_column)
    cdef int down = row - came_from[cell] // stride
    cdef int right = column - came_from[cell] % stride
    # A jump's straight part comes last, and is along its longer side.
    down, right = sign(down) * (abs(down) >= abs(right)), sign(right) * (abs(right) >= abs(down))
    cdef int behind = cell - down * stride - right
    cdef bint go_up, go_down, go_left, go_right
    if down and right:
        go_up, go_down, go_left, go_right = down < 0, down > 0, right < 0, right > 0
    elif right:
        go_left, go_right = right < 0, right > 0
        go_up, go_down = not cost[behind - stride], not cost[behind + stride]
    elif down:
        go_up, go_down = down < 0, down > 0
        go_left, go_right = not cost[behind - 1], not cost[behind + 1]
    else:
        go_up = go_down = go_left = go_right = True
    search.expanding = cell
    if go_up:
        jump_straight(lanes, best, came_from, queued, below, search, row, column, -1, 0, spent)
    if go_down:
        jump_straight(lanes, best, came_from, queued, below, search, row, column, 1, 0, spent)
    if go_left:
        jump_straight(lanes, best, came_from, queued, below, search, row, column, 0, -1, spent)
    if go_right:
        jump_straight(lanes, best, came_from, queued, below, search, row, column, 0, 1, spent)
    if go_up and go_left:
        jump_diagonally(
            cost, lanes, best, came_from, queued, below, search, row, column, -1, -1, spent
        )
    if go_up and go_right:
        jump_diagonally(
            cost, lanes, best, came_from, queued, below, search, row, column, -1, 1, spent
        )
    if go_down and go_left:
        jump_diagonally(
            cost, lanes, best, came_from, queued, below, search, row, column, 1, -1, spent
        )
    if go_down and go_right:
        jump_diagonally(
            cost, lanes, best, came_from, queued, below, search, row, column, 1, 1, spent
        )
    return 0


cdef inline int seek_jump_points(
    const uint8_t[::1] cost,
    int stride,
    const uint64_t[::1] lanes,
    int64_t[::1] best,
    int32_t[::1] came_from,
    int32_t[::1] queued,
    int32_t[::1] below,
    int start,
    int goal,
) except -1 nogil:
    """Gives the number of entries used. The queue works as in `search_eight_ways`."""
    cdef int32_t[EIGHT_WAY_RING] ring
    cdef Search search = Search(
        cost.shape[0] // stride, stride, goal // stride, goal % stride, 1, start, &ring[0]
    )
    cdef int taken = 1, entry, cell
    memset(ring, 0, sizeof(ring))
    land(best, came_from, queued, below, &search, start // stride, start % stride, -NO_LIMIT)
    cdef int64_t band = best[start] >> BAND_BITS
    while taken < search.entries and band <= best[goal] >> BAND_BITS:
        entry = ring[band & (EIGHT_WAY_RING - 1)]
        if not entry:
            band += 1
            continue
        ring[band & (EIGHT_WAY_RING - 1)] = below[entry]
        taken += 1
        cell = queued[entry]
        if search.entries + SPARE_ENTRIES > queued.shape[0]:
            break
        if best[cell] >> BAND_BITS == band and best[cell] < best[goal]:
            expand(cost, lanes, best, came_from, queued, below, &search, cell)
    return search.entries


cdef inline int retrace_jumps(
    int stride, const int32_t[::1] came_from, int start, int goal, int32_t[::1] trail
) except -1 nogil:
    """Lists every cell of the route found, from the goal back, and gives its length."""
    cdef int cell = goal, length = 1, down, right, step, straight, diagonal
    trail[0] = goal
    while cell != start:
        down = came_from[cell] // stride - cell // stride
        right = came_from[cell] % stride - cell % stride
        straight = sign(down) * stride if abs(down) > abs(right) else sign(right)
        diagonal = sign(down) * stride + sign(right)
        for step in range(max(abs(down), abs(right))):
            cell += straight if step < abs(abs(down) - abs(right)) else diagonal
            trail[length] = cell
            length += 1
    return length
