import pytest

from ecs import ui
from render.touch.events import Phase, Touch
from tests.render.desk import Desk
from tests.render.showcase import ACTION


@pytest.fixture
def desk():
    return Desk(ui.Column([ui.Button(key, action=ACTION, key=key) for key in ("one", "other")]))


def test_a_click_that_follows_a_touch_in_the_same_place_is_dropped_but_not_a_later_one(desk):
    pixel = desk.rect("one").center
    desk.tap(pixel)
    desk.click(pixel)
    assert desk.tapped == ["one"]
    desk.wait(1)
    desk.click(pixel)
    assert desk.tapped == ["one", "one"]


def test_a_click_that_comes_just_before_its_touch_is_taken_back(desk):
    pixel = desk.rect("one").center
    desk.wait(0, mouse=[Touch("mouse", Phase.BEGIN, pixel, desk.now)])
    desk.tap(pixel)
    desk.wait(0, mouse=[Touch("mouse", Phase.END, pixel, desk.now)])
    assert desk.tapped == ["one"]


def test_a_real_mouse_works_while_a_finger_is_down_elsewhere(desk):
    desk.press(desk.rect("one").center)
    desk.click(desk.rect("other").center)
    desk.lift(desk.rect("one").center)
    assert desk.tapped == ["other", "one"]
