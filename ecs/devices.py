"""What a plug-in needs to teach the host a Bluetooth device."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ecs.values import Value


class Advertisement(Value):
    """What a device says of itself before anyone connects. UUIDs are whole, in lower case."""

    name: str = ""
    services: tuple[str, ...] = ()
    manufacturer_data: Mapping[int, bytes] = {}
    service_data: Mapping[str, bytes] = {}


class ButtonReading(Value):
    """A button went down or up. `key` tells a device's buttons apart."""

    down: bool
    key: int = 0


class DieReading(Value):
    """A die is `rolling`, or has rolled `value`; with neither, it stopped without a result.

    `sides` is None for a die whose faces are not 1 to some number. That one answers no roll.
    """

    sides: int | None
    value: int | None = None
    rolling: bool = False


class NoteReading(Value):
    """A key was struck or, with a `velocity` of 0, let go. `pitch` is MIDI's: 60 is middle C."""

    pitch: int
    velocity: int


class TiltReading(Value):
    """Acceleration, gravity included, in thousandths of g."""

    x: int
    y: int
    z: int


class BatteryReading(Value):
    percent: int
    charging: bool = False


Reading: TypeAlias = ButtonReading | DieReading | NoteReading | TiltReading | BatteryReading
Decoder: TypeAlias = Callable[[bytes], Iterable[Reading]]


@dataclass(frozen=True, slots=True)
class Driver:
    """How to listen to one device."""

    kind: str
    """What people call it: "Pixels d20"."""
    decoders: Mapping[str, Decoder]
    """By the UUID of a characteristic that notifies. The device must have at least one."""
    greeting: tuple[tuple[str, bytes], ...] = ()
    """What to write, and to which characteristic, on each connection."""


Recogniser: TypeAlias = Callable[[Advertisement], Driver | None]
