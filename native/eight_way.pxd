"""Searches that step in eight directions. scores.pxd describes the scores and the queue."""

from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.string cimport memset

from native.scores cimport DIAGONAL, SPARE_ENTRIES, STRAIGHT, Starts, octile, queue_starts


cdef enum:
    # A bucket holds a band of 2**24 scores, under a fifth of a step. A step raises a score by at
    # most 2 × 255 × DIAGONAL, which is 4008 buckets.
    BAND_BITS = 24
    EIGHT_WAY_RING = 4096


cdef inline bint can_step(
    const uint8_t[::1] cost, int stride, int cell, int down, int right
) except -1 nogil:
    """Whether a step from an open cell ends on an open cell, and cuts no corner."""
    return (
        (cost[cell + down * stride + right] != 0)
        & (cost[cell + down * stride] != 0)
        & (cost[cell + right] != 0)
    )


cdef inline int search_eight_ways(
    const uint8_t[::1] cost,
    int stride,
    int64_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    Starts starts,
    int goal,
    int cheapest,
    int64_t origin,
) except -1 nogil:
    """A*; or, with NO_GOAL and a `cheapest` of 0, Dijkstra's search.

    A bucket is not sorted. A cell that improves is queued again, and the search empties the
    goal's bucket before it ends, so the goal's score is exact all the same.
    """
    cdef int32_t[EIGHT_WAY_RING] ring
    cdef int64_t band = origin >> BAND_BITS, spent, score
    cdef int entries = queue_starts(cost, best, queued, below, starts, origin)
    cdef int taken = 1, entry, cell, neighbour, row, column, down, right
    cdef int32_t* bucket
    memset(ring, 0, sizeof(ring))
    ring[band & (EIGHT_WAY_RING - 1)] = entries - 1
    while taken < entries and band <= best[goal] >> BAND_BITS:
        entry = ring[band & (EIGHT_WAY_RING - 1)]
        if not entry:
            band += 1
            continue
        ring[band & (EIGHT_WAY_RING - 1)] = below[entry]
        taken += 1
        cell = queued[entry]
        if best[cell] >> BAND_BITS != band or best[cell] >= best[goal]:
            continue
        if entries + SPARE_ENTRIES > queued.shape[0]:
            break
        row = cell // stride - goal // stride
        column = cell % stride - goal % stride
        spent = best[cell] - cheapest * octile(row, column)
        for down in range(-1, 2):
            for right in range(-1, 2):
                neighbour = cell + down * stride + right
                score = spent + cost[neighbour] * (DIAGONAL if down and right else STRAIGHT)
                score += cheapest * octile(row + down, column + right)
                if score < best[neighbour] and can_step(cost, stride, cell, down, right):
                    best[neighbour] = score
                    bucket = &ring[(score >> BAND_BITS) & (EIGHT_WAY_RING - 1)]
                    queued[entries] = neighbour
                    below[entries] = bucket[0]
                    bucket[0] = entries
                    entries += 1
    return entries


cdef inline int cell_before(
    const uint8_t[::1] cost, int stride, const int64_t[::1] best, int cell, int goal, int cheapest
) except -1 nogil:
    """The neighbour whose score explains this cell's."""
    cdef int row = cell // stride - goal // stride
    cdef int column = cell % stride - goal % stride
    cdef int64_t spent = best[cell] - cheapest * octile(row, column), score
    cdef int down, right, neighbour
    for down in range(-1, 2):
        for right in range(-1, 2):
            neighbour = cell + down * stride + right
            score = spent - cost[cell] * (DIAGONAL if down and right else STRAIGHT)
            score += cheapest * octile(row + down, column + right)
            if score == best[neighbour] and can_step(cost, stride, cell, down, right):
                return neighbour
    raise AssertionError("a scored cell has no cell before it")


cdef inline int retrace_eight_ways(
    const uint8_t[::1] cost,
    int stride,
    const int64_t[::1] best,
    int start,
    int goal,
    int cheapest,
    int32_t[::1] trail,
) except -1 nogil:
    """Lists the route that `search_eight_ways` found, from the goal back, and gives its length."""
    cdef int length = 1
    trail[0] = goal
    while trail[length - 1] != start:
        trail[length] = cell_before(cost, stride, best, trail[length - 1], goal, cheapest)
        length += 1
    return length
