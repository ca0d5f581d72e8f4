import pytest

from ecs import ui
from render.geometry import Rect
from render.local.settings import Equipment, Page
from tests.render.desk import Desk
from tests.render.showcase import ACTION

CORNERS = ("south-west", "north-west", "north-east", "south-east")
STAGE = ui.Stage([ui.Dock([ui.Button("Go", action=ACTION, key=at)], at) for at in CORNERS])
WIRINGS = {
    "mirrored": lambda x, y: (1 - x, y),
    "upside down": lambda x, y: (1 - x, 1 - y),
    "turned": lambda x, y: (y, 1 - x),
    "offset": lambda x, y: (0.06 + 0.9 * x, y - 0.04),
}


def hold_a_corner(desk):
    desk.press((60, 1040))
    desk.wait(2)
    desk.wait(3.1)
    desk.lift((60, 1040))


def touch_the_targets(desk):
    for _ in range(5):
        desk.tap(desk.tabletop.rings.target)


def tap_the_corners(desk):
    for corner in CORNERS:
        desk.tap(desk.rect(corner).center)
    return tuple(desk.tapped)


@pytest.mark.parametrize("wiring", WIRINGS)
def test_wrong_axes_are_mended_by_touch_alone_and_stay_mended_at_another_size(wiring, tmp_path):
    desk = Desk(STAGE, folder=tmp_path)
    desk.wiring = WIRINGS[wiring]
    assert tap_the_corners(desk) != CORNERS
    desk.taps.clear()
    hold_a_corner(desk)
    touch_the_targets(desk)
    desk.tap(desk.find("Done"))
    assert tap_the_corners(desk) == CORNERS

    again = Desk(STAGE, (1280, 720), tmp_path)
    again.wiring, again.tabletop.display = WIRINGS[wiring], Rect(-300, -100, 1920, 1080)
    assert tap_the_corners(again) == CORNERS


@pytest.mark.parametrize(
    "touches",
    [
        [(500, 500)] * 5,
        [(230, 162), (1690, 162), (1690, 918), (700, 700), (672, 864)],
        [(1690, 162), (230, 162), (230, 918), (1690, 918), (672, 864)],
    ],
    ids=["one place", "a miss", "the wrong order"],
)
def test_touches_that_do_not_agree_change_nothing_and_it_starts_again(touches):
    desk = Desk(STAGE)
    desk.choose("Touch test", "Calibrate")
    first = desk.tabletop.rings.target
    for pixel in touches:
        desk.tap(pixel)
    assert (desk.memory.now.calibrations, desk.tabletop.rings.target) == ({}, first)
    assert desk.tapped == []


@pytest.mark.parametrize("leave", [lambda desk: desk.wait(21), lambda desk: desk.click((9, 9))])
def test_waiting_or_a_click_leaves_a_calibration(leave):
    desk = Desk(STAGE)
    hold_a_corner(desk)
    assert desk.tabletop.page is Page.CALIBRATION
    leave(desk)
    assert (desk.tabletop.page, desk.tapped) == (Page.CLOSED, [])


def test_a_finger_that_rests_elsewhere_opens_nothing():
    desk = Desk(STAGE)
    desk.press((960, 1040))
    desk.wait(9)
    assert desk.tabletop.page is Page.CLOSED


def test_a_calibration_spares_the_mouse_and_other_sources_and_can_be_forgotten(tmp_path):
    desk = Desk(STAGE, folder=tmp_path)
    desk.wiring = WIRINGS["mirrored"]
    hold_a_corner(desk)
    touch_the_targets(desk)
    desk.tap(desk.find("Done"))
    desk.click(desk.rect("south-west").center)
    assert desk.tapped == ["south-west"]
    assert tap_the_corners(Desk(STAGE, folder=tmp_path, equipment=Equipment("Other"))) == CORNERS
    desk.choose("Touch test", "Forget calibration")
    assert tap_the_corners(Desk(STAGE, folder=tmp_path)) == CORNERS


def test_the_touch_test_shows_every_finger_and_keeps_them_from_the_game():
    desk = Desk(STAGE, (960, 540))
    desk.choose("Touch test")
    pixels = [(50 + 90 * finger, 520) for finger in range(10)]
    for finger, pixel in enumerate(pixels):
        desk.press(pixel, finger)
    desk.lift(pixels[0], 0)
    picture = desk.picture()
    assert [max(picture.getpixel(pixel)) > 150 for pixel in pixels] == [False] + [True] * 9
    assert desk.tapped == []
