"""Fingers and keys on the board."""

import pytest
from playwright.sync_api import expect

from tests.tablet.canvases import COLOR_AT, FOG, GROUND, PIECES
from tests.tablet.showcase import BEACON, FAR_CORNER, HOME, SCOUT, START

WATCH_FOR_CUES = """() => {
    window.seen = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        seen.add(text);
        fillText.call(this, text, ...rest);
    };
    new MutationObserver(() => document.querySelector(".flier") && seen.add("flier"))
        .observe(document.body, { childList: true });
}"""


def wait_for_paint(tablet, layer, cell, *, is_opaque):
    opacity = f"({COLOR_AT})(where)[3]"
    condition = f"(where) => {opacity} {'> 250' if is_opaque else '=== 0'}"
    tablet.page.wait_for_function(condition, arg=[layer, *tablet.pan_to(cell)])


def test_it_opens_on_the_opening_and_again_when_that_changes(board):
    assert board.shows((0, 0))
    assert board.shows((HOME.rows - 1, HOME.columns - 1))
    assert not board.shows((FAR_CORNER.top, FAR_CORNER.left))

    board.tap_cell(START)
    board.tap("Look away")

    assert board.shows((FAR_CORNER.top, FAR_CORNER.left))
    assert not board.shows(START)


def test_ground_holes_fog_and_pieces_are_painted_on_their_cells(board):
    wait_for_paint(board, GROUND, (3, 3), is_opaque=True)
    wait_for_paint(board, PIECES, START, is_opaque=True)
    wait_for_paint(board, PIECES, (4, 1), is_opaque=False)
    wait_for_paint(board, FOG, (10, 6), is_opaque=True)
    wait_for_paint(board, FOG, (6, 6), is_opaque=False)
    wait_for_paint(board, GROUND, (0, 10), is_opaque=False)


def test_a_tap_goes_to_a_piece_then_to_a_mark_and_else_to_the_ground(board):
    board.tap_cell(START)
    assert len(board.cells("Move here")) == 12
    expect(board.button("Move here, row 2, column 4, 2")).to_be_visible()

    board.tap_cell((2, 4))
    assert board.cells("Beetle") == [(2, 4)]

    board.tap_cell((18, 9))
    board.sees("Ground at (18, 9)")


def test_a_move_plays_its_cues(board):
    board.page.evaluate(WATCH_FOR_CUES)
    board.tap_cell(START)

    board.tap_cell((2, 4))

    board.sees("The beetle walks.")
    board.page.wait_for_function("() => seen.has('−3') && seen.has('flier')")
    wait_for_paint(board, PIECES, (2, 4), is_opaque=True)


def test_a_piece_is_dragged_to_a_mark_and_the_board_stays(board):
    camera = board.camera
    board.hold((board.point_of(START), board.point_of((3, 3))))
    expect(board.page.locator(".ghost")).to_be_visible()

    board.let_go()

    expect(board.button("Beetle")).to_have_attribute("data-cell", "3,3")
    expect(board.page.locator(".ghost")).to_have_count(0)
    assert board.camera == camera


def test_a_drop_off_the_marks_only_selects(board):
    board.drag_cell(START, (5, 5))

    expect(board.button("Beetle")).to_have_attribute("aria-pressed", "true")
    assert board.cells("Beetle") == [START]


def test_a_button_is_dragged_to_a_mark(board):
    box = board.button("Lead").bounding_box()

    board.swipe(((box["x"] + 20, box["y"] + 20), board.point_of((3, 2))))

    expect(board.button("Beetle")).to_have_attribute("data-cell", "3,2")


def test_a_drag_from_bare_ground_pans_and_taps_nothing(board):
    x, y, size = board.camera

    board.swipe(((300, 500), (200, 420)))

    assert board.camera == pytest.approx((x - 100, y - 80, size), abs=1)
    board.sees("Nothing yet")


def test_a_pinch_the_wheel_and_the_buttons_zoom(board):
    size = board.camera[2]
    board.pinch(2)
    assert board.camera[2] == pytest.approx(2 * size, rel=0.02)

    board.tap("Zoom out")
    assert board.camera[2] == pytest.approx(2 * size / 1.5, rel=0.02)

    board.page.mouse.move(200, 400)
    board.page.mouse.wheel(0, 5000)
    expect(board.page.locator(".world")).to_be_in_viewport(ratio=0.99)


def test_the_camera_goes_to_a_selection_or_to_marks_that_are_off_screen(board):
    for label, cell in (("Find the scout", SCOUT), ("Light a beacon", BEACON)):
        board.tap_cell(START)
        assert not board.shows(cell)
        board.tap(label)
        assert board.shows(cell)


def test_the_ring_never_hides_the_selected_piece(board):
    board.resize((360, 400))
    board.pan(0, 50)
    before = board.point_of(START)

    board.page.touchscreen.tap(*before)

    toolbar = board.page.get_by_role("toolbar")
    toolbar.evaluate("(ring) => Promise.all(ring.getAnimations().map((rise) => rise.finished))")
    ring = toolbar.bounding_box()
    assert board.point_of(START)[1] < ring["y"] < before[1]


def test_keys_and_a_mouse_can_play(board):
    board.button("Beetle").press("Enter")
    board.button("Move here, row 1, column 2").press("Enter")
    expect(board.button("Beetle")).to_have_attribute("data-cell", "1,2")

    board.page.mouse.click(*board.point_of((1, 3)))
    board.rest()
    assert board.cells("Beetle") == [(1, 3)]
    board.sees("Nothing yet")


def test_a_pinch_that_overshoots_the_limit_and_comes_back_leaves_the_zoom_as_it_was(board):
    *_, size = board.camera
    for _ in range(2):
        board.pan(120, 0)  # The fingers are so close that each step of one nearly meets the other.
        board.pan(-120, 0)
    assert board.camera[2] == pytest.approx(size, rel=0.01)
