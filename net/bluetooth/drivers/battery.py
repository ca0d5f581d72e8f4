"""The standard battery level, which is read from any device that has it."""

from collections.abc import Iterator

from ecs.devices import BatteryReading

LEVEL = "00002a19-0000-1000-8000-00805f9b34fb"


def decode(data: bytes) -> Iterator[BatteryReading]:
    if len(data) == 1 and data[0] <= 100:
        yield BatteryReading(data[0])
