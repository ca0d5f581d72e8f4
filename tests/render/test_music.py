"""What a piano and a record ask to be heard. `test_real_music.py` listens to the device."""

import numpy as np
import pytest

from ecs import ui
from ecs.match.screens.cues import Keyed
from ecs.match.screens.messages import Time
from render.local.settings import Equipment
from render.sound.tones import RATE
from render.sound.tune import Tune
from render.widgets.piano import note_name
from tests.render.desk import Desk
from tests.render.rig import Rig
from tests.render.showcase import TUNE, challenge
from tests.render.test_pixels import changed

SIZE = 960, 540
PIANO = ui.Piano(key="it")


def playing(rig):
    performance = rig.scene.performance
    return [key.pitch for key in performance.struck], set(performance.held)


def test_keys_are_named_from_middle_c():
    assert [note_name(pitch) for pitch in (59, 60, 66, 84)] == ["B3", "C4", "F#4", "C6"]


def test_a_key_is_struck_as_a_finger_lands_and_held_until_the_last_finger_on_it_leaves():
    rig = Rig(challenge(PIANO, "center"))
    rig.press(near := rig.target("it", 61), 0)
    assert playing(rig) == ([61], {61})
    rig.press(rig.target("it", 61, far=True), 1)
    rig.press(rig.target("it", 67), 2)
    rig.lift(near, 0)
    assert playing(rig) == ([], {61, 67})
    rig.cancel(1)
    assert playing(rig) == ([], {67})
    rig.scene.let_go()
    rig.wait(0)
    assert (playing(rig), rig.taps) == (([], set()), [])


def test_a_sliding_finger_strikes_each_key_and_lets_go_of_the_last():
    rig = Rig(challenge(PIANO, "west"))
    rig.press(rig.target("it", 60))
    for pitch in (62, 63, 64):
        rig.move(rig.target("it", pitch))
        assert playing(rig) == ([pitch], {pitch})
    rig.move((5, 5))
    assert playing(rig) == ([], set())


def test_a_real_keyboard_presses_keys_at_once_and_sounds_beyond_them():
    rig = Rig(challenge(PIANO), SIZE)
    before = rig.picture()
    rig.show(challenge(PIANO), [ui.Glide("x", ((0, 0),) * 9), Keyed(64, 90), Keyed(36, 90)])
    assert playing(rig) == ([64, 36], {64, 36})
    lit = changed(before, rig.picture())
    assert lit.holds(rig.target("it", 64))
    assert lit.width < 50
    rig.show(challenge(PIANO), [Keyed(64, 0), Keyed(500, 90)])
    assert playing(rig) == ([], {36})
    rig.show(challenge(ui.Text("No piano")), [Keyed(64, 90)])
    assert playing(rig) == ([], set())


def test_a_record_plays_and_turns_only_while_it_should():
    rig = Rig(challenge(ui.Music(TUNE), "center"), SIZE)

    def is_playing():
        before = rig.picture().crop((380, 320, 580, 490))
        rig.wait(0.3)
        is_turning = changed(before, rig.picture().crop((380, 320, 580, 490))) is not None
        assert is_turning == rig.scene.performance.is_playing
        return is_turning

    assert not is_playing()
    rig.tell(Time(0, running=True))
    assert is_playing()
    rig.show(challenge(ui.Music(TUNE, playing=False), "center"))
    assert not is_playing()


@pytest.mark.parametrize("node", [PIANO, ui.Music(TUNE, key="it")])
def test_what_cannot_be_heard_says_why(node):
    desk = Desk(challenge(node), SIZE)
    heard = desk.picture()
    desk.memory.change(sound=False)
    desk.wait(0)
    muted = desk.picture()
    deaf = Desk(challenge(node), SIZE, equipment=Equipment(why_no_sound="No device.")).picture()
    for one, other in ((heard, muted), (heard, deaf), (muted, deaf)):
        notice = changed(one, other)
        assert desk.rect("it").holds(notice.center)
        assert notice.height < 25


def test_a_tune_comes_round_after_a_gap_however_it_is_read():
    def read(count):
        tune, parts = Tune([*TUNE, ui.Note(999, 0, 100)]), []
        while sum(map(len, parts)) < 5 * RATE:
            parts.append(tune.read(count))
        return np.concatenate(parts)[: 5 * RATE]

    samples, period = read(30_000), round((1.1 + 1.2) * RATE)
    assert np.array_equal(samples, read(777))
    assert np.array_equal(samples[:period], samples[period : 2 * period])
    assert np.abs(samples[:RATE]).max() > 0.2
    assert not samples[round(1.4 * RATE) : period].any()
