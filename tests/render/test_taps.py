import pytest

from ecs import ui
from tests.render.rig import Rig
from tests.render.showcase import ACTION


def button(key, **fields):
    return ui.Button(key, action=ACTION, key=key, **fields)


def docked(place, *children):
    return ui.Stage([ui.Dock(children, place)])


@pytest.mark.parametrize("place", ["south", "west", "north-east", "east"])
def test_a_turned_button_is_tapped_where_it_is_drawn(place):
    rig = Rig(docked(place, button("one"), button("two")), (1280, 720))
    rig.tap(rig.rect("two").at(0.1, 0.9))
    rig.tap(rig.rect("one").at(0.9, 0.1))
    rig.tap((640, 360))
    assert rig.tapped == ["two", "one"]
    assert [tap.id for tap in rig.taps] == [1, 2]


def test_a_dimmed_button_is_still_sent():
    rig = Rig(button("no", why_not="Not now."))
    rig.tap((960, 540))
    assert [tap.path for tap in rig.taps] == [""]


def test_the_corners_of_a_round_button_are_not_part_of_it():
    rig = Rig(ui.Column([button("round", style="circle")]))
    rig.tap(rig.rect("round").at(0.05, 0.05))
    rig.tap(rig.rect("round").at(0.5, 0.05))
    assert rig.tapped == ["round"]


def test_a_card_gets_the_taps_that_nothing_in_it_takes():
    inner = ui.Card([ui.Text("Plain")], key="inner")
    rig = Rig(ui.Column([ui.Card([inner, button("button")], action=ACTION, key="card")]))
    rig.tap(rig.rect("inner").center)
    rig.tap(rig.rect("button").center)
    assert rig.tapped == ["card", "button"]


def test_touches_fall_through_the_host_layer_only_where_it_has_nothing():
    rig = Rig(ui.Stage([ui.Board(rows=2, columns=2, action=ACTION)]))
    rig.show(docked("center", button("menu"), ui.Card([ui.Text("Hi")], key="card")), layer="host")
    rig.tap(rig.rect("menu", "host").center)
    rig.tap(rig.rect("card", "host").center)
    rig.tap(rig.cell((0, 1)))
    assert [(tap.layer, tap.cells) for tap in rig.taps] == [("host", ()), ("game", ((0, 1),))]


def test_a_board_gives_a_tap_to_a_ring_then_marks_then_the_top_piece_with_an_action():
    def piece(key, cell, action=ACTION, **fields):
        return ui.Piece(cell, "insectoid/worker", key, action=action, key=key, **fields)

    children = [
        ui.Ring([button("deed")], (15, 15)),
        ui.Marks(((1, 1),), action=ACTION, key="marks"),
        piece("marked", (1, 1)),
        piece("standing", (2, 2)),
        piece("lying", (2, 2), flat=True),
        piece("idle", (2, 2), action=None),
    ]
    rig = Rig(ui.Stage([ui.Board(children, 26, 32, action=ACTION, key="board")]))
    for pixel in (rig.rect("deed").center, *map(rig.cell, [(1, 1), (2, 2), (25, 31)])):
        rig.tap(pixel)
    assert rig.tapped == ["deed", "marks", "standing", "board"]
    assert [tap.cells for tap in rig.taps] == [(), ((1, 1),), (), ((25, 31),)]


def test_a_dialog_takes_every_touch_and_is_closed_only_from_outside_its_panel():
    dialog = ui.Dialog([ui.Text("Words", key="words")], "Title", "north", action=ACTION, key="box")
    rig = Rig(ui.Stage([ui.Dock([button("under")], "south"), dialog]))
    rig.tap(rig.rect("words").center)
    assert rig.tapped == []
    rig.tap(rig.rect("under").center)
    assert rig.tapped == ["box"]
    assert rig.turns("words") == 2


@pytest.mark.parametrize("lines", [1, 15])
def test_a_central_dialog_can_be_answered_from_both_long_sides(lines):
    rig = Rig(ui.Dialog([button("yes"), *[ui.Text("Words")] * lines]))
    x, y = rig.rect("yes").center
    rig.tap((x, y))
    rig.tap((1920 - x, 1080 - y))
    assert rig.tapped == ["yes", "yes"]


def test_a_tap_names_the_revision_that_the_finger_came_down_on():
    rig = Rig(docked("south", button("old")))
    pixel = rig.rect("old").center
    rig.press(pixel)
    rig.show(docked("south", button("new")))
    rig.lift(pixel)
    rig.tap(pixel)
    assert rig.tapped == ["old", "new"]
    assert [tap.revision for tap in rig.taps] == [1, 2]
