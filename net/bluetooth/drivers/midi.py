"""MIDI over Bluetooth. Only notes are read."""

from collections.abc import Iterator

from ecs.devices import Advertisement, Driver, NoteReading

SERVICE = "03b80e5a-ede8-4b33-a751-6ce34ec4c700"
MESSAGES = "7772e5db-3868-4112-a1a9-f2669d106bf3"

_HIGH_BIT = 0x80
_NOTE_OFF, _NOTE_ON = 0x80, 0x90
_SYSTEM_EXCLUSIVE = 0xF0
_SYSTEM_LENGTHS = {0xF1: 1, 0xF2: 2, 0xF3: 1}


def recognise(advertisement: Advertisement) -> Driver | None:
    if SERVICE not in advertisement.services:
        return None
    return Driver("MIDI keyboard", {MESSAGES: decode})


def decode(packet: bytes) -> Iterator[NoteReading]:
    """The notes in one packet, on any channel.

    Running status ends with its packet. So the rest of a SysEx from an earlier packet is data
    under no status, and no memory is needed to skip it.
    """
    if not packet or not packet[0] & _HIGH_BIT:
        return
    status, to_skip, is_after_timestamp = 0, 0, False
    data: list[int] = []
    for byte in packet[1:]:
        if byte & _HIGH_BIT and not is_after_timestamp:
            is_after_timestamp = True
            continue
        is_after_timestamp = False
        if byte > _SYSTEM_EXCLUSIVE:  # These leave the running status as it is.
            to_skip = _SYSTEM_LENGTHS.get(byte, to_skip)
        elif byte & _HIGH_BIT:
            status, to_skip, data = byte & 0xF0, 0, []
        elif to_skip:
            to_skip -= 1
        elif status in (_NOTE_OFF, _NOTE_ON):
            data.append(byte)
            if len(data) == 2:
                yield NoteReading(data[0], data[1] if status == _NOTE_ON else 0)
                data = []
