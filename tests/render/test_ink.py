"""Drawing on a scene with a pen."""

import math
import sys

import numpy as np
import pytest

from ecs import ui
from ecs.match.screens.messages import Reply, Time, encode
from net.limits import Limits
from render.locator import Locator
from render.paint import curves
from render.paint.parts import Inking
from render.touch.events import Phase, Touch
from tests.render.real_table import real_table
from tests.render.rig import Rig
from tests.render.showcase import ACTION, challenge, message, scribbles
from tests.render.xvfb import xvfb

SIZE = 960, 540
RED, WHITE = (255, 0, 0), (255, 255, 255)
PEN = ui.Pen("#ff0000", 30)


def paper(*lines, place="south", pen=PEN):
    scene = ui.Scene(lines, 1200, 800, paper="#ffffff", pen=pen, action=ACTION, grow=True, key="it")
    return challenge(scene, place)


def draw(rig, *points, far=False):
    rig.drag(*(rig.point("it", point, far) for point in points))


def color_at(rig, point, far=False):
    return rig.picture().getpixel(rig.point("it", point, far))


def is_near(cells, points, slack=3):
    return len(cells) == len(points) and np.abs(np.subtract(cells, points)).max() <= slack


@pytest.mark.parametrize(
    ("place", "far"),
    [("south", False), ("west", False), ("north", False), ("east", False), ("center", True)],
)
def test_a_stroke_is_sent_as_the_points_under_the_finger_however_the_scene_is_turned(place, far):
    rig = Rig(paper(place=place))
    points = (100, 100), (600, 700), (1100, 200)
    draw(rig, *points, far=far)
    [tap] = rig.taps
    assert is_near(tap.cells, points)


def test_a_scene_that_faces_west_has_its_top_left_corner_in_the_north_east():
    rig = Rig(paper(place="west"))
    rig.tap(rig.rect("it").inset(1).at(1, 0))
    assert is_near(rig.taps[0].cells, [(0, 0)])


def test_a_straight_stroke_is_simplified_to_its_ends():
    rig = Rig(paper())
    draw(rig, *((x, 400) for x in range(100, 1101, 10)))
    assert is_near(rig.taps[0].cells, [(100, 400), (1100, 400)])


def test_a_stroke_that_leaves_the_scene_is_clamped_and_clipped_to_it():
    rig = Rig(paper(), SIZE)
    outside = rig.point("it", (1212, 400))
    before = rig.picture().getpixel(outside)
    draw(rig, (600, 400), (1400, 400))
    assert rig.taps[0].cells[-1][0] == 1200
    assert (color_at(rig, (1190, 400)), rig.picture().getpixel(outside)) == (RED, before)


def test_a_long_stroke_goes_in_joined_pieces_that_a_host_takes():
    rig = Rig(paper())
    for step, phase in enumerate([Phase.BEGIN, *[Phase.MOVE] * 998, Phase.END]):
        rig.scene.touch(
            Touch(0, phase, rig.point("it", (50 + step, 200 + step % 2 * 300)), rig.now)
        )
    assert len(rig.taps) == 3
    assert max(len(tap.cells) for tap in rig.taps) == 400
    assert [tap.cells[-1] for tap in rig.taps[:-1]] == [tap.cells[0] for tap in rig.taps[1:]]
    assert max(len(encode(tap)) for tap in rig.taps) < Limits().message_bytes


def test_two_fingers_draw_at_once_and_the_slower_is_sent_with_the_latest_revision():
    rig = Rig(paper(), SIZE)
    for finger, y in enumerate((200, 600)):
        rig.press(rig.point("it", (100, y)), finger)
        rig.move(rig.point("it", (900, y)), finger)
    assert [color_at(rig, (500, y)) for y in (200, 400, 600)] == [RED, WHITE, RED]
    rig.lift(rig.point("it", (900, 200)), 0)
    rig.show(paper(ui.Line(rig.taps[0].cells, 30, "#ff0000")))
    rig.lift(rig.point("it", (900, 600)), 1)
    assert [tap.revision for tap in rig.taps] == [1, 2]
    assert is_near(rig.taps[1].cells, [(100, 600), (900, 600)])


def test_ink_stays_until_the_hosts_line_takes_its_place_unnoticed():
    rig = Rig(paper(), SIZE)
    draw(rig, *((100 + 20 * step, 400 + 200 * math.sin(step / 5)) for step in range(50)))
    rig.wait(3)
    waiting = rig.picture()
    assert color_at(rig, (100, 400)) == RED
    tap = rig.taps[0]
    update = rig.update(paper(ui.Line(tap.cells, 30, "#ff0000")))
    rig.scene.advance(rig.now, [update, encode(Reply(tap.id))])
    assert rig.picture().tobytes() == waiting.tobytes()


def test_refused_ink_goes():
    rig = Rig(paper(), SIZE)
    draw(rig, (100, 700), (900, 700))
    rig.reply("Too late.")
    assert color_at(rig, (800, 700)) == WHITE


def test_ink_shows_on_both_copies_and_no_longer_where_a_copy_was():
    rig = Rig(paper(place="center"), SIZE)
    draw(rig, (100, 100), (900, 100))
    assert [color_at(rig, (500, 100), far) for far in (False, True)] == [RED, RED]
    far = rig.point("it", (500, 100), far=True)
    rig.show(paper())
    assert rig.picture().getpixel(far) == WHITE


def test_a_stroke_whose_scene_has_gone_or_whose_finger_is_cancelled_is_not_sent():
    rig = Rig(paper())
    start = rig.point("it", (100, 100))
    rig.press(start, 0)
    rig.press(start, 1)
    rig.cancel(1)
    rig.show(challenge(ui.Text("Time is up")))
    rig.show(paper())
    rig.lift(start, 0)
    assert rig.taps == []


def test_a_square_keeps_its_corners_and_straight_sides():
    rig = Rig(paper(pen=ui.Pen("#ff0000", 12)), SIZE)
    side = range(0, 400, 10)
    draw(rig, *((200 + n, 200) for n in side), *((600, 200 + n) for n in side))
    assert len(rig.taps[0].cells) < 8
    assert {color_at(rig, at) for at in ((400, 200), (520, 200), (600, 200), (600, 300))} == {RED}


def test_a_full_canvas_shapes_only_the_line_that_is_new(monkeypatch):
    lines, shaped, smoothed = list(scribbles(301)), [], curves._smoothed
    rig = Rig(paper(*lines[:300]), SIZE)
    monkeypatch.setattr(curves, "_smoothed", lambda points: shaped.append(1) or smoothed(points))
    rig.tell(Time(0, running=True))
    rig.wait(2)
    rig.show(paper(*lines))
    assert len(shaped) == 1
    assert sum(len(part) for part in rig.scene.parts if isinstance(part, np.ndarray)) < 500


def test_baked_lines_can_be_erased_with_the_papers_colour_and_undone():
    lines = [*scribbles(20), ui.Line(((100, 100), (400, 100)), 40, "#ff0000")]
    rig = Rig(paper(*lines), SIZE)
    assert any(isinstance(part, Inking) for part in rig.scene.parts)
    assert color_at(rig, (250, 100)) == RED
    rig.show(paper(*lines, ui.Line(((250, 100),), 60, "#ffffff")))
    assert [color_at(rig, (x, 100)) for x in (120, 250)] == [RED, WHITE]
    rig.show(paper(*lines))
    assert color_at(rig, (250, 100)) == RED


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Xvfb.")
def test_the_real_window_shows_a_full_canvas_and_takes_a_stroke_from_the_mouse():
    screen = message(paper(*scribbles(20), ui.Line(((100, 700),), 80, "#ff0000"), place="north"))
    locator, points = Locator([screen], SIZE), [(100, 700), (600, 100), (1100, 700)]
    [path] = locator.paths(ui.Scene)
    pixels = [locator.point(path, point) for point in points]
    with xvfb(SIZE) as display, real_table(display, screen, fullscreen=True) as table:
        display.wait_for(lambda picture: picture.getpixel(pixels[0]) == RED, 60)
        display.drag(*pixels)
        assert is_near(table.next_tap().cells, points)
        assert table.end() == ""
