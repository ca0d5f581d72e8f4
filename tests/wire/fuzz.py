"""Coverage-guided fuzzing of TUIO and Bluetooth. It needs `pip install atheris`.

python -m tests.wire.fuzz tuio|bluetooth -max_total_time=40
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["net", "render.touch", "pythonosc"]):
    from ecs.devices import Advertisement, BatteryReading, DieReading, NoteReading
    from net.bluetooth.drivers import BUILT_IN, battery, buttons, midi, pixels
    from render.geometry import Rect
    from render.touch.events import Phase
    from render.touch.sources.tuio import Tuio
    from render.touch.sources.tuio_frames import MOST_FINGERS
    from tests.render.tracker import cursors, pointers

BETWEEN = b"\xfe\xfe"
SERVICES = pixels.SERVICE, pixels.OLD_SERVICE, midi.SERVICE, buttons.NORDIC_SERVICE


def tuio(data):
    """Several datagrams, one after the other, so that the tracker's state is tried too."""
    source, down = Tuio("127.0.0.1", 0, lambda: Rect(0, 0, 1000, 1000)), set()
    source.close()
    for now, datagram in enumerate(data.split(BETWEEN)):
        source._datagrams = lambda datagram=datagram: [(datagram, "tracker")]
        for touch in source.poll(now * 0.6):
            assert (touch.id in down) == (touch.phase is not Phase.BEGIN)
            assert all(abs(side) <= 2000 for side in touch.position)
            down.discard(touch.id)
            down |= {touch.id} if touch.phase in (Phase.BEGIN, Phase.MOVE) else set()
        assert len(down) <= MOST_FINGERS


def bluetooth(data):
    """The first bytes are what each kind of device advertises, and the rest its notification."""
    made, built, notified = data[:5], data[5:13], data[13:]
    readings = list(battery.decode(notified))
    for name in ("iTAG", "BBC micro:bit"):
        for recognise in BUILT_IN:
            driver = recognise(Advertisement(name, SERVICES, {0: made}, {"": built}))
            for decode in driver.decoders.values() if driver else ():
                readings += decode(notified)
    for reading in readings:
        match reading:
            case DieReading(int(sides), int(value)):
                assert 1 <= value <= sides
            case NoteReading(pitch, velocity):
                assert max(pitch, velocity) < 128
            case BatteryReading(percent):
                assert percent <= 100


_FRAMES = [
    kind(n, {n: (0.5, 0.5), 7: (n / 4, 0.0)}) for kind in (cursors, pointers) for n in (1, 2)
]
TARGETS = {
    "tuio": (tuio, [*_FRAMES, BETWEEN.join(_FRAMES[:2]), BETWEEN.join(_FRAMES[2:])]),
    "bluetooth": (bluetooth, [bytes(13) + b"\x80\x80\x90\x3c\x40"]),
}

if __name__ == "__main__":
    target, examples = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for index, example in enumerate(examples):
            Path(corpus, str(index)).write_bytes(example)
        atheris.Setup(
            [sys.argv[0], "-timeout=10", "-rss_limit_mb=1024", *sys.argv[2:], corpus], target
        )
        atheris.Fuzz()
