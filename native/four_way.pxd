"""Searches that step in four directions. scores.pxd describes the scores and the queue."""

from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.string cimport memset

from native.scores cimport NO_LIMIT, Starts, queue_starts


cdef enum:
    # A step raises a score by at most 255 of cost and 255 of estimate.
    FOUR_WAY_RING = 512


cdef inline int offer(
    int cell,
    int64_t score,
    const uint8_t[::1] cost,
    int64_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    int32_t* ring,
    int entries,
) except -1 nogil:
    """Queues the cell at `score` plus its cost, if that is its best yet. Gives the entry count.

    No processor can predict the answer, so there is no branch: the entry is always written, and
    counted only if it is wanted.
    """
    cdef int64_t toll = cost[cell]
    cdef int64_t known = best[cell]
    score += toll
    cdef int64_t wanted = -<int64_t>((toll != 0) & (score < known))
    cdef int32_t* bucket = &ring[score & (FOUR_WAY_RING - 1)]
    cdef int32_t top = bucket[0]
    best[cell] = known ^ ((known ^ score) & wanted)
    queued[entries] = cell
    below[entries] = top
    bucket[0] = top ^ ((top ^ entries) & <int32_t>wanted)
    return entries - <int>wanted


cdef inline int flood_four_ways(
    const uint8_t[::1] cost,
    int stride,
    int64_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    Starts starts,
    int64_t origin,
) except -1 nogil:
    """Dijkstra's search. A cell costs the same from every side, so its first score is final."""
    cdef int32_t[FOUR_WAY_RING] ring
    cdef int64_t score = origin
    cdef int entries = queue_starts(cost, best, queued, below, starts, origin)
    cdef int taken = 1, entry = entries - 1, cell
    memset(ring, 0, sizeof(ring))
    while True:
        while entry:
            cell = queued[entry]
            entry = below[entry]
            taken += 1
            entries = offer(cell - stride, score, cost, best, queued, below, ring, entries)
            entries = offer(cell - 1, score, cost, best, queued, below, ring, entries)
            entries = offer(cell + 1, score, cost, best, queued, below, ring, entries)
            entries = offer(cell + stride, score, cost, best, queued, below, ring, entries)
        if taken == entries:
            return entries
        while not entry:
            score += 1
            entry = ring[score & (FOUR_WAY_RING - 1)]
        ring[score & (FOUR_WAY_RING - 1)] = 0


cdef inline int seek_four_ways(
    const uint8_t[::1] cost,
    int stride,
    int64_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    int start,
    int goal,
    int cheapest,
) except -1 nogil:
    """A*, which estimates `cheapest` for each step left.

    A cell is queued at most twice: once from a neighbour nearer the goal, and once from one
    farther away.
    """
    cdef int32_t[FOUR_WAY_RING] ring
    cdef int goal_column = goal % stride
    cdef int goal_row_begins = goal - goal_column
    cdef int goal_row_ends = goal_row_begins + stride
    cdef int64_t score = -NO_LIMIT, nearer, farther
    cdef int entries = 2, taken = 1, entry, cell, column
    memset(ring, 0, sizeof(ring))
    best[start] = score
    queued[1] = start
    below[1] = 0
    ring[score & (FOUR_WAY_RING - 1)] = 1
    while taken < entries:
        entry = ring[score & (FOUR_WAY_RING - 1)]
        if not entry:
            score += 1
            continue
        ring[score & (FOUR_WAY_RING - 1)] = below[entry]
        taken += 1
        cell = queued[entry]
        if cell == goal:
            break
        if best[cell] != score:
            continue
        column = cell % stride
        nearer = score - cheapest
        farther = score + cheapest
        entries = offer(
            cell - stride, nearer if cell >= goal_row_ends else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer(
            cell + stride, nearer if cell < goal_row_begins else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer(
            cell - 1, nearer if column > goal_column else farther,
            cost, best, queued, below, ring, entries,
        )
        entries = offer(
            cell + 1, nearer if column < goal_column else farther,
            cost, best, queued, below, ring, entries,
        )
    return entries


cdef inline int retrace_four_ways(
    const uint8_t[::1] cost,
    int stride,
    const int64_t[::1] best,
    int start,
    int goal,
    int cheapest,
    int32_t[::1] trail,
) except -1 nogil:
    """Lists the route that `seek_four_ways` found, from the goal back, and gives its length.

    The cell before each is the neighbour whose score explains its own, so no parents are kept.
    """
    cdef int cell = goal, length = 1
    cdef int down = 0, right = 0  # from the goal
    cdef int64_t nearer, farther
    trail[0] = goal
    while cell != start:
        nearer = best[cell] - cost[cell] - cheapest
        farther = nearer + 2 * cheapest
        if best[cell - stride] == (nearer if down > 0 else farther):
            cell -= stride
            down -= 1
        elif best[cell + stride] == (nearer if down < 0 else farther):
            cell += stride
            down += 1
        elif best[cell - 1] == (nearer if right > 0 else farther):
            cell -= 1
            right -= 1
        else:
            cell += 1
            right += 1
        trail[length] = cell
        length += 1
    return length
