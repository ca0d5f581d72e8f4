"""The A* of four_way.pxd on the layout of strips.pxd, for a map too large for the cache.

It finds the same route. Its scores have 32 bits, and an index costs a little more to work out.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.string cimport memset

from native.four_way cimport FOUR_WAY_RING
from native.strips cimport STRIP, in_strips, left_of, right_of, strip_length


cdef enum:
    FEWEST_CELLS = 1 << 17  # A smaller map is quicker to search in rows.
    STRIP_ORIGIN = -0x7FFF0000


cdef inline int offer_in_strips(
    int cell,
    int32_t score,
    const uint8_t[::1] cost,
    int32_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    int32_t* ring,
    int entries,
) except -1 nogil:
    cdef int32_t toll = cost[cell], known = best[cell]
    score += toll
    cdef int32_t wanted = -<int32_t>((toll != 0) & (score < known))
    cdef int32_t* bucket = &ring[score & (FOUR_WAY_RING - 1)]
    cdef int32_t top = bucket[0]
    best[cell] = known ^ ((known ^ score) & wanted)
    queued[entries] = cell
    below[entries] = top
    bucket[0] = top ^ ((top ^ entries) & wanted)
    return entries - wanted


cdef inline int seek_in_strips(
    const uint8_t[::1] cost,
    int lines,
    int stride,
    int32_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    int start,
    int goal,
    int cheapest,
) except -1 nogil:
    """`start` and `goal` are indices in rows. `cost`, `best` and what is queued are in strips."""
    cdef int32_t[FOUR_WAY_RING] ring
    cdef unsigned length = strip_length(lines)
    cdef int goal_row = goal // stride, goal_column = goal % stride
    cdef int target = in_strips(goal, stride, length)
    cdef int32_t score = STRIP_ORIGIN, nearer, farther
    cdef int entries = 2, taken = 1, entry, cell, row, column
    memset(ring, 0, sizeof(ring))
    queued[1] = in_strips(start, stride, length)
    below[1] = 0
    best[queued[1]] = score
    ring[score & (FOUR_WAY_RING - 1)] = 1
    while taken < entries:
        entry = ring[score & (FOUR_WAY_RING - 1)]
        if not entry:
            score += 1
            continue
        ring[score & (FOUR_WAY_RING - 1)] = below[entry]
        taken += 1
        cell = queued[entry]
        if cell == target:
            break
        if best[cell] != score:
            continue
        row = <unsigned>cell % length // STRIP
        column = <unsigned>cell // length * STRIP + (cell & (STRIP - 1))
        nearer = score - cheapest
        farther = score + cheapest
        entries = offer_in_strips(
            cell - STRIP, nearer if row > goal_row else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer_in_strips(
            cell + STRIP, nearer if row < goal_row else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer_in_strips(
            left_of(cell, length), nearer if column > goal_column else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer_in_strips(
            right_of(cell, length), nearer if column < goal_column else farther,
            cost, best, queued, below, ring, entries,
        )
    return entries


cdef inline int retrace_in_strips(
    const uint8_t[::1] cost,
    int lines,
    int stride,
    const int32_t[::1] best,
    int start,
    int goal,
    int cheapest,
    int32_t[::1] trail,
) except -1 nogil:
    """As `retrace_four_ways`. The trail's indices are in rows."""
    cdef int length = strip_length(lines), cell = in_strips(goal, stride, length), steps = 0
    cdef int down = 0, right = 0  # from the goal
    cdef int64_t nearer, farther
    trail[0] = goal
    while trail[steps] != start:
        nearer = <int64_t>best[cell] - cost[cell] - cheapest
        farther = nearer + 2 * cheapest
        if best[cell - STRIP] == (nearer if down > 0 else farther):
            cell -= STRIP
            down -= 1
        elif best[cell + STRIP] == (nearer if down < 0 else farther):
            cell += STRIP
            down += 1
        elif best[left_of(cell, length)] == (nearer if right > 0 else farther):
            cell = left_of(cell, length)
            right -= 1
        else:
            cell = right_of(cell, length)
            right += 1
        steps += 1
        trail[steps] = goal + down * stride + right
    return steps + 1
