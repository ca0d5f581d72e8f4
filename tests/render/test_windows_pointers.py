"""Messages as winuser.h lays them out: id and flags in one word pair, x and y in another."""

import struct

import pytest

from render.touch.sources.windows import WindowsPointers

UPDATE, DOWN, UP, CAPTURE_CHANGED = 0x245, 0x246, 0x247, 0x24C
IN_RANGE, TOUCHING, CANCELED = 0x0002, 0x0016, 0x8000


def decode(*messages, origin=(100, 50)):
    handlers = {}
    source = WindowsPointers(handlers, lambda: origin)
    for message, pointer, flags, x, y in messages:
        words = struct.unpack("<Ii", struct.pack("<HHhh", pointer, flags, x, y))
        assert handlers[message](message, *words) == 0, "Windows would also make a click of it."
    touches = [(touch.id, touch.phase.name, touch.position) for touch in source.poll(0)]
    assert source.poll(0) == []
    return touches


def test_two_fingers_are_told_apart_and_placed_in_the_window():
    assert decode(
        (DOWN, 41, TOUCHING, 300, 250),
        (DOWN, 42, TOUCHING, 900, 650),
        (UPDATE, 41, TOUCHING, 310, 240),
        (UP, 42, 0, 900, 650),
    ) == [
        (41, "BEGIN", (200, 200)),
        (42, "BEGIN", (800, 600)),
        (41, "MOVE", (210, 190)),
        (42, "END", (800, 600)),
    ]


def test_a_display_left_of_and_above_the_main_one_has_negative_coordinates():
    assert decode((DOWN, 1, TOUCHING, -1900, -1000), origin=(-1920, -1080)) == [
        (1, "BEGIN", (20, 80))
    ]


@pytest.mark.parametrize(("message", "flags"), [(UP, CANCELED), (CAPTURE_CHANGED, 0)])
def test_a_rejected_palm_and_a_lost_capture_cancel(message, flags):
    [(pointer, phase, _)] = decode((message, 3, flags, 5, 5))
    assert (pointer, phase) == (3, "CANCEL")


def test_a_hovering_pen_is_no_touch():
    assert decode((UPDATE, 2, IN_RANGE, 5, 5)) == []
