import subprocess
import sys

import numpy as np
import pytest

from ecs import ui
from render.sound.tones import Sound
from tests.render.desk import Desk
from tests.render.real_table import GO, ROOT, real_table
from tests.render.showcase import message
from tests.render.xvfb import xvfb

SCREEN = message(ui.Stage([GO]))
SIZE = 640, 360
RATE = 44100
HEADER = 68
CROWD = """
from render.sound.driver import load_driver
load_driver(is_wanted=True)
from pyglet import media
from render.sound.speaker import Speaker
from render.sound.tones import Sound
started, play = [], media.Player.play
media.Player.play = lambda player: (started.append(player), play(player))
speaker = Speaker()
for _ in range(100):
    speaker.play(list(Sound), 0)
print(len(started))
speaker.play([Sound.TAP], 5)
print(len(started))
speaker.close()
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs OpenAL Soft.")


@pytest.fixture(scope="module")
def display():
    with xvfb(SIZE) as started:
        yield started


def test_taps_refusals_and_cues_each_have_a_sound_at_their_moment():
    desk = Desk(ui.Stage([GO]))
    desk.tap(desk.rect("go").center)
    desk.reply("Not now.")
    assert [*desk.heard, *desk.scene.sounds] == [Sound.TAP, Sound.REFUSAL]
    desk.heard.clear()
    desk.show(ui.Stage([GO]), [ui.Strike((0, 0), (0, 1))])
    desk.wait(0.1)
    assert desk.heard == []
    desk.wait(0.2)
    assert desk.heard == [Sound.STRIKE]


def test_a_muted_table_makes_no_sound():
    desk = Desk(ui.Stage([GO]))
    desk.choose("Sound")
    desk.tap((5, 5))
    desk.tap(desk.rect("go").center)
    assert (desk.tapped, desk.heard) == (["go"], [])


@on_linux
def test_a_tap_on_the_real_table_comes_out_of_the_device_as_its_note(display, tmp_path):
    recording, configuration = tmp_path / "out.wav", tmp_path / "alsoft.conf"
    general = f"channels=mono\nsample-type=int16\nfrequency={RATE}"
    configuration.write_text(f"[general]\n{general}\n[wave]\nfile={recording}\n")

    def samples():
        data = recording.read_bytes()[HEADER:]
        return np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768

    def loud():
        return np.flatnonzero(np.abs(samples()) > 0.02)

    environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(configuration)}
    with real_table(display, SCREEN, environment) as table:
        go = table.find_go(SIZE)
        assert len(loud()) == 0
        display.click(go)
        table.next_tap()
        display.wait_for(lambda _: len(loud()) and len(samples()) > loud()[0] + RATE // 5)
        assert table.end() == ""
    first, *_, last = loud()
    spectrum = np.abs(np.fft.rfft(samples()[first:last], RATE))
    assert spectrum.argmax() == pytest.approx(880, abs=15)
    assert last - first < 0.06 * RATE


@on_linux
def test_with_no_sound_device_the_table_plays_on_and_says_so_in_one_line(display, tmp_path):
    environment = {"ALSOFT_DRIVERS": "none", "PULSE_SERVER": f"unix:{tmp_path}/none"}
    with real_table(display, SCREEN, environment) as table:
        display.click(table.find_go(SIZE))
        assert table.next_tap().path == "/dock/go"
        [line] = table.end().splitlines()
    assert line.startswith("The table will be silent. No sound device answers.")


@on_linux
def test_voices_are_capped_and_come_free_again(display):
    output = subprocess.check_output(
        [sys.executable, "-c", CROWD], cwd=ROOT, env=display.environment
    )
    assert output.split() == [b"8", b"9"]
