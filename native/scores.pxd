"""What every search of a grid has in common.

The grid is flat and has a border of walls, so a cell is one index, its neighbours are at ±1 and
±stride, and no search tests for an edge.

A search gives each cell that it touches a score in `best`: an origin, plus the cost so far, plus
(when there is a goal) an estimate of the rest. The origin is negative, and 0 means untouched. So
"not yet touched" and "cheaper than before" are one comparison, and with an origin of
-(limit + 1) that same comparison enforces the limit.

The queue is a ring of buckets, one for each score or narrow band of scores. A bucket is a stack,
linked through numbered entries: entry n holds the cell `queued[n]`, and lies on `below[n]`. Ties
thus go to the newest entry, which is usually nearest the goal. Entry 0 is the bottom of every
stack. Entries are never reused in a search, so `queued` also lists the scores to wipe after it.
A search returns the number of entries that it used, entry 0 included.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t


cdef extern from *:
    """
    #define NATIVE_STRAIGHT INT64_C(93222358)
    #define NATIVE_DIAGONAL INT64_C(131836323)
    #define NATIVE_NO_LIMIT (INT64_C(1) << 62)
    #ifdef __GNUC__
    #define NATIVE_PREFETCH(address) __builtin_prefetch(address, 1)
    #else
    #define NATIVE_PREFETCH(address) ((void)0)
    #endif
    """
    # Asks for a line of memory that will soon be written. It changes no result.
    void prefetch "NATIVE_PREFETCH" (const void* address) noexcept nogil
    # The lengths of the two steps on a diagonal grid. Their ratio is √2 to 16 digits, and sums of
    # integers are exact: equal routes tie, and every machine finds the same one.
    const int64_t STRAIGHT "NATIVE_STRAIGHT"
    const int64_t DIAGONAL "NATIVE_DIAGONAL"
    # More than 255 × DIAGONAL × MOST_CELLS, which no route can cost.
    const int64_t NO_LIMIT "NATIVE_NO_LIMIT"


cdef enum:
    MOST_CELLS = 1 << 27  # border included
    NO_GOAL = 0  # a corner of the border
    # More than expanding one cell can queue. A diagonal search gives up with fewer entries left.
    SPARE_ENTRIES = 256


cdef struct Starts:
    const int* cells
    Py_ssize_t count


cdef inline int queue_starts(
    const uint8_t[::1] cost,
    int64_t[::1] best,
    int32_t[::1] queued,
    int32_t[::1] below,
    Starts starts,
    int64_t origin,
) except -1 nogil:
    """Stacks each open start once. Gives the entry count: the last entry is the stack's top."""
    cdef int entries = 1, cell
    cdef Py_ssize_t index
    for index in range(starts.count):
        cell = starts.cells[index]
        if cost[cell] and not best[cell]:
            best[cell] = origin
            queued[entries] = cell
            below[entries] = entries - 1
            entries += 1
    return entries


cdef inline int64_t octile(int64_t rows, int64_t columns) noexcept nogil:
    """The length of the shortest diagonal route across open ground."""
    rows = max(rows, -rows)
    columns = max(columns, -columns)
    return STRAIGHT * max(rows, columns) + (DIAGONAL - STRAIGHT) * min(rows, columns)
