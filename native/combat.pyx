"""Resolves a batch of attacks."""

cimport numpy as cnp
from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t

from native.arguments cimport narrowed, read_array, read_integer
from native.arrays cimport empty, overrun_is_caught

cnp.import_array()


def bounds_are_checked():
    """Whether this module was built with bounds checks."""
    return overrun_is_caught()


def resolve_attacks(hp, targets, damage, blocked):
    """Applies attacks in order. Gives two new int32 arrays: `hp` after them, and what each dealt.

    Attack i takes `damage[i] - blocked[i]` from unit `targets[i]`: never less than nothing, and
    never more than the unit has left. Each argument is an integer array or a list of integers, and
    is left as it was. No `hp` may be negative.

    >>> hp_after, dealt = resolve_attacks([10, 4], [1, 0, 1], [3, 2, 9], [0, 5, 1])
    >>> hp_after.tolist(), dealt.tolist()
    ([10, 0], [3, 0, 1])
    """
    cdef cnp.ndarray hp_after = cnp.PyArray_Copy(read_column(hp, "hp"))
    cdef int32_t[::1] left = hp_after
    cdef const int32_t[::1] victims = read_column(targets, "targets")
    cdef const int32_t[::1] blows = read_column(damage, "damage")
    cdef const int32_t[::1] shields = read_column(blocked, "blocked")
    cdef Py_ssize_t attacks = victims.shape[0], units = left.shape[0], unit, applied
    if blows.shape[0] != attacks or shields.shape[0] != attacks:
        raise ValueError(
            "targets, damage and blocked must have one length, "
            f"not {attacks}, {blows.shape[0]} and {shields.shape[0]}"
        )
    for unit in range(units):
        if left[unit] < 0:
            raise ValueError(f"hp[{unit}] must be 0 or more, not {left[unit]}")

    cdef cnp.ndarray dealt = empty(attacks, cnp.NPY_INT32)
    cdef int32_t[::1] taken = dealt
    with nogil:
        applied = strike(left, victims, blows, shields, taken)
    if applied < attacks:
        raise ValueError(f"targets[{applied}] is {victims[applied]}, but hp has {units} units")
    return hp_after, dealt


cdef Py_ssize_t strike(
    int32_t[::1] hp,
    const int32_t[::1] targets,
    const int32_t[::1] damage,
    const int32_t[::1] blocked,
    int32_t[::1] dealt,
) except -1 nogil:
    """Applies attacks up to the first that names no unit, and gives how many it applied.

    Targets are checked as they are used, since another thread could change the caller's array.
    """
    cdef Py_ssize_t attack, target
    cdef int64_t force
    for attack in range(targets.shape[0]):
        target = targets[attack]
        if not 0 <= target < hp.shape[0]:
            return attack
        force = max(<int64_t>damage[attack] - blocked[attack], 0)
        force = min(force, hp[target])
        hp[target] -= <int32_t>force
        dealt[attack] = <int32_t>force
    return targets.shape[0]


cdef cnp.ndarray read_column(values, str name):
    if not isinstance(values, (list, tuple)):
        return narrowed(read_array(values, name, 1), name, cnp.NPY_INT32, INT32_MIN, INT32_MAX)
    # For a few numbers, this loop is many times faster than numpy's conversion and range check.
    cdef tuple items = tuple(values)
    cdef cnp.ndarray column = empty(len(items), cnp.NPY_INT32)
    cdef int32_t* numbers = <int32_t*>cnp.PyArray_DATA(column)
    cdef Py_ssize_t index
    for index in range(len(items)):
        numbers[index] = <int32_t>read_integer(items[index], name, INT32_MIN, INT32_MAX)
    return column
