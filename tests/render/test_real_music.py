"""The pitches that the real window puts out, as OpenAL Soft writes them to a file.

Time is counted in the samples that have been written, so a slow machine only takes longer.
"""

import socket
import sys
import time
from contextlib import contextmanager
from itertools import count

import numpy as np
import pytest

from ecs import ui
from ecs.match.screens.cues import Keyed
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Time, encode
from ecs.match.screens.pages import lay_out
from render.locator import Locator
from render.preferences import Memory
from tests.render.real_table import GO, real_table
from tests.render.showcase import TUNE, message
from tests.render.tracker import cursors
from tests.render.xvfb import xvfb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs OpenAL Soft.")

SIZE = 640, 360
RATE = 44100
HEADER = 68
QUIET = 0.002
PIANO = ui.Piano(key="piano")


def screen(node):
    return ui.Stage([ui.Facing([node], "center", key="middle"), GO])


def pitches(samples):
    """The MIDI pitches of the strong peaks that are no overtones of lower ones, each in tune."""
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))
    is_peak = (spectrum > np.roll(spectrum, 1)) & (spectrum >= np.roll(spectrum, -1))
    roots = []
    for hertz in np.flatnonzero(is_peak & (spectrum > spectrum.max() * 0.3)):
        if not any(abs(hertz / root / round(hertz / root) - 1) < 0.015 for root in roots):
            roots.append(hertz)
    exact = 69 + 12 * np.log2(np.array(roots) / 440)
    assert np.abs(exact - exact.round()).max() < 0.15
    return exact.round().astype(int).tolist()


class Studio:
    """A real table, a tracker for its fingers, and its recording."""

    def __init__(self, table, recording, tracker):
        self.table, self._recording, self._tracker = table, recording, tracker
        self._feed, self._frames = Feed("game"), count(1)
        self._feed.show(lay_out(screen(PIANO)))
        self._keys = Locator([message(screen(PIANO))], SIZE)

    def show(self, node, cues=()):
        if update := self._feed.show(lay_out(screen(node)), cues):
            self.table.tell(update)

    def hold(self, *held):
        """Have a finger on each of these keys, and none anywhere else."""
        pixels = {pitch: self._keys.target("/middle/piano", pitch) for pitch in held}
        fingers = {pitch: (x / SIZE[0], y / SIZE[1]) for pitch, (x, y) in pixels.items()}
        self._tracker.send(cursors(next(self._frames), fingers))

    def samples(self):
        data = self._recording.read_bytes()[HEADER:]
        return np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition(samples := self.samples()):
            assert time.monotonic() < deadline, "What was expected was never heard."
            time.sleep(0.03)
        return samples

    def record(self, seconds):
        start = len(self.samples())
        return self.until(lambda samples: len(samples) > start + seconds * RATE)[start:]

    def hear(self, since, seconds):
        """So many seconds from the first sound after a sample."""
        samples = self.until(lambda samples: (np.abs(samples[since:]) > 0.02).any())
        first = since + int((np.abs(samples[since:]) > 0.02).argmax())
        last = first + int(seconds * RATE)
        return self.until(lambda samples: len(samples) > last)[first:last]

    def fall_silent(self, seconds=0.1):
        """Gives the number of samples so far."""
        return len(
            self.until(lambda samples: np.abs(samples[-int(seconds * RATE) :]).max() < QUIET)
        )


@contextmanager
def studio(display, folder):
    recording, configuration = folder / "out.wav", folder / "alsoft.conf"
    general = f"channels=mono\nsample-type=int16\nfrequency={RATE}"
    configuration.write_text(f"[general]\n{general}\n[wave]\nfile={recording}\n")
    environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(configuration)}
    with socket.socket(type=socket.SOCK_DGRAM) as free:
        free.bind(("127.0.0.1", 0))
        address = free.getsockname()
    options = {"tuio": address, "data_folder": folder, "fullscreen": True}
    with (
        real_table(display, message(screen(PIANO)), environment, **options) as table,
        socket.socket(type=socket.SOCK_DGRAM) as tracker,
    ):
        tracker.connect(address)
        table.find_go(SIZE)
        made = Studio(table, recording, tracker)
        made.until(lambda samples: len(samples) > RATE // 10)
        yield made
        assert table.end() == ""


@pytest.fixture(scope="module")
def display():
    with xvfb(SIZE) as started:
        yield started


def test_fingers_a_keyboard_and_a_record_put_out_their_pitches(display, tmp_path):
    with studio(display, tmp_path) as table:
        for chord in ([69], [60, 64, 70]):
            since = table.fall_silent()
            table.hold(*chord)
            assert pitches(table.hear(since, 0.4)) == chord
            table.hold()

        # A key off the screen is made when first struck, so on a busy computer two start apart.
        for pitch in (43, 78):
            since = table.fall_silent()
            table.show(PIANO, [Keyed(pitch, 110)])
            table.hear(since, 0.1)
            table.show(PIANO, [Keyed(pitch, 0)])
        since = table.fall_silent()
        table.show(PIANO, [Keyed(43, 110), Keyed(78, 110)])
        assert pitches(table.hear(since, 0.4)) == [43, 78]
        table.show(PIANO, [Keyed(43, 0), Keyed(78, 0)])
        assert table.fall_silent() - since < 3 * RATE, "Undamped, the low note rings for 5 seconds."

        since = table.fall_silent()
        table.show(ui.Music(TUNE))
        table.table.tell(encode(Time(0, running=True)))
        heard = table.hear(since, 2.7)
        starts = [int(seconds * RATE) for seconds in (0.1, 0.5, 0.9, 2.4)]
        notes = [pitches(heard[start : start + RATE // 5]) for start in starts]
        assert notes == [[72], [76], [79], [72]]
        assert np.abs(heard[int(1.5 * RATE) : int(2.2 * RATE)]).max() < QUIET
        assert np.abs(heard).max() < 0.45, "Its two copies sound as one."


def test_a_record_stops_for_a_pause_when_told_to_and_when_it_goes(display, tmp_path):
    endless = tuple(ui.Note(72, index * 200, 200) for index in range(3000))
    with studio(display, tmp_path) as table:
        for node, running in (
            (ui.Music(endless), False),
            (ui.Music(endless, False), True),
            (None, True),
        ):
            since = table.fall_silent()
            table.show(ui.Music(endless))
            table.table.tell(encode(Time(0, running=True)))
            assert 72 in pitches(table.hear(since, 0.15))
            table.show(node)
            table.table.tell(encode(Time(0, running)))
            table.fall_silent(0.3)


def test_a_muted_table_puts_out_nothing_while_its_keys_go_down(display, tmp_path):
    Memory(tmp_path, print).change(sound=False)
    key = Locator([message(screen(PIANO))], SIZE).target("/middle/piano", 62)
    with studio(display, tmp_path) as table:
        table.hold(62)
        table.show(PIANO, [Keyed(65, 110), ui.Chime("fanfare")])
        display.wait_for(lambda picture: picture.getpixel(key)[2] < 160)
        table.record(0.3)
        table.show(ui.Music(TUNE))
        table.table.tell(encode(Time(0, running=True)))
        display.wait_for(lambda picture: picture.getpixel(key)[0] < 160)
        table.record(0.7)
        assert np.abs(table.samples()).max() < QUIET
