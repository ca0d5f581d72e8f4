from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from ecs import Advertisement, BatteryReading, ButtonReading, DieReading, NoteReading, TiltReading
from net.bluetooth.drivers import Drivers, battery, pixels
from tests.devices import gadgets

EARLY, LATE = 1_700_200_000, 1_730_000_000


def advertisement(gadget):
    data = {0xFFFF: gadget.manufacturer_data} if gadget.manufacturer_data else {}
    return Advertisement(gadget.name, gadget.services, data)


def decoder(gadget, uuid=None):
    return (
        Drivers().find(advertisement(gadget)).decoders[uuid or next(iter(gadget.characteristics))]
    )


def pixel(die_type, built=LATE):
    gadget = replace(gadgets.die(), manufacturer_data=bytes([20, die_type << 4, 5, 0, 85]))
    stamp = {gadget.services[0]: bytes(4) + built.to_bytes(4, "little")}
    (decode,) = Drivers().find(advertisement(gadget).but(service_data=stamp)).decoders.values()
    return decode


def notes(*pairs):
    return [NoteReading(*pair) for pair in pairs]


MIDI = decoder(gadgets.keyboard())
VECTORS = [
    (pixel(7), "03 01 13", [DieReading(20, 20)]),
    (pixel(7), "03 03 04", [DieReading(20, rolling=True)]),
    (pixel(7), "03 04 07", [DieReading(20)]),
    (pixel(7), "03 05 02", [DieReading(20)]),
    (pixel(7), "03 02 02", [DieReading(20)]),
    (pixel(7), "03 01 14", [DieReading(20)]),
    (pixel(7), "22 55 02", [BatteryReading(85, charging=True)]),
    (pixel(7), "22 0A 01", [BatteryReading(10)]),
    (pixel(5), "03 01 07", [DieReading(None, 70)]),
    (pixel(4), "03 01 07", [DieReading(10, 7)]),
    (pixel(4), "03 01 00", [DieReading(10, 10)]),
    (pixel(0), "03 01 00", [DieReading(None)]),
    (decoder(gadgets.old_die()), "03 01 04", [DieReading(6, 5)]),
    (MIDI, "80 81 90 3C 64 3E 50", notes((60, 100), (62, 80))),
    (MIDI, "80 81 90 3C 64 85 40 50", notes((60, 100), (64, 80))),
    (MIDI, "80 80 F0 7D 01", []),
    (MIDI, "80 02 81 F7", []),
    (MIDI, "80 3C 64 81 F7 82 91 3C 64", notes((60, 100))),
    (MIDI, "80 81 90 3C 64 82 F0 3E 50 83 F7", notes((60, 100))),
    (MIDI, "80 81 80 3C 40 82 90 3E 00", notes((60, 0), (62, 0))),
    (MIDI, "80 81 90 3C 64 82 F8 83 F2 01 02 84 3E 50", notes((60, 100), (62, 80))),
    (MIDI, "80 81 B0 40 7F 82 C0 05", []),
    (MIDI, "80 F7 90 3C 64", notes((60, 100))),
    (
        decoder(gadgets.microbit(), gadgets.ACCELEROMETER),
        "10 00 18 FC 00 04",
        [TiltReading(16, -1000, 1024)],
    ),
    (decoder(gadgets.microbit()), "02", [ButtonReading(True)]),
    (decoder(gadgets.microbit()), "00", [ButtonReading(False)]),
    (decoder(gadgets.nordic()), "01", [ButtonReading(True)]),
    (decoder(gadgets.nordic()), "00", [ButtonReading(False)]),
    (decoder(gadgets.itag()), "01", [ButtonReading(True), ButtonReading(False)]),
    (battery.decode, "40", [BatteryReading(64)]),
    (battery.decode, "FF", []),
]


@pytest.mark.parametrize(("decode", "packet", "readings"), VECTORS)
def test_bytes_mean_what_the_maker_says(decode, packet, readings):
    assert list(decode(bytes.fromhex(packet))) == readings


@pytest.mark.parametrize(
    ("die_type", "built", "values"),
    [
        (2, LATE, [1, 2, 3, 4, 5, 6]),
        (2, EARLY, [1, 5, 4, 3, 2, 6]),
        (1, LATE, [1, 2, 3, 4, None, None]),
        (1, EARLY, [1, None, 3, 2, None, 4]),
    ],
)
def test_early_firmware_has_its_own_order_of_faces(die_type, built, values):
    decode = pixel(die_type, built)
    assert [next(decode(bytes([3, 1, index]))).value for index in range(6)] == values


def test_three_red_blinks_in_a_second():
    expected = "1D 03 E8 03 00 00 FF 00 FF FF FF FF 00 01"
    assert pixels.blink(3, 1000, 0xFF0000) == bytes.fromhex(expected)


def test_other_gadgets_with_the_same_services_are_left_alone():
    serial_port = replace(gadgets.old_die(), manufacturer_data=b"\x01\x02")
    for gadget in (serial_port, gadgets.itag("HMSoft")):
        assert Drivers().find(advertisement(gadget)) is None


_EVERY_DECODER = [*dict.fromkeys(row[0] for row in VECTORS), *map(pixel, range(16))]
_TELLING_BYTES = st.sampled_from([0, 1, 3, 0x22, 0x7F, 0x80, 0x90, 0xF0, 0xF2, 0xF7, 0xFF])


@seed(1)
@settings(max_examples=400, deadline=None, database=None, suppress_health_check=["too_slow"])
@given(st.binary(max_size=40) | st.lists(_TELLING_BYTES, max_size=12).map(bytes))
def test_no_bytes_crash_a_decoder_or_give_an_impossible_reading(data):
    for decode in _EVERY_DECODER:
        for reading in decode(data):
            match reading:
                case DieReading(int(sides), int(value)):
                    assert 1 <= value <= sides
                case NoteReading(pitch, velocity):
                    assert max(pitch, velocity) < 128
                case BatteryReading(percent):
                    assert percent <= 100
    stranger = Advertisement("", gadgets.die().services, {0: data}, {"": data})
    assert (pixels.recognise(stranger) is not None) == (len(data) == 5)
