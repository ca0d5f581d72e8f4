"""Plain buttons: Nordic's LED Button Service, and iTag key finders."""

from collections.abc import Iterator

from ecs.devices import Advertisement, ButtonReading, Driver

NORDIC_SERVICE = "00001523-1212-efde-1523-785feabcd123"
NORDIC_BUTTON = "00001524-1212-efde-1523-785feabcd123"
ITAG_BUTTON = "0000ffe1-0000-1000-8000-00805f9b34fb"


def recognise_nordic(advertisement: Advertisement) -> Driver | None:
    if NORDIC_SERVICE not in advertisement.services:
        return None
    return Driver("Nordic button", {NORDIC_BUTTON: decode_nordic})


def recognise_itag(advertisement: Advertisement) -> Driver | None:
    """By name, since many serial modules have the same service."""
    if not advertisement.name.lower().startswith("itag"):
        return None
    return Driver("iTag button", {ITAG_BUTTON: decode_itag})


def decode_nordic(data: bytes) -> Iterator[ButtonReading]:
    if data in (b"\x00", b"\x01"):
        yield ButtonReading(down=data == b"\x01")


def decode_itag(data: bytes) -> Iterator[ButtonReading]:
    """A tag reports a whole click, and never a release."""
    if data[:1] == b"\x01":
        yield ButtonReading(down=True)
        yield ButtonReading(down=False)
