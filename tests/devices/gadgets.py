"""Devices as their makers describe them. The UUIDs are spelled out, to check the drivers'."""

from tests.devices.bluez import Gadget

BATTERY = "00002a19-0000-1000-8000-00805f9b34fb"
ACCELEROMETER = "e95dca4b-251d-470a-a062-fa1922dfa9a8"
ROLLING = "03 03 04"
_DIE_TYPES = {4: 1, 6: 2, 20: 7}


def rolled(value):
    return f"03 01 {value - 1:02x}"


def die(name="Aurora", sides=20):
    service, notify, write = (f"a6b9000{n}-7a5a-43f2-a962-350c8edc9b5b" for n in (1, 2, 3))
    data = bytes([sides, _DIE_TYPES[sides] << 4 | 2, 5, 0, 85])
    return Gadget(name, {notify: b"", write: b""}, (service,), data)


def old_die(name="Relic", sides=6):
    service, write = (f"6e40000{n}-b5a3-f393-e0a9-e50e24dcca9e" for n in (1, 2))
    data = bytes([sides, _DIE_TYPES[sides] << 4, 1, 0, 40])
    return Gadget(name, {service: b"", write: b""}, (service,), data)


def keyboard(name="Keys 25"):
    service = "03b80e5a-ede8-4b33-a751-6ce34ec4c700"
    return Gadget(name, {"7772e5db-3868-4112-a1a9-f2669d106bf3": b""}, (service,))


def microbit(name="BBC micro:bit [tavez]"):
    buttons = {f"e95dda9{n}-251d-470a-a062-fa1922dfa9a8": b"" for n in (0, 1)}
    return Gadget(name, {**buttons, ACCELEROMETER: b""})


def nordic(name="Buzzer"):
    service, button = (f"0000152{n}-1212-efde-1523-785feabcd123" for n in (3, 4))
    return Gadget(name, {button: b""}, (service,))


def itag(name="iTAG"):
    service, button = (f"0000ffe{n}-0000-1000-8000-00805f9b34fb" for n in (0, 1))
    return Gadget(name, {button: b"", BATTERY: bytes([64])}, (service,))
