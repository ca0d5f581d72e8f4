"""Where the table looks on a map, and how fingers move it."""

import math

import pytest

from ecs import ui
from render.geometry import Rect
from render.locator import Locator
from render.look import SIDE_COLUMN
from render.preferences import Memory
from render.true_scale import believed_diagonal
from tests.render.desk import Desk
from tests.render.dungeon import OPENING, dungeon, pawn, side
from tests.render.rig import Rig
from tests.render.showcase import ACTION, message

MIDDLE = 960, 540
ELSEWHERE = ui.Area(20, 30, 21, 21)


def slide(rig, start, end):
    """Without a flick at the end."""
    rig.press(start)
    rig.move(end)
    rig.wait(0.3)
    rig.lift(end)


def test_the_opening_is_fitted_between_the_side_columns():
    rig = Rig(dungeon())
    assert side(rig) == (1920 - 2 * SIDE_COLUMN) // OPENING.columns
    assert rig.cell((105.5, 107.5)) == pytest.approx(MIDDLE, abs=1)


def test_the_locator_finds_cells_and_pieces_of_the_opening():
    tree = dungeon(pawn("hero", (103, 104)), action=ACTION)
    rig, locator = Rig(tree), Locator([message(tree)])
    rig.tap(locator.cell((110, 114)))
    rig.tap(locator.labelled("Hero"))
    assert rig.tapped == ["map", "hero"]
    assert rig.taps[0].cells == ((110, 114),)


def test_the_map_runs_under_the_side_columns_and_a_dock_lies_over_it():
    dock = ui.Dock([ui.Card([ui.Button("Rest", key="rest", action=ACTION)])], "south-west")
    rig = Rig(dungeon(docks=[dock], action=ACTION))
    rig.tap(rig.cell((105, 97)))
    rig.tap(rig.rect("rest").center)
    assert rig.cell((105, 97))[0] < SIDE_COLUMN
    assert rig.tapped == ["map", "rest"]


def test_one_finger_pans_and_what_comes_into_view_can_be_tapped():
    rig = Rig(dungeon(pawn("far", (105, 128))))
    before = rig.cell((105, 105))
    slide(rig, (1500, 300), (500, 400))
    rig.wait(1)
    assert rig.cell((105, 105)) == pytest.approx((before[0] - 1000, before[1] + 100), abs=1)
    rig.tap(rig.cell((105, 128)))
    assert rig.tapped == ["far"]


@pytest.mark.parametrize("is_late", [False, True])
def test_two_fingers_pinch_even_if_the_second_joins_a_pan(is_late):
    rig = Rig(dungeon())
    before = side(rig)
    rig.press((760, 540), 1)
    if is_late:
        rig.move((800, 540), 1)
        rig.move((760, 540), 1)
        rig.wait(1)
    rig.press((1060, 540), 2)
    held = rig.scene.layers["game"].grid.cell_at((760, 540))
    rig.move((910, 540), 2)
    assert side(rig) == pytest.approx(before / 2)
    assert rig.scene.layers["game"].grid.cell_at((760, 540)) == held


def test_the_wheel_zooms_out_until_the_whole_map_shows():
    rig = Rig(dungeon(action=ACTION))
    rig.scene.zoom(MIDDLE, 0.001)
    rig.wait(1)
    assert 1080 > side(rig) * 256 > 700
    rig.tap((100, 540))
    assert rig.taps == []


def test_the_map_cannot_be_panned_off_the_table():
    rig = Rig(dungeon(opening=ui.Area(0, 0, 10, 10)))
    slide(rig, (10, 10), (1900, 1070))
    assert rig.cell((-0.5, -0.5)) == pytest.approx(MIDDLE, abs=1)


def test_it_glides_to_a_new_opening():
    rig = Rig(dungeon())
    far = math.dist(rig.cell((30, 40)), MIDDLE)
    rig.show(dungeon(opening=ELSEWHERE))
    rig.wait(0.3)
    assert 100 < math.dist(rig.cell((30, 40)), MIDDLE) < far - 100
    rig.wait(1)
    assert rig.cell((30, 40)) == pytest.approx(MIDDLE, abs=1)


def test_with_reduced_motion_it_is_there_in_the_next_frame():
    rig = Rig(dungeon())
    rig.scene.clock.is_calm = True
    rig.show(dungeon(opening=ELSEWHERE))
    rig.wait(0)
    assert rig.cell((30, 40)) == pytest.approx(MIDDLE, abs=1)


def test_a_pan_outlasts_updates_until_the_home_button_is_pressed():
    rig = Rig(dungeon())
    home = rig.cell((105, 105))
    slide(rig, (900, 300), (600, 300))
    rig.show(dungeon(pawn("hero", (103, 104))))
    rig.wait(1)
    assert rig.cell((105, 105))[0] == pytest.approx(home[0] - 300, abs=1)
    knob = next(spot for spot in rig.scene.layers["game"].spots if spot.does)
    rig.tap(knob.frame.pixel(knob.rect.center))
    rig.wait(1)
    assert rig.cell((105, 105)) == pytest.approx(home)


def test_the_cog_stays_put_while_walls_slide_under_it():
    walls = ui.Segments(tuple((x, 0, x, 256) for x in range(256)))
    desk = Desk(dungeon(walls))
    place = desk.tabletop.gear.pixel
    desk.press((900, 300))
    for x in range(920, 1000, 20):
        desk.move((x, 300))
        assert desk.tabletop.gear.pixel == place


def test_at_true_scale_a_cell_is_an_inch_and_cannot_be_zoomed():
    desk = Desk(dungeon(true_scale=True))
    desk.tabletop.ruler.reported = believed_diagonal(desk.tabletop.display, (1219.2, 685.8))
    desk.wait(0)
    desk.wait(1)
    desk.scene.zoom(MIDDLE, 2)
    desk.wait(1)
    assert side(desk) == pytest.approx(1920 / 48)


@pytest.mark.parametrize("millimetres", [None, (0, 0), (160, 90), (16, 9), (900, 900)])
def test_an_absurd_size_of_display_is_not_believed(millimetres):
    assert believed_diagonal(Rect(0, 0, 1920, 1080), millimetres) is None


def test_the_diagonal_is_corrected_in_the_settings_and_remembered(tmp_path):
    desk = Desk(dungeon(true_scale=True), folder=tmp_path)
    desk.choose("True scale", "+10", "+1", "+1", "−0.1", "Done")
    desk.wait(1)
    assert side(desk) == pytest.approx(math.hypot(1920, 1080) / 54.9)
    assert Memory(tmp_path, pytest.fail).now.diagonal == 54.9
    desk.choose("True scale", "Reset", "Done")
    desk.wait(1)
    assert side(desk) == pytest.approx(math.hypot(1920, 1080) / 43)
