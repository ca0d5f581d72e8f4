import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from ecs import ui
from ecs.match.screens.messages import Gamepad, GamepadSeats
from render.look import color_of
from tests.render.desk import Desk
from tests.render.showcase import ACTION


class StandIn(EventDispatcher):
    """Dispatches as pyglet's controller does."""

    name, guid, is_open = "Pad", "0300", False

    def open(self):
        self.is_open = True

    def close(self):
        self.is_open = False

    def do(self, event, *arguments):
        self.dispatch_event(f"on_{event}", self, *arguments)

    def click(self, button):
        self.do("button_press", button)
        self.do("button_release", button)


for event in ("stick_motion", "dpad_motion", "button_press", "button_release"):
    StandIn.register_event_type(f"on_{event}")


@pytest.fixture
def desk():
    return Desk(
        ui.Stage([ui.Dock([ui.Button("Go", action=ACTION, key="go")], "north")]), (960, 540)
    )


def plug_in(desk):
    pad = StandIn()
    desk.tabletop.gamepads.on_connect(pad)
    return pad, desk.tabletop.gamepads.cursors[pad]


def run(desk, seconds):
    for _ in range(round(seconds * 20)):
        desk.wait(0.05)


def test_the_stick_steers_a_cursor_to_a_button_and_a_presses_it(desk):
    pad, _ = plug_in(desk)
    pad.do("stick_motion", "leftstick", Vec2(0, 1))
    run(desk, 0.45)
    pad.do("stick_motion", "leftstick", Vec2(0.1, -0.1))
    run(desk, 2)
    pad.click("a")
    assert [tap.path for tap in desk.taps[1:]] == ["/#0/go"]


def test_the_d_pad_steers_as_its_holder_sits_and_stops_at_the_edge(desk):
    pad, cursor = plug_in(desk)
    pad.do("dpad_motion", Vec2(1, 0))
    run(desk, 1)
    assert cursor.pixel == pytest.approx((630, 270))
    pad.click("y")
    pad.click("y")
    run(desk, 5)
    assert cursor.pixel == pytest.approx((0, 270))


def test_the_host_hears_of_each_gamepad_and_its_start_button(desk):
    (first, _), (second, _) = plug_in(desk), plug_in(desk)
    second.click("start")
    desk.tabletop.gamepads.on_disconnect(first)
    first.click("start")
    assert not first.is_open
    plug_in(desk)
    assert desk.taps == [
        Gamepad("0300#1", "Pad"),
        Gamepad("0300#2", "Pad"),
        Gamepad("0300#2", "Pad", pressed=True),
        Gamepad("0300#2", "Pad"),
        Gamepad("0300#1", "Pad", connected=False),
        Gamepad("0300#1", "Pad"),
    ]


def test_a_cursor_in_use_has_its_seats_colour(desk):
    pad, cursor = plug_in(desk)
    desk.tell(GamepadSeats({cursor.id: 2}))
    jade = pytest.approx([255 * part for part in color_of(2)[:3]], abs=12)
    assert desk.picture().getpixel((480, 270)) != jade
    pad.click("a")
    desk.wait(0)
    assert desk.picture().getpixel((480, 270)) == jade
