"""The panel of frame times."""

import numpy as np

from render.local.frame_times import FrameTimes, Timing
from tests.render.desk import Desk


def note_frames(panel, composing, start=0):
    for frame, milliseconds in enumerate(composing, start):
        panel.note(Timing(frame / 240, milliseconds / 1000, 0.00025, 7))


def test_it_gives_the_median_the_99th_percentile_and_the_worst_of_the_last_960_frames():
    panel = FrameTimes()
    note_frames(panel, [50] * 100 + [9] + [3] * 20 + [1] * 939)
    assert panel.rows() == {
        "Frame, ms": ["4.17"] * 3,
        "Composing, ms": ["1.00", "3.00", "9.00"],
        "Drawing, ms": ["0.25"] * 3,
        "Draw calls": ["7"] * 3,
    }


def test_settings_show_and_hide_it():
    desk = Desk(size=(640, 360))
    note_frames(desk.tabletop.frame_times, [1, 2, 9])

    def look_after_switching():
        desk.choose("Frame times")
        desk.tap((1, 1))
        desk.wait(1)
        return np.asarray(desk.picture())

    bare = np.asarray(desk.picture())
    assert (look_after_switching() != bare).any(axis=2).sum() > 5000
    assert np.array_equal(look_after_switching(), bare)


def test_new_numbers_take_no_room_in_the_atlas():
    desk = Desk()
    panel = desk.tabletop.frame_times
    panel.is_shown = True
    for turn, milliseconds in enumerate((12345.67, 890, 31.41, 27.18)):
        desk.scene.atlas.unsent.clear()
        note_frames(panel, [milliseconds] * 960, turn * 960)
        desk.wait(0)
    assert panel.rows()["Composing, ms"][0] == "27.18"
    assert desk.scene.atlas.unsent == []
