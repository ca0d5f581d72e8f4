"""Reads the fingers in one datagram of TUIO 1.1 or 2.0."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pythonosc.osc_message import OscMessage, ParseError

from render.geometry import Point

MOST_FINGERS = 128

_BUNDLE = b"#bundle\0"
_BUNDLE_HEADER = 16
_DEEPEST = 4
_VERSIONS = {b"/tuio/2Dcur": 1, b"/tuio2/frm": 2, b"/tuio2/ptr": 2, b"/tuio2/alv": 2}
_ADDRESS_BYTES = 12
"""Each of those, with its padding."""
_TYPES = re.compile(rb",[ihfdsbrmtTFN\[\]]{0,1024}\0")
"""Those that python-osc knows. It would log a warning for each that it does not."""
_PRESSURE = 3
"""Its place among what follows a pointer's position. It is negative while the pointer hovers."""


@dataclass(slots=True)
class TuioFrame:
    """`number` is None for a frame outside the sequence, and `alive` for one without the list."""

    version: int
    tracker: str = ""
    number: int | None = None
    alive: set[int] | None = None
    positions: dict[int, Point] = field(default_factory=dict)
    hovering: set[int] = field(default_factory=set)

    def place(self, finger: int, x: float, y: float) -> None:
        """Positions are shares of the display. One far outside it, or not a number, is ignored."""
        if -1 <= x <= 2 and -1 <= y <= 2 and len(self.positions) < MOST_FINGERS:
            self.positions[finger] = x, y


def read_frames(datagram: bytes) -> list[TuioFrame]:
    """One for each version in it. A damaged datagram has none, and other profiles are skipped."""
    frames: dict[int, TuioFrame] = {}
    try:
        for element in _elements(datagram):
            if version := _VERSIONS.get(element.partition(b"\0")[0]):
                if not _TYPES.match(element, _ADDRESS_BYTES):
                    return []
                _read(OscMessage(element), frames.setdefault(version, TuioFrame(version)))
    except (ParseError, ValueError, OverflowError):
        return []
    return list(frames.values())


def _read(message: OscMessage, frame: TuioFrame) -> None:
    match message.address, *message.params:
        case ("/tuio/2Dcur", "source", str(name)):
            frame.tracker = name
        case ("/tuio/2Dcur", "alive", *fingers) | ("/tuio2/alv", *fingers):
            frame.alive = {finger for finger in fingers if isinstance(finger, int)}
        case ("/tuio/2Dcur", "set", int(finger), float(x) | int(x), float(y) | int(y), *_):
            frame.place(finger, x, y)
        case ("/tuio/2Dcur", "fseq", int(number)):
            frame.number = None if number == -1 else number
        case ("/tuio2/frm", int(number), _, _, str(name), *_):
            frame.number, frame.tracker = number or None, name
        case ("/tuio2/ptr", int(finger), _, _, float(x) | int(x), float(y) | int(y), *more):
            pressure = more[_PRESSURE] if len(more) > _PRESSURE else 0
            if isinstance(pressure, float) and pressure < 0:
                frame.hovering.add(finger)
            else:
                frame.place(finger, x, y)


def _elements(packet: bytes, depth: int = 0) -> Iterator[bytes]:
    """The messages in a packet. python-osc's own walk never ends if an element's size is -4."""
    if not packet.startswith(_BUNDLE):
        yield packet
        return
    start = _BUNDLE_HEADER
    while start < len(packet):
        end = start + 4 + int.from_bytes(packet[start : start + 4], "big")
        if end > len(packet) or depth == _DEEPEST:
            raise ValueError("The bundle is cut short, or nested too deeply.")
        yield from _elements(packet[start + 4 : end], depth + 1)
        start = end
