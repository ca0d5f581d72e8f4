"""The BBC micro:bit's button and accelerometer services."""

import struct
from collections.abc import Iterator
from functools import partial

from ecs.devices import Advertisement, ButtonReading, Decoder, Driver, TiltReading

BUTTON_A = "e95dda90-251d-470a-a062-fa1922dfa9a8"
BUTTON_B = "e95dda91-251d-470a-a062-fa1922dfa9a8"
ACCELEROMETER = "e95dca4b-251d-470a-a062-fa1922dfa9a8"

_UP, _DOWN, _HELD = b"\x00", b"\x01", b"\x02"
_AXES = struct.Struct("<3h")


def recognise(advertisement: Advertisement) -> Driver | None:
    """By name, since it advertises no service."""
    if not advertisement.name.startswith("BBC micro:bit"):
        return None
    decoders: dict[str, Decoder] = {
        BUTTON_A: partial(decode_button, 0),
        BUTTON_B: partial(decode_button, 1),
        ACCELEROMETER: decode_tilt,
    }
    return Driver("micro:bit", decoders)


def decode_button(key: int, data: bytes) -> Iterator[ButtonReading]:
    if data in (_UP, _DOWN, _HELD):
        yield ButtonReading(data != _UP, key)


def decode_tilt(data: bytes) -> Iterator[TiltReading]:
    if len(data) == _AXES.size:
        yield TiltReading(*_AXES.unpack(data))
