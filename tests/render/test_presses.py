"""Long presses, and flicks on buttons."""

import pytest

from ecs import ui
from render.cues.notices import Notices
from tests.render.rig import Rig
from tests.render.showcase import ACTION, ring


@pytest.fixture
def said(monkeypatch):
    """The words of each explanation, and which way it faced."""
    words, explain = [], Notices.explain

    def record(notices, text, finger, turns, now):
        words.append((text, turns))
        explain(notices, text, finger, turns, now)

    monkeypatch.setattr(Notices, "explain", record)
    return words


def docked(**traits):
    button = ui.Button("Throw", action=ACTION, key="throw", **traits)
    return ui.Stage([ui.Dock([button], "north")])


def hold(rig, pixel, seconds=0.7):
    rig.press(pixel)
    rig.wait(seconds)
    rig.wait(0)
    rig.lift(pixel)


def slide(rig, start, distance, seconds):
    rig.press(start)
    for step in range(1, 5):
        rig.wait(seconds / 4)
        rig.move((start[0], start[1] + distance * step / 4))
    rig.lift((start[0], start[1] + distance))


def test_a_long_press_shows_a_name_and_why_it_is_dimmed_and_does_not_act(said):
    rig = Rig(docked(style="icon", icon="play", why_not="Not your turn."), (960, 540))
    beyond_the_finger = 380, 45, 580, 100
    before = rig.picture().crop(beyond_the_finger)
    hold(rig, rig.rect("throw").center)
    rig.wait(0.5)
    assert (said, rig.tapped) == ([("Throw\nNot your turn.", 2)], [])
    assert rig.picture().crop(beyond_the_finger).tobytes() != before.tobytes()


def test_a_shorter_press_is_a_tap(said):
    rig = Rig(docked())
    hold(rig, rig.rect("throw").center, 0.5)
    assert (said, rig.tapped) == ([], ["throw"])


def test_a_piece_that_takes_no_taps_still_says_its_name_and_bare_ground_still_takes_a_tap(said):
    piece = ui.Piece((2, 2), "insectoid/worker", "Sky's Worker", spent=True, key="ant")
    rig = Rig(ui.Stage([ui.Board([piece], 9, 9, action=ACTION, key="board")]))
    hold(rig, rig.cell((2, 2)))
    hold(rig, rig.cell((5, 5)))
    assert said == [("Sky's Worker\nIt has nothing left to do.", 0)]
    assert [tap.cells for tap in rig.taps] == [((5, 5),)]


@pytest.mark.parametrize(
    ("style", "seconds", "tapped"),
    [("plain", 0.1, ["throw"]), ("plain", 2, []), ("danger", 0.1, [])],
)
def test_a_flick_off_a_button_taps_it_and_a_slow_slide_does_not(style, seconds, tapped):
    rig = Rig(docked(style=style))
    slide(rig, rig.rect("throw").center, 240, seconds)
    assert rig.tapped == tapped


def test_a_flick_off_a_ring_button_is_its_tap_and_not_a_lasso():
    rig = Rig(ui.Stage([ui.Board([ring((9, 9), 3)], 26, 32, action=ACTION, lasso=True)]))
    slide(rig, rig.rect("attack").center, 200, 0.1)
    assert rig.tapped == ["attack"]
