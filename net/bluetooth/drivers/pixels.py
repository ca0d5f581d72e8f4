"""Pixels dice."""

import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ecs.devices import Advertisement, BatteryReading, DieReading, Driver

SERVICE = "a6b90001-7a5a-43f2-a962-350c8edc9b5b"
NOTIFY = "a6b90002-7a5a-43f2-a962-350c8edc9b5b"
WRITE = "a6b90003-7a5a-43f2-a962-350c8edc9b5b"
OLD_SERVICE = OLD_NOTIFY = "6e400001-b5a3-f393-e0a9-e50e24dcca9e"
OLD_WRITE = "6e400002-b5a3-f393-e0a9-e50e24dcca9e"

_ROLL_STATE, _BLINK, _ASK_BATTERY, _BATTERY = 0x03, 0x1D, 0x21, 0x22
_ROLLED, _ROLLING = 1, 3
_CHARGING = 2
_ALL_FACES = 0xFFFFFFFF
_GREEN = 0x00FF00
_LAST_EARLY_BUILD = 1_704_150_000
"""Firmware built up to this Unix time numbers the faces of a d4 and a d6 in its own way."""


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    sides: int | None
    faces: Mapping[int, int]
    """The number on each face, by the index that the die reports."""

    def decode(self, message: bytes) -> Iterator[DieReading | BatteryReading]:
        if len(message) < 3:
            return
        kind, first, second = message[:3]
        if kind == _ROLL_STATE:
            value = self.faces.get(second) if first == _ROLLED else None
            yield DieReading(self.sides, value, rolling=first == _ROLLING)
        elif kind == _BATTERY and first <= 100:
            yield BatteryReading(first, charging=second == _CHARGING)


def _plain(sides: int) -> Shape:
    return Shape(f"d{sides}", sides, {index: index + 1 for index in range(sides)})


_SHAPES = {
    1: _plain(4),
    2: _plain(6),
    3: _plain(8),
    4: Shape("d10", 10, {index: index or 10 for index in range(10)}),
    5: Shape("d00", None, {index: index * 10 for index in range(10)}),
    6: _plain(12),
    7: _plain(20),
    8: _plain(6),
    9: Shape("Fudge die", None, {}),
}
_EARLY_SHAPES = _SHAPES | {
    1: replace(_plain(4), faces={0: 1, 3: 2, 2: 3, 5: 4}),
    2: replace(_plain(6), faces={0: 1, 4: 2, 3: 3, 2: 4, 1: 5, 5: 6}),
}
_UNKNOWN = Shape("die", None, {})


def recognise(advertisement: Advertisement) -> Driver | None:
    """Other gadgets share the old service, and only the manufacturer's data gives the shape."""
    if SERVICE in advertisement.services:
        notify, write = NOTIFY, WRITE
    elif OLD_SERVICE in advertisement.services:
        notify, write = OLD_NOTIFY, OLD_WRITE
    else:
        return None
    for data in advertisement.manufacturer_data.values():
        if len(data) == 5:
            shapes = _EARLY_SHAPES if _is_early(advertisement) else _SHAPES
            shape = shapes.get(data[1] >> 4, _UNKNOWN)
            greeting = (write, bytes([_ASK_BATTERY])), (write, blink(2, 1000, _GREEN))
            return Driver(f"Pixels {shape.name}", {notify: shape.decode}, greeting)
    return None


def blink(count: int, milliseconds: int, colour: int) -> bytes:
    """The message that lights every face in 0xRRGGBB, `count` times in all that time."""
    fade, loops = 0, 1
    return struct.pack("<BBHIIBB", _BLINK, count, milliseconds, colour, _ALL_FACES, fade, loops)


def _is_early(advertisement: Advertisement) -> bool:
    """The service data is the die's id, then the time of its firmware's build."""
    return any(
        len(data) == 8 and 0 < int.from_bytes(data[4:], "little") <= _LAST_EARLY_BUILD
        for data in advertisement.service_data.values()
    )
