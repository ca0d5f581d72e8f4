"""Dice, dials, toned cards, chimes and confetti."""

from typing import get_args, get_type_hints

import numpy as np
import pytest
from PIL import ImageColor, ImageDraw

from assets.theme import THEME
from ecs import ui
from ecs.match.screens.messages import Time
from render.sound.tones import Sound, synthesise
from tests.render.desk import Desk
from tests.render.rig import Rig
from tests.render.showcase import ACTION, dial
from tests.render.test_pixels import changed, cropped, difference

SIZE = 640, 360


def die(value, throws=0, sides=6):
    face = ui.DieFace(value, sides, throws, action=ACTION, key="it")
    return ui.Stage([ui.Dock([face], "north-east")])


def pips(rig):
    """The dark patches on the die's top."""
    rect = rig.rect("it")
    top = cropped(rig.picture(), rect.inset(rect.width * 0.17))
    dark, count = top.convert("L").point(lambda grey: 255 * (grey < 100)), 0
    while len(found := np.argwhere(np.asarray(dark))):
        ImageDraw.floodfill(dark, tuple(map(int, found[0][::-1])), 0)
        count += 1
    return count


def pixels_of(picture, color):
    return int((difference(picture, [[ImageColor.getrgb(color)]]) < 6).sum())


def test_a_die_shows_its_value_in_pips():
    assert [pips(Rig(die(value), (960, 540))) for value in range(7)] == list(range(7))


def test_a_die_of_other_sides_shows_a_number():
    blank, one, eleven = (Rig(die(value, sides=20), (960, 540)).picture() for value in (0, 1, 11))
    assert 1.5 * changed(blank, one).width < changed(blank, eleven).width < 30


def test_a_tap_or_a_flick_sends_a_die_and_a_slow_slide_off_does_not():
    rig = Rig(die(0))
    x, y = rig.rect("it").center
    rig.tap((x, y))
    for seconds in (0.03, 2):
        rig.press((x, y))
        rig.wait(seconds)
        rig.lift((x - 300, y))
    assert rig.tapped == ["it", "it"]


def test_a_die_rattles_and_tumbles_for_under_a_second_even_to_the_same_value():
    desk = Desk(die(4), (960, 540))
    resting = cropped(desk.picture(), desk.rect("it").inset(20))
    desk.show(die(4, throws=1))
    assert desk.scene.sounds == [Sound.RATTLE]
    stills = []
    for _ in range(5):
        desk.wait(0.2)
        stills.append(cropped(desk.picture(), desk.rect("it").inset(20)))
    assert len({still.tobytes() for still in stills}) == 5
    assert changed(stills[-1], resting) is None


def test_with_reduced_motion_a_die_does_not_tumble():
    rig = Rig(die(4), (960, 540))
    rig.scene.clock.is_calm = True
    rig.show(die(6, throws=1))
    rig.wait(0.45)
    assert pips(rig) == 6


def test_a_growing_dial_fills_its_room_empties_and_turns_urgent_in_the_last_ten_seconds():
    rig = Rig(ui.Stage([ui.Facing([dial(120_000)])]), SIZE)
    assert rig.rect("it").height > 340
    accent, danger = THEME.tones["accent"], THEME.tones["danger"]
    full = pixels_of(rig.picture(), accent)
    rig.tell(Time(0, running=True))
    rig.wait(60)
    assert pixels_of(rig.picture(), accent) == pytest.approx(full / 2, rel=0.05)
    rig.wait(49.5)
    assert pixels_of(rig.picture(), danger) == 0
    rig.wait(1)
    assert (pixels_of(rig.picture(), accent), pixels_of(rig.picture(), danger) > 500) == (0, True)


@pytest.mark.parametrize("style", ["bar", "dial"])
def test_a_countdown_with_time_left_stands_still_while_the_clock_runs(style):
    held = Rig(ui.Stage([ui.Countdown(5000, 60_000, 30_000, style)]), SIZE)
    held.tell(Time(0, running=True))
    held.wait(20)
    paused = Rig(ui.Stage([ui.Countdown(30_000, 60_000, style=style)]), SIZE)
    assert changed(held.picture(), paused.picture()) is None


def test_a_tone_washes_a_card():
    def wash(tone):
        rig = Rig(ui.Stage([ui.Card([ui.Text(" ")], tone=tone, key="it")]), SIZE)
        return np.array(rig.picture().getpixel(tuple(map(round, rig.rect("it").center))))

    assert [(wash(tone) - wash(None)).argmax() for tone in ("orange", "green", "blue")] == [0, 1, 2]


def test_each_chime_is_a_short_sound_of_its_own_that_does_not_clip():
    heard = set()
    for name in get_args(get_type_hints(ui.Chime)["sound"]):
        rig = Rig(size=SIZE)
        rig.show(ui.Stage(), [ui.Chime(name)])
        [sound] = rig.scene.sounds
        samples = np.frombuffer(synthesise(sound)[44:], "<i2") / 32768
        assert sound.seconds < 1.6
        assert 0.1 < np.abs(samples).max() < 0.7
        heard.add(samples.tobytes())
    assert len(heard) == 8


def test_confetti_covers_the_table_mostly_in_a_seats_colour_and_then_is_gone():
    rig = Rig(ui.Stage(), SIZE)
    bare = rig.picture()
    rig.show(ui.Stage(), [ui.Confetti(1)])
    rig.wait(1.5)
    shower = rig.picture()
    assert changed(bare, shower).width > 560
    assert (
        pixels_of(shower, THEME.seats[1].color) > 3 * pixels_of(shower, THEME.seats[0].color) + 50
    )
    rig.wait(2)
    assert changed(bare, rig.picture()) is None
