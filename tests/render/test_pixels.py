"""What real OpenGL draws."""

import logging

import numpy as np
import pytest
from PIL import Image, ImageColor

from assets.theme import THEME
from ecs import ui
from ecs.match.screens.messages import Time
from render.geometry import Rect
from render.paint.atlas import Atlas
from render.screenshot import screenshot
from tests.render.rig import Rig
from tests.render.showcase import ACTION, busy_table, message

SIZE = 960, 540
ACCENT = ImageColor.getrgb(THEME.tones["accent"])
GRASS, STONE = ui.Terrain("insectoid/ground-standard"), ui.Terrain("insectoid/ground-dug")


def difference(one, other):
    return np.abs(np.asarray(one, dtype=int) - np.asarray(other, dtype=int)).max(axis=2)


def changed(one, other):
    """The rectangle in which two pictures clearly differ, or None."""
    rows, columns = np.nonzero(difference(one, other) > 24)
    if not len(rows):
        return None
    return Rect.between((columns.min(), rows.min()), (columns.max() + 1, rows.max() + 1))


def cropped(picture, rect):
    return picture.crop(tuple(map(round, (*rect.at(0, 0), *rect.at(1, 1)))))


def board(*children, **fields):
    return ui.Stage([ui.Board(children, 8, 8, **fields)])


def ant(cell, **fields):
    return ui.Piece(cell, "insectoid/soldier", "Ant", key="ant", **fields)


def test_a_screenshot_has_the_size_and_the_colours_that_were_asked_for(tmp_path):
    meter = ui.Stage([ui.Dock([ui.Meter(50, 100, seat=1)], "south-west")])
    screenshot([message(meter)], tmp_path / "table.png", (1920, 1080))
    with Image.open(tmp_path / "table.png") as picture:
        assert picture.size == (1920, 1080)
        full, empty = picture.getpixel((100, 1063)), picture.getpixel((250, 1063))
    assert full == pytest.approx(ImageColor.getrgb(THEME.seats[1].color), abs=6)
    assert max(empty) < 130


def test_the_north_reads_the_same_words_upside_down():
    def card(place):
        return ui.Dock([ui.Card([ui.Text("Fjord 47", "title", key=place)])], place)

    rig = Rig(ui.Stage([card("south"), card("north")]), SIZE)
    south, north = (cropped(rig.picture(), rig.rect(place)) for place in ("south", "north"))
    assert difference(south, north).mean() > 3 * difference(south, north.rotate(180)).mean()


def test_text_is_as_sharp_on_a_large_screen_as_on_a_small_one():
    def soft_pixels_across_a_stem(size):
        picture = Rig(ui.Text("I", "display"), size).picture().convert("L")
        row = np.asarray(picture)[size[1] // 2, size[0] // 2 - 40 : size[0] // 2 + 40]
        assert row.max() > 235
        return np.count_nonzero((row > 70) & (row < 225))

    assert soft_pixels_across_a_stem((1280, 720)) <= 2
    assert soft_pixels_across_a_stem((3840, 2160)) <= 2


def test_a_press_shows_in_the_next_frame_and_goes_with_the_finger():
    rig = Rig(ui.Column([ui.Button("Press", action=ACTION, key="button")]), SIZE)
    before = rig.picture()
    rig.press(rig.rect("button").center)
    assert changed(before, rig.picture()) == pytest.approx(rig.rect("button"), abs=2)
    rig.cancel()
    assert changed(before, rig.picture()) is None


def test_a_refusal_appears_beyond_the_finger_as_its_owner_sees_it_and_then_goes():
    rig = Rig(board(ant((4, 4), action=ACTION), facing="north"), SIZE)
    before, (x, y) = rig.picture(), rig.cell((4, 4))
    rig.tap((x, y))
    rig.reply("Not your turn.")
    rig.wait(0.5)
    notice = changed(before, rig.picture())
    assert notice.center[0] == pytest.approx(x, abs=3)
    assert y < notice.top < y + 40
    rig.wait(10)
    assert changed(before, rig.picture()) is None


def test_a_toast_is_shown_to_both_long_sides():
    rig = Rig(ui.Stage(), SIZE)
    before = rig.picture()
    rig.show(ui.Stage(), [ui.Toast("Round 2", "accent")])
    rig.wait(0.5)
    both = changed(before, rig.picture())
    assert both.center == pytest.approx((480, 270), abs=2)
    assert both.height > 450


def test_words_that_rise_from_one_cell_do_not_cover_each_other():
    def height(count):
        rig = Rig(board(), SIZE)
        before = rig.picture()
        rig.show(board(), [ui.Burst((4, 4), "+8")] * count)
        rig.wait(0.8)
        return changed(before, rig.picture()).height

    assert height(2) >= 1.8 * height(1)


def test_a_gliding_piece_is_drawn_once_on_its_way():
    empty, rig = Rig(board(), SIZE).picture(), Rig(board(ant((4, 0))), SIZE)
    rig.show(board(ant((4, 7))), [ui.Glide("ant", tuple((4, column) for column in range(8)))])
    rig.wait(0.35)
    midway = changed(empty, rig.picture())
    rig.wait(2)
    arrived = changed(empty, rig.picture())
    assert rig.cell((4, 2))[0] < midway.center[0] < rig.cell((4, 5))[0]
    assert midway.width == pytest.approx(arrived.width, abs=3)
    assert arrived.center == pytest.approx(rig.cell((4, 7)), abs=5)


def test_ground_that_changes_looks_as_if_it_had_always_been_so():
    plain, dug = "0" * 64, "0" * 10 + "1" + "0" * 53
    rig = Rig(board(ui.Ground((GRASS, STONE), plain)), SIZE)
    before = rig.picture()
    rig.show(board(ui.Ground((GRASS, STONE), dug)))
    after = rig.picture()
    assert changed(before, after).center == pytest.approx(rig.cell((1, 2)), abs=20)
    Rig(board(ui.Ground((GRASS,), plain)), (480, 270)).picture()  # This discards what was baked.
    assert difference(after, rig.picture()).max() <= 2


def test_fog_hides_the_ground_and_a_hole_shows_the_backdrop():
    def picture(terrain):
        cells, fog = "1" * 48 + "0" * 16, "1" * 24 + "0" * 40
        ground = ui.Ground((ui.Terrain(""), terrain), cells, fog, "insectoid/fog")
        return Rig(board(ground), SIZE).picture()

    rig, grass, stone = Rig(board(), SIZE), picture(GRASS), picture(STONE)
    fogged, clear, hole = (tuple(map(int, rig.cell((row, 4)))) for row in (1, 4, 7))
    assert grass.getpixel(fogged) == stone.getpixel(fogged)
    assert grass.getpixel(clear) != stone.getpixel(clear)
    assert grass.getpixel(hole) == rig.picture().getpixel(hole)


def test_a_countdown_shrinks_only_while_the_clock_runs():
    rig = Rig(ui.Stage([ui.Dock([ui.Countdown(20_000, 20_000, key="bar")])]), SIZE)

    def length():
        row = np.asarray(rig.picture())[270, round(rig.rect("bar").left) + 23 :]
        return np.count_nonzero(np.abs(row - np.array(ACCENT)).max(axis=1) < 30)

    full = length()
    rig.wait(10)
    assert length() == full > 300
    rig.tell(Time(0, running=True))
    rig.wait(10)
    rig.wait(0.5)
    assert length() == pytest.approx(full * 9.5 / 20, abs=3)


def test_missing_art_is_plain_to_see_and_is_logged_once(caplog):
    pictures = [ui.Picture("no/such-art", size, key=size) for size in ("large", "huge")]
    with caplog.at_level(logging.WARNING):
        rig = Rig(ui.Row(pictures), SIZE)
    assert ["no/such-art" in line for line in caplog.messages] == [True]
    assert rig.picture().getpixel(tuple(map(int, rig.rect("huge").center))) == (255, 64, 255)


@pytest.mark.parametrize(
    "text", ["漢字 🐜", "a\0b\tc\r\nd", "\u202eشكرا", "W" * 1000, "é\u0301" * 9]
)
def test_any_text_can_be_drawn(text):
    blank = Rig(None, SIZE).picture()
    rig = Rig(ui.Column([ui.Text(text), ui.Button(text, detail=text)]), SIZE)
    rig.show(ui.Text(text), [ui.Toast(text)], layer="host")
    assert changed(blank, rig.picture())


def test_a_full_atlas_is_started_again_and_the_picture_is_the_same():
    rig = Rig(None, SIZE)
    small = rig.scene.atlas = Atlas(128, rig.scene.clock.budget)
    for number in range(100):
        rig.show(ui.Text(f"Line {number}"))
    rig.wait(5)
    assert rig.scene.atlas is not small
    assert rig.scene.atlas.side == 128
    assert changed(rig.picture(), Rig(ui.Text("Line 99"), SIZE).picture()) is None


def test_draw_calls_do_not_grow_with_the_number_of_pieces(monkeypatch):
    Rig(busy_table(0), SIZE).picture()  # This loads arcade, and bakes the ground.
    from arcade.gl import Geometry

    def calls(pieces):
        made = []
        monkeypatch.setattr(Geometry, "render", lambda *_, **__: made.append(1))
        Rig(busy_table(pieces), SIZE).picture()
        return len(made)

    assert 0 < calls(10) == calls(1000) <= 30
