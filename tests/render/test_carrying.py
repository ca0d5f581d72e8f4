"""Pawns that fingers carry across a map."""

import numpy as np
import pytest

from ecs import ui
from render.touch.route import Route
from tests.render.dungeon import SMALL, at, dungeon, pawn, side
from tests.render.rig import Rig
from tests.render.showcase import ACTION

START, DROP = (103, 103), (105, 108)


def route(*cells):
    trail = Route((0, 0))
    for cell in cells:
        trail.lead_to(cell)
    return trail


def carried(size=(1920, 1080)):
    rig = Rig(dungeon(pawn("hero", START)), size)
    rig.drag(rig.cell(START), rig.cell(DROP))
    return rig


def stops(rig):
    """The cells that the hero has yet to pass, and the one where it will rest."""
    track = rig.widget("hero").track
    stances = [stance for leg in track.legs(rig.now) for stance in leg]
    return list(dict.fromkeys((each.row, each.column) for each in (*stances, track.last)))


@pytest.mark.parametrize(
    ("cells", "length"),
    [
        ([(4, 4)], 4),
        ([(2, 7)], 7),
        ([(0, 1), (1, 1), (1, 2), (2, 2)], 2),
        ([(0, 5), (0, 2)], 2),
        ([(0, 5), (0, 0)], 0),
        ([(0, 4), (4, 4), (4, 0)], 10),
        ([(0, 4), (4, 4), (4, 0), (1, 0)], 1),
    ],
)
def test_a_diagonal_is_one_step_and_a_detour_is_dropped_when_the_finger_comes_back(cells, length):
    assert route(*cells).length == length


def test_a_pawn_sends_only_the_cell_where_it_is_put_down_at_the_latest_revision():
    rig = Rig(dungeon(pawn("hero", START)))
    rig.press(rig.cell(START))
    rig.move(rig.cell((104, 105)))
    rig.show(dungeon(pawn("hero", START), pawn("other", (110, 110))))
    assert rig.taps == []
    rig.lift(rig.cell(DROP))
    [tap] = rig.taps
    assert (tap.cells, tap.revision) == ((DROP,), rig.scene.layers["game"].revision)


def test_a_tap_sends_no_cells():
    rig = Rig(dungeon(pawn("hero", START)))
    rig.tap(rig.cell(START))
    assert [(tap.path, tap.cells) for tap in rig.taps] == [(rig.path("hero"), ())]


def test_several_pawns_are_carried_while_someone_else_pans():
    rig = Rig(dungeon(pawn("hero", START), pawn("mage", (103, 104))))
    before, (x, y) = side(rig), rig.cell((104, 105))
    rig.press(rig.cell(START), 1)
    rig.press(rig.cell((103, 104)), 2)
    rig.press((x, y), 3)
    rig.move(rig.cell((105, 103)), 1)
    rig.move((x + 200, y), 3)
    rig.lift(rig.cell((107, 101)), 2)
    rig.lift(rig.cell(DROP), 1)
    assert rig.tapped == ["mage", "hero"]
    assert [tap.cells for tap in rig.taps] == [((107, 101),), (DROP,)]
    assert side(rig) == pytest.approx(before)


def test_a_pawn_has_one_carrier():
    rig = Rig(dungeon(pawn("hero", START)))
    for finger, cell in enumerate((DROP, (109, 103))):
        rig.press(rig.cell(START), finger)
        rig.move(rig.cell(cell), finger)
    rig.lift(rig.cell((109, 103)), 1)
    rig.lift(rig.cell(DROP), 0)
    assert [tap.cells for tap in rig.taps] == [(DROP,)]


def test_it_waits_where_it_was_dropped_and_replays_no_glide():
    rig = carried()
    rig.wait(3)
    assert stops(rig) == [DROP]
    rig.show(dungeon(pawn("hero", DROP)), [ui.Glide("hero", (START, (104, 104), DROP))])
    rig.reply()
    assert stops(rig) == [DROP]


def test_it_goes_on_from_the_drop_to_where_the_host_stopped_it():
    rig = carried()
    rig.show(dungeon(pawn("hero", (104, 104))), [ui.Glide("hero", (START, (104, 104)))])
    rig.reply()
    assert stops(rig) == [DROP, (104, 104)]


def test_it_returns_if_refused_and_can_be_carried_again():
    rig = carried()
    rig.reply("Too far.")
    assert stops(rig) == [DROP, START]
    rig.wait(1)
    rig.drag(rig.cell(START), rig.cell((104, 104)))
    assert rig.taps[-1].cells == ((104, 104),)


@pytest.mark.parametrize("now", [None, pawn("hero", START, reach=None)])
def test_a_pawn_that_is_taken_away_under_the_finger_sends_nothing(now):
    rig = Rig(dungeon(pawn("hero", START)))
    rig.press(rig.cell(START))
    rig.move(rig.cell(DROP))
    rig.show(dungeon(now))
    rig.lift(rig.cell(DROP))
    assert rig.taps == []


def test_a_pawn_dropped_off_the_map_lands_on_its_edge():
    rig = Rig(dungeon(pawn("hero", (2, 2)), opening=ui.Area(0, 0, 12, 12)))
    rig.drag(rig.cell((2, 2)), rig.cell((4, -3)))
    assert rig.taps[0].cells == (((4, 0),))


def test_on_a_marked_cell_a_tap_goes_to_the_marks_and_a_drag_to_the_pawn():
    rig = Rig(dungeon(pawn("hero", START), ui.Marks((START,), key="aim", action=ACTION)))
    rig.tap(rig.cell(START))
    rig.drag(rig.cell(START), rig.cell(DROP))
    assert rig.tapped == ["aim", "hero"]


@pytest.mark.parametrize(("reach", "reds"), [(3, [False] * 3 + [True] * 2), (0, [False] * 5)])
def test_the_trail_is_red_beyond_reach(reach, reds):
    rig = Rig(dungeon(pawn("hero", START, reach=reach)), SMALL)
    rig.press(rig.cell(START))
    rig.move(rig.cell((103, 110)))
    picture = rig.picture()
    colors = np.array([at(rig, picture, 103.5, column + 0.5) for column in range(104, 109)])
    assert (colors[:, 0] > 150).all()
    assert list(colors[:, 1] < 100) == reds
