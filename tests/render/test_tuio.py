import random
import select
import socket
import struct
from contextlib import closing

import pytest

from render.geometry import Rect
from render.touch.events import Phase
from render.touch.sources.source import NoTouch
from render.touch.sources.tuio import Tuio
from render.touch.sources.tuio_frames import read_frames
from tests.render.tracker import bundle, cursors, pointers

HERE, THERE = (0.25, 0.5), (0.75, 0.25)
BOTH_VERSIONS = pytest.mark.parametrize("frame", [cursors, pointers])


class Wire:
    """A tracker and the table, on loopback. The window starts 100 pixels into the display."""

    def __init__(self, tuio, sender):
        self.tuio, self._sender, self.now = tuio, sender, 0

    def touches(self, datagram):
        self._sender.sendto(datagram, self.tuio.address)
        assert select.select([self.tuio._socket], [], [], 30)[0]
        return self.tuio.poll(self.now)

    def send(self, *datagrams):
        touches = [touch for datagram in datagrams for touch in self.touches(datagram)]
        return [(touch.id, touch.phase.name, touch.position) for touch in touches]

    def phases(self, *datagrams):
        return [phase for _, phase, _ in self.send(*datagrams)]


@pytest.fixture
def wire():
    tuio = Tuio("127.0.0.1", 0, lambda: Rect(-100, 0, 2000, 1000))
    with closing(tuio), socket.socket(type=socket.SOCK_DGRAM) as sender:
        yield Wire(tuio, sender)


@BOTH_VERSIONS
def test_fingers_land_move_and_lift_by_their_absence(wire, frame):
    assert wire.send(frame(1, {7: HERE}), frame(2, {7: THERE, 8: HERE}), frame(3, {8: HERE})) == [
        (7, "BEGIN", (400, 500)),
        (7, "MOVE", (1400, 250)),
        (8, "BEGIN", (400, 500)),
        (7, "END", (1400, 250)),
    ]


@BOTH_VERSIONS
def test_a_lost_landing_or_lift_is_made_up_for_by_the_next_frame(wire, frame):
    assert wire.send(frame(2, {7: HERE}), frame(5, {8: THERE})) == [
        (7, "BEGIN", (400, 500)),
        (7, "END", (400, 500)),
        (8, "BEGIN", (1400, 250)),
    ]


@BOTH_VERSIONS
def test_late_and_doubled_frames_neither_lift_a_finger_nor_bring_one_back(wire, frame):
    empty, down, moved, up = frame(1, {}), frame(2, {7: HERE}), frame(3, {7: THERE}), frame(4, {})
    assert wire.phases(down, empty, down, up, moved, down, up) == ["BEGIN", "END"]


@pytest.mark.parametrize(("frame", "unnumbered"), [(cursors, -1), (pointers, 0)])
def test_a_repeat_outside_the_sequence_counts_but_brings_no_lifted_finger_back(
    wire, frame, unnumbered
):
    assert wire.phases(frame(5, {7: HERE}), frame(unnumbered, {})) == ["BEGIN", "END"]
    assert wire.phases(frame(unnumbered, {7: HERE})) == []


@pytest.mark.parametrize(("last", "pause"), [(5000, 0), (20, 2)])
def test_a_tracker_that_starts_again_is_heard(wire, last, pause):
    wire.send(cursors(last, {7: HERE}), cursors(last + 1, {}))
    wire.now += pause
    assert wire.phases(cursors(1, {0: HERE})) == ["BEGIN"]


def test_the_fingers_of_a_tracker_that_goes_silent_are_cancelled(wire):
    wire.send(cursors(1, {7: HERE}))
    assert wire.tuio.poll(2) == []
    assert [touch.phase for touch in wire.tuio.poll(4)] == [Phase.CANCEL]


def test_a_touch_sent_in_both_versions_arrives_once(wire):
    down, up = [cursors(1, {7: HERE}), pointers(1, {9: HERE})], [cursors(2, {}), pointers(2, {})]
    assert wire.phases(*down, up[0], pointers(2, {9: THERE}), up[1]) == ["BEGIN", "END"]


def test_objects_have_an_alive_list_of_their_own(wire):
    assert wire.phases(cursors(1, {7: HERE}), cursors(2, {3: THERE}, "/tuio/2Dobj")) == ["BEGIN"]


def test_a_hovering_pointer_is_no_touch(wire):
    pressures = enumerate([-1.0, 0.5, -1.0], start=1)
    frames = [pointers(number, {7: HERE}, pressure) for number, pressure in pressures]
    assert [wire.phases(frame) for frame in frames] == [[], ["BEGIN"], ["END"]]


def test_a_port_in_use_is_a_clear_error(wire):
    with pytest.raises(NoTouch, match=f"port {wire.tuio.address[1]}: Address already in use"):
        Tuio(*wire.tuio.address, lambda: None)


def test_a_bundle_that_points_back_at_itself_or_nests_for_ever_is_dropped():
    header, nested = bundle(), cursors(1, {7: HERE})
    assert read_frames(header + struct.pack(">i", len(nested)) + nested)
    for _ in range(2000):
        nested = header + struct.pack(">i", len(nested)) + nested
    assert read_frames(nested) == read_frames(header + struct.pack(">i", -4)) == []


def test_a_message_of_unknown_types_is_dropped_with_no_word_in_the_log(caplog):
    assert read_frames(b"/tuio/2Dcur\0," + b"?" * 60_002 + b"\0") == []
    assert caplog.records == []


def test_no_more_than_128_fingers_are_down_however_many_frames_bring_them(wire):
    alive = "/tuio/2Dcur", "alive", *range(200)
    for start, landings in ((0, 100), (100, 28)):
        landing = [("/tuio/2Dcur", "set", n, 0.5, 0.5) for n in range(start, start + 100)]
        assert wire.phases(bundle(alive, *landing)) == ["BEGIN"] * landings


def test_after_64_kib_the_rest_of_a_flood_waits_for_the_next_frame(wire):
    for _ in range(2):
        wire._sender.sendto(bytes(40_000), wire.tuio.address)
    assert wire.phases(cursors(1, {7: HERE})) == []
    assert [touch.id for touch in wire.tuio.poll(0)] == [7]


def spoiled(dice):
    """A frame with odd values, odd types or damaged bytes."""
    oddities = [float("nan"), float("inf"), -1, 2**31 - 1, 2**40, 0.5, 7, "set", b"x", True, [1]]
    if dice.random() < 0.3:
        addresses = ["/tuio/2Dcur", "/tuio2/frm", "/tuio2/ptr", "/tuio2/alv"]
        starts = [[], ["set"], ["alive"], ["fseq"], ["source"]]
        arguments = dice.choice(starts) + dice.choices(oddities, k=dice.randrange(10))
        return bundle((dice.choice(addresses), *arguments))
    places = [0.0, 0.4, 0.9, float("nan"), -1e30]
    fingers = {dice.randrange(5): dice.choices(places, k=2) for _ in range(dice.randrange(4))}
    data = bytearray(dice.choice([cursors, pointers])(dice.randrange(-1, 400), fingers))
    for _ in range(dice.randrange(4)):
        start = dice.randrange(len(data) + 1)
        data[start : start + dice.choice([1, 1, 4, 999])] = dice.randbytes(
            dice.choice([0, 1, 1, 4])
        )
    return bytes(data)


def test_no_datagram_crashes_it_or_makes_a_finger_out_of_order(wire):
    dice, down, landings = random.Random(1), set(), 0
    for _ in range(6000):
        wire.now += dice.choice([0, 0.01, 1.5])
        for touch in wire.touches(spoiled(dice)):
            assert (touch.id in down) == (touch.phase is not Phase.BEGIN)
            assert all(abs(side) <= 4000 for side in touch.position)
            down.discard(touch.id)
            down |= {touch.id} if touch.phase in (Phase.BEGIN, Phase.MOVE) else set()
            landings += touch.phase is Phase.BEGIN
    assert landings > 100
