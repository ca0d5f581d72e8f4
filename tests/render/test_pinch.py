import pytest

from ecs import ui
from tests.render.desk import Desk
from tests.render.rig import Rig
from tests.render.showcase import ACTION, busy_table

MIDDLE = (13, 16)


def board(lasso=True):
    pieces = [
        ui.Piece(cell, "insectoid/worker", key, action=ACTION, draggable=True, key=key)
        for key, cell in (("ant", (13, 14)), ("bee", (13, 18)))
    ]
    return ui.Stage([ui.Board(pieces, 26, 32, action=ACTION, lasso=lasso, key="board")])


def side(rig):
    return rig.cell((0, 1))[0] - rig.cell((0, 0))[0]


def pinch(rig, center, before, after, pause=0):
    x, y = center
    rig.press((x, y - before), "thumb")
    rig.wait(pause)
    rig.press((x, y + before), "finger")
    for act in (rig.move, rig.lift):
        act((x, y - after), "thumb")
        act((x, y + after), "finger")


def rest(rig):
    for _ in range(30):
        rig.wait(0.1)


def zoomed(rig):
    pinch(rig, rig.cell(MIDDLE), 50, 100)
    rest(rig)
    return rig


def test_a_pinch_zooms_about_the_fingers_and_taps_nothing():
    rig = Rig(board())
    center = rig.cell((8, 10))
    pinch(rig, center, 50, 100)
    assert side(rig) == pytest.approx(80)
    assert rig.cell((8, 10)) == pytest.approx(center)
    assert rig.tapped == []


@pytest.mark.parametrize("has_rested", [False, True])
def test_a_zoomed_board_takes_taps_where_its_pieces_and_cells_now_are(has_rested):
    rig = Rig(board())
    x, y = rig.cell(MIDDLE)
    pinch(rig, (x, y), 50, 100)
    if has_rested:
        rest(rig)
    rig.tap((x - 160, y))
    rig.tap((x, y + 240))
    assert rig.tapped == ["ant", "board"]
    assert rig.taps[1].cells == ((16, 16),)


def test_a_zoomed_board_neither_shows_nor_takes_touches_in_the_side_columns():
    rig = Rig(busy_table(), (960, 540))
    column = 810, 0, 960, 540
    before = rig.picture()
    pinch(rig, rig.cell((13, 22)), 25, 75)
    during = rig.picture()
    assert during.crop((400, 100, 700, 400)) != before.crop((400, 100, 700, 400))
    assert during.crop(column) == before.crop(column)
    assert rig.scene.hit_at((900, 270)) is None


def test_the_zoom_has_limits_and_the_board_cannot_be_pushed_out_of_its_room():
    rig = Rig(board())
    corner = rig.cell((-0.5, -0.5))
    pinch(rig, rig.cell(MIDDLE), 20, 400)
    assert side(rig) == pytest.approx(120)
    rig.drag(rig.cell(MIDDLE), (9000, 9000))
    assert rig.cell((-0.5, -0.5)) == pytest.approx(corner)


def test_a_board_springs_back_from_a_slight_zoom():
    rig = Rig(board())
    whole = rig.cell((0, 0))
    pinch(rig, rig.cell((8, 10)), 170, 188)
    assert side(rig) > 42
    rest(rig)
    assert rig.cell((0, 0)) == whole


@pytest.mark.parametrize("corner", [(1, 1), (0, 0)])
def test_a_button_for_each_long_side_shows_the_whole_board_again(corner):
    rig = zoomed(Rig(board()))
    rig.tap(rig.rect("board").inset(41).at(*corner))
    rest(rig)
    assert (side(rig), rig.tapped) == (40, [])


def test_the_mouse_wheel_zooms_too():
    rig = Rig(board())
    rig.scene.zoom(rig.cell(MIDDLE), 1.5)
    rest(rig)
    assert side(rig) == pytest.approx(60)


def test_a_flick_coasts_a_zoomed_board_unless_motion_is_reduced():
    def travel(*settings):
        desk = zoomed(Desk(board()))
        if settings:
            desk.choose(*settings)
            desk.tap((5, 5))
        x, y = desk.cell(MIDDLE)
        desk.press((x, y))
        desk.wait(0.05)
        desk.lift((x + 40, y))
        rest(desk)
        assert desk.tapped == []
        return desk.cell(MIDDLE)[0] - x

    assert travel() > 150
    assert travel("Reduced motion") == pytest.approx(40, abs=1)


def test_on_a_zoomed_board_a_pause_before_the_loop_makes_it_a_lasso():
    rig = zoomed(Rig(board()))
    first, *others = map(rig.cell, [(9.6, 15.6), (9.6, 17.4), (10.4, 17.4), (10.4, 15.6)])
    rig.press(first)
    rig.wait(0.7)
    for pixel in others:
        rig.move(pixel)
    rig.lift(others[-1])
    assert [tap.cells for tap in rig.taps] == [((10, 16), (10, 17))]


@pytest.mark.parametrize(("apart", "pause"), [(300, 0), (50, 0.5)])
def test_fingers_that_land_far_apart_in_place_or_time_do_not_pinch(apart, pause):
    rig = Rig(board())
    pinch(rig, rig.cell(MIDDLE), apart, apart * 1.5, pause)
    assert side(rig) == 40


def test_two_people_drag_neighbouring_pieces_without_pinching():
    rig = Rig(board())
    rig.press(rig.cell((13, 14)), 0)
    rig.press(rig.cell((13, 18)), 1)
    rig.move(rig.cell((13, 12)), 0)
    rig.move(rig.cell((13, 20)), 1)
    assert (rig.tapped, side(rig)) == (["ant", "bee"], 40)


def test_a_cancelled_finger_leaves_the_other_one_panning():
    rig = zoomed(Rig(board()))
    x, y = rig.cell(MIDDLE)
    rig.press((x, y - 50), 0)
    rig.press((x, y + 50), 1)
    rig.move((x, y + 70), 1)
    rig.cancel(0)
    before, cell = side(rig), rig.cell(MIDDLE)
    rig.move((x + 90, y + 70), 1)
    assert side(rig) == pytest.approx(before)
    assert rig.cell(MIDDLE) == pytest.approx((cell[0] + 90, cell[1]))
