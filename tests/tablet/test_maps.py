"""A board that roams: brushes, carried pieces, darkness and imported pictures."""

from ast import literal_eval
from itertools import pairwise

import pytest

from assets.theme import THEME
from tests.tablet.atlas import BLACK, CROWDED, DIM, PIT, STARTS
from tests.tablet.canvases import COLOR_AT, GROUND, PIECES, color_at, wait_for_color

KNIGHT, GOBLIN = STARTS
IN_THE_PICTURE = 17, 11
RED, BLUE = "red > 150 && blue < 50", "blue > 150 && red < 50"

NOTE_WORDS = """() => {
    window.written = [];
    window.fillText ??= CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push({ text, color: this.fillStyle, x: this.getTransform().e });
        fillText.call(this, text, ...rest);
    };
}"""
HOLD_TAPS = """() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (frame) { held.push(() => send.call(this, frame)); };
    window.sendHeld = () => {
        WebSocket.prototype.send = send;
        for (const resume of held) resume();
    };
}"""
NOTE_SOCKET = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) { send.call((window.socket = this), frame); };
}"""
PHOTO_IS = """([red, blue]) => {
    const canvas = document.querySelector("[aria-label='A portrait'] canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return data[0] > 150 === red && data[2] > 150 === blue;
}"""


def stroke_on(tablet):
    return literal_eval(tablet.page.get_by_text("Ground (").inner_text().removeprefix("Ground "))


def test_a_crowd_shows_those_who_are_present(desk):
    present, absent = CROWDED
    wait_for_color(desk, PIECES, present, "opacity > 200")
    assert color_at(desk, PIECES, absent)[3] == 0
    assert desk.page.get_by_role("img", name="Two titans").count() == 1


def test_a_stroke_sends_every_cell_that_it_crossed_and_the_ground_follows(desk):
    desk.click_unseen("Cells")
    assert color_at(desk, GROUND, (10, 12))[3] == 0

    desk.paint((10, 10), (10, 13), (14, 16))

    cells = stroke_on(desk)
    assert (cells[0], cells[-1], len(cells)) == ((10, 10), (14, 16), 11)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(cells))
    wait_for_color(desk, GROUND, (9.6, 12), "opacity > 250")
    assert color_at(desk, GROUND, (9.4, 12))[3] == 0


def test_under_a_brush_a_tap_is_one_cell_even_on_a_piece_and_two_fingers_pan(desk):
    desk.pinch(1.5)
    x, y, size = desk.camera
    desk.click_unseen("Cells")

    desk.pan(60, 0)
    assert desk.camera == pytest.approx((x + 60, y, size), abs=1)
    desk.sees("Nothing yet")

    desk.paint(GOBLIN)
    assert stroke_on(desk) == (GOBLIN,)


def test_a_box_is_dragged_or_tapped_and_shows_until_the_host_answers(desk):
    desk.click_unseen("Box")
    desk.drag_box((15, 17), (15, 17))
    assert stroke_on(desk) == ((15, 17), (15, 17))

    inside = desk.point_of((17, 16))
    desk.page.evaluate(HOLD_TAPS)
    desk.hold_along(desk.points_of([(17, 18), (16, 16)]))
    desk.lift()
    desk.page.locator("body[data-waiting] .board:not([data-stale])").wait_for()
    preview = desk.page.evaluate(COLOR_AT, [PIECES, *inside])
    desk.page.evaluate("sendHeld()")

    assert color_at(desk, PIECES, (17, 16))[3] == 0 < preview[3]
    assert stroke_on(desk) == ((17, 18), (16, 16))


def test_a_line_snaps_to_corners_whether_dragged_or_tapped(desk):
    desk.click_unseen("Line")

    desk.drag_line((12.2, 11.8), (14.9, 17.3))
    assert stroke_on(desk) == ((12, 12), (15, 17))

    desk.paint((15.3, 12.3))
    desk.paint((12.7, 13.7))
    assert stroke_on(desk) == ((16, 13), (13, 14))


def test_a_carried_piece_counts_its_steps_and_is_not_walked_again(desk):
    near, far = desk.points_of([KNIGHT, (15, 15)]), desk.points_of([KNIGHT, (13, 17)])
    desk.page.evaluate(NOTE_WORDS)
    colors = []
    for way, length in ((near, "3 / 3"), (far, "5 / 3")):
        desk.hold_along(way)
        found = f"() => written.find(({{ text }}) => text === '{length}')?.color"
        colors.append(desk.page.wait_for_function(found).json_value())
        if way is near:
            desk.cancel()
    assert colors == [THEME.tones["good"], THEME.tones["danger"]]
    desk.page.evaluate(NOTE_WORDS)

    desk.let_go()

    assert desk.cells("Knight") == [(13, 17)]
    places = desk.page.evaluate("written.filter(({ text }) => text === 'Knight').map(({ x }) => x)")
    assert max(places) - min(places) < 2


def test_two_pieces_are_carried_at_once_and_one_that_is_refused_goes_back(desk):
    desk.hold_along(desk.points_of([KNIGHT, PIT]), desk.points_of([GOBLIN, (15, 13)]))
    desk.let_go()

    desk.sees("That is a pit.")
    assert desk.cells("Knight") + desk.cells("Goblin") == [KNIGHT, (15, 13)]
    wait_for_color(desk, PIECES, KNIGHT, "opacity > 250")

    desk.paint(KNIGHT)
    desk.sees("Tapped Knight")


def test_black_is_black_across_the_chunks_and_dim_lets_the_ground_show(desk):
    desk.click_unseen("Night")

    for cell in ((15.5, 15.5), (15.5, 14), (BLACK.top - 0.3, 15.5), (15, 15)):
        assert color_at(desk, PIECES, cell) == (0, 0, 0, 255)
    assert 0 < color_at(desk, PIECES, (BLACK.top - 0.6, 15))[3] < 255
    assert 100 < color_at(desk, PIECES, (DIM.top + 2, DIM.left))[3] < 200
    assert color_at(desk, PIECES, (12, 14))[3] == 0

    desk.click_unseen("Night")
    assert color_at(desk, PIECES, (17, 17))[3] == 0


def test_the_camera_is_where_it_was_left_when_a_map_comes_back(desk):
    desk.pinch(0.5)
    camera = desk.camera

    desk.click_unseen("Chat")
    desk.click_unseen("Map")

    assert desk.camera == pytest.approx(camera, abs=1)


def test_only_a_patch_in_view_is_fetched_and_the_old_one_stays_until_then(desk):
    wait_for_color(desk, GROUND, IN_THE_PICTURE, RED)
    asked = []
    desk.page.route("**/media/*", lambda route: asked.append(route))

    with desk.page.expect_request("**/media/*"):
        desk.click_unseen("Recolour")

    assert color_at(desk, GROUND, IN_THE_PICTURE)[0] > 150
    assert len(asked) == 1
    asked[0].continue_()
    desk.page.unroute("**/media/*")
    wait_for_color(desk, GROUND, IN_THE_PICTURE, BLUE)


def test_a_photo_that_did_not_come_is_asked_for_again_after_a_reconnection(desk):
    desk.click_unseen("Picture")
    desk.page.wait_for_function(PHOTO_IS, arg=[True, False])
    desk.page.route("**/media/*", lambda route: route.fulfill(status=404), times=1)
    desk.page.evaluate(NOTE_SOCKET)
    with desk.page.expect_console_message():
        desk.click_unseen("Recolour")
    assert desk.page.evaluate(PHOTO_IS, [True, False])

    desk.page.evaluate("socket.close()")

    desk.page.wait_for_function(PHOTO_IS, arg=[False, True])
    assert ["/media/" in error for error in desk.errors] == [True]
    desk.errors.clear()
    box = desk.page.get_by_role("img", name="A village").locator("canvas").bounding_box()
    assert box["width"] / box["height"] == pytest.approx(3 / 2, rel=0.01)
