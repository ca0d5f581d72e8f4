import pytest

from ecs import ui
from tests.render.rig import Rig
from tests.render.showcase import ACTION, ring


def buttons(count):
    return [ui.Button("Button", action=ACTION, key=f"b{index}") for index in range(count)]


def listed(place):
    return ui.Stage([ui.Dock([ui.Column(buttons(30), scroll=True, key="list")], place)])


def board(*more, lasso=False):
    ant = ui.Piece((5, 5), "insectoid/worker", "Ant", action=ACTION, draggable=True, key="ant")
    return ui.Stage([ui.Board([ant, *more], 26, 32, action=ACTION, lasso=lasso, key="board")])


def marks(*cells):
    return ui.Marks(cells, action=ACTION, key="marks")


def test_ten_fingers_each_tap_what_they_first_touched():
    rig = Rig(ui.Column(buttons(10)))
    for finger in range(10):
        rig.press(rig.rect(f"b{finger}").center, finger)
    for finger in reversed(range(10)):
        rig.lift(rig.rect(f"b{finger}").center, finger)
    assert rig.tapped == [f"b{finger}" for finger in reversed(range(10))]


def test_a_finger_that_slides_onto_another_button_taps_neither():
    rig = Rig(ui.Column(buttons(2)))
    rig.drag(rig.rect("b0").center, rig.rect("b1").center)
    assert rig.tapped == []


def test_a_cancelled_finger_taps_nothing_and_leaves_the_others_alone():
    rig = Rig(ui.Column(buttons(2)))
    for finger in (0, 1):
        rig.press(rig.rect(f"b{finger}").center, finger)
    rig.cancel(0)
    for finger in (0, 1):
        rig.lift(rig.rect(f"b{finger}").center, finger)
    assert rig.tapped == ["b1"]


@pytest.mark.parametrize(("place", "away"), [("south", (0, -100)), ("west", (100, 0))])
def test_a_list_follows_a_finger_and_the_button_under_it_is_not_tapped(place, away):
    rig = Rig(listed(place))
    before = rig.rect("b3")
    rig.drag(before.center, before.shifted(*away).center)
    assert rig.rect("b3") == pytest.approx(before.shifted(*away))
    assert rig.tapped == []


def test_a_flicked_list_coasts_and_a_held_one_does_not():
    def travel(pause):
        rig = Rig(listed("south"))
        before = rig.rect("b5")
        rig.press(before.center)
        rig.wait(0.05)
        rig.move(before.shifted(0, -30).center)
        rig.wait(pause)
        rig.lift(before.shifted(0, -30).center)
        for _ in range(20):
            rig.wait(0.1)
        return before.top - rig.rect("b5").top

    assert travel(pause=1) == pytest.approx(30)
    assert travel(pause=0) > 100


def test_a_list_stops_at_its_end_and_keeps_its_place_through_an_update():
    rig = Rig(listed("south"))
    rig.drag(rig.rect("b3").center, (960, -9000))
    rig.show(ui.Stage([*listed("south").children, ui.Dock([ui.Text("News")], "north")]))
    assert rig.rect("b29").bottom == pytest.approx(rig.rect("list").bottom)


def test_what_is_scrolled_out_of_sight_cannot_be_tapped():
    rig = Rig(listed("south"))
    first = rig.rect("b0")
    rig.drag(first.center, first.shifted(0, -40).center)
    rig.tap(rig.rect("b0").at(0.5, 0.2))
    assert rig.tapped == []
    rig.tap(rig.rect("b0").at(0.5, 0.9))
    assert rig.tapped == ["b0"]


def test_a_drag_taps_its_piece_at_once_and_the_marks_that_it_ends_on():
    rig = Rig(board())
    rig.press(rig.cell((5, 5)))
    rig.move(rig.cell((5, 6)))
    assert rig.tapped == ["ant"]
    rig.show(board(marks((5, 8))))
    rig.reply()
    rig.lift(rig.cell((5, 8)))
    assert rig.tapped == ["ant", "marks"]
    assert (rig.taps[1].cells, rig.taps[1].revision) == (((5, 8),), 2)


def test_a_drop_waits_for_the_reply_to_its_first_tap():
    rig = Rig(board(marks((5, 8))))
    rig.drag(rig.cell((5, 5)), rig.cell((5, 8)))
    rig.wait(1)
    assert rig.tapped == ["ant"]
    rig.reply()
    rig.wait(1)
    assert rig.tapped == ["ant", "marks"]


@pytest.mark.parametrize(("refusal", "cell"), [("Not yours.", (5, 8)), ("", (9, 9))])
def test_a_drag_that_is_refused_or_ends_off_the_marks_drops_nothing(refusal, cell):
    rig = Rig(board(marks((5, 8))))
    rig.drag(rig.cell((5, 5)), rig.cell(cell))
    rig.reply(refusal)
    assert rig.tapped == ["ant"]


def test_a_drop_reaches_marks_that_lie_under_a_ring():
    rig = Rig(board())
    rig.press(rig.cell((5, 5)))
    rig.move(rig.cell((5, 6)))
    rig.show(board(marks(*ui.Area(0, 0, 26, 32)), ring((5, 5), 3)))
    rig.reply()
    rig.lift(rig.rect("attack").center)
    assert rig.tapped == ["ant", "marks"]


def test_a_lasso_taps_the_board_with_the_cells_inside_it():
    rig = Rig(board(lasso=True))
    rig.drag(*map(rig.cell, [(9.6, 9.6), (9.6, 12.4), (11.4, 12.4), (11.4, 9.6)]))
    assert rig.tapped == ["board"]
    assert rig.taps[0].cells == tuple(ui.Area(10, 10, 2, 3))


def test_a_loop_on_a_board_without_a_lasso_does_nothing():
    rig = Rig(board())
    rig.drag(*map(rig.cell, [(9, 9), (9, 13), (12, 13), (12, 9)]))
    assert rig.tapped == []


def test_a_lasso_and_a_drag_go_on_side_by_side():
    rig = Rig(board(marks((5, 8)), lasso=True))
    loop = [(19.6, 19.6), (19.6, 20.4), (20.4, 20.4), (20.4, 19.6)]
    walk = [(5, 5), (5, 6), (5, 7), (5, 8)]
    for step, cells in enumerate(zip(loop, walk, strict=True)):
        for finger, cell in enumerate(cells):
            (rig.move if step else rig.press)(rig.cell(cell), finger)
    rig.reply()
    rig.lift(rig.cell(loop[-1]), 0)
    rig.lift(rig.cell(walk[-1]), 1)
    assert rig.tapped == ["ant", "board", "marks"]
    assert [tap.cells for tap in rig.taps] == [(), ((20, 20),), ((5, 8),)]
