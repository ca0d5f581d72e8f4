import math

import pytest

from ecs import ui
from render.cues.schedule import LONGEST_WAIT, Length, Schedule
from tests.render.rig import Rig


def board(**cells):
    pieces = [
        ui.Piece(cell, "insectoid/worker", key, turns=True, key=key) for key, cell in cells.items()
    ]
    return ui.Stage([ui.Board(pieces, 10, 10, key="board")])


def stops(rig, key):
    """Where a piece has yet to go."""
    return [after for _, after in rig.widget("board").pieces[key].track.legs(rig.now)]


def test_cues_play_one_after_another_when_there_is_time():
    slots = Schedule().book(10, [Length(0.5, 0.5), Length(0.4, 0.2), Length(1, 0.1)])
    assert slots == [(10, 0.5), (10.5, 0.4), (10.7, 1)]


def test_a_stream_of_long_cues_stays_in_order_and_never_falls_far_behind():
    schedule, starts = Schedule(), []
    for update in range(200):
        now = update * 0.15
        slots = schedule.book(now, [Length(1, 1)] * 5)
        assert slots[-1].start - now <= LONGEST_WAIT
        starts += [slot.start for slot in slots]
    assert starts == sorted(starts)


def test_a_piece_follows_its_path_and_faces_its_last_step():
    rig = Rig(board(ant=(5, 5)))
    path = (5, 5), (6, 5), (7, 5), (7, 4)
    rig.show(board(ant=(7, 4)), [ui.Glide("ant", path)])
    assert [(stop.row, stop.column) for stop in stops(rig, "ant")] == list(path[1:])
    assert stops(rig, "ant")[-1].heading % math.tau == pytest.approx(math.radians(270))


def test_a_piece_that_changes_cell_without_a_cue_still_glides():
    rig = Rig(board(ant=(5, 5)))
    rig.show(board(ant=(5, 8)))
    [stop] = stops(rig, "ant")
    assert (stop.row, stop.column) == (5, 8)
    assert stop.time > rig.now + 0.1


def test_a_piece_that_is_struck_down_fades_only_after_the_blow():
    rig = Rig(board(ant=(5, 2), mite=(5, 6)))
    cues = [ui.Glide("ant", ((5, 2), (5, 3), (5, 4), (5, 5))), ui.Strike((5, 5), (5, 6))]
    rig.show(board(ant=(5, 5)), cues)
    blow = max(stops(rig, "ant"), key=lambda stop: stop.column)
    standing, gone = stops(rig, "mite")
    assert blow.column == pytest.approx(5.5)
    assert (standing.time, standing.alpha, gone.alpha) == (pytest.approx(blow.time), 1, 0)


def test_pieces_that_have_faded_are_forgotten():
    rig = Rig(board())
    for index in range(20):
        rig.show(board(**{f"ant{index}": (1, 1)}))
        rig.wait(2)
    assert list(rig.widget("board").pieces) == ["ant18", "ant19"]


def test_cues_about_things_that_are_not_there_show_nothing():
    rig = Rig(ui.Text("No board"))
    cues = [ui.Glide("ant", ()), ui.Strike((0, 0), (0, 1)), ui.Burst((0, 0)), ui.Fly("bot", "x")]
    before = sum(map(len, rig.scene.parts))
    rig.show(ui.Text("No board"), cues)
    rig.wait(0.6)
    assert sum(map(len, rig.scene.parts)) == before
