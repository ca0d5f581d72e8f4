"""An update that is spread over frames. They are counted, and no clock is read."""

import random
from itertools import count

import numpy as np
import pytest

from ecs import ui
from ecs.match.screens.messages import Reply, encode
from render.budget import PATIENCE_SECONDS, Budget
from render.touch.events import Phase, Touch
from tests.render.dungeon import SMALL, battle_map, dungeon, pawn
from tests.render.rig import Rig
from tests.render.showcase import ACTION, busy_table, challenge
from tests.render.test_odd_trees import odd_tree

FRAME = 1e-6
"""So short that patience never runs out."""


class Hurried(Rig):
    """Each frame has time for one piece of work."""

    def __init__(self, tree):
        super().__init__(tree, SMALL, Budget(timer=count().__next__))
        self.settle()

    @property
    def is_behind(self):
        return self.scene.layers["game"].is_behind

    def frame(self, *messages):
        self.scene.advance(self.now + FRAME, messages)

    def catch_up(self):
        """Gives the number of frames that it took."""
        frames = 0
        while self.is_behind:
            frames += 1
            self.frame()
        return frames

    def settle(self):
        for _ in range(2):
            self.wait(5)

    def feel(self, phase, pixel, finger=0):
        self.scene.touch(Touch(finger, phase, pixel, self.now))
        self.frame()


def beside_news(middle, words="Old"):
    lines = [ui.Text(f"{words} {line}") for line in range(5)]
    return ui.Stage([middle, ui.Dock([ui.Card(lines)], "south-west")])


def middle_of(rig):
    return np.asarray(rig.picture().crop((110, 0, 530, 360)))


def test_the_old_screen_stays_whole_until_the_new_one_is_ready():
    rig = Hurried(beside_news(None))
    old = rig.picture().tobytes()
    rig.frame(rig.update(beside_news(None, "New")))
    for _ in range(8):
        rig.frame()
    assert (rig.is_behind, rig.picture().tobytes()) == (True, old)
    rig.catch_up()
    assert rig.picture().tobytes() != old


def test_painting_that_is_broken_off_at_every_step_ends_in_the_same_picture():
    dice = random.Random(3)
    trees = [busy_table(8), busy_table(12), battle_map(), *(odd_tree(dice, 3) for _ in range(8))]
    trees += [challenge(ui.DieFace(5, throws=throws, key="die"), "center") for throws in (0, 1)]
    hurried, calm = Hurried(None), Rig(None, SMALL)
    calm.wait(hurried.now - calm.now)
    for tree in trees:
        hurried.frame(hurried.update(tree))
        calm.scene.advance(hurried.now, [calm.update(tree)])
        hurried.catch_up()
        assert np.array_equal(quads_of(hurried), quads_of(calm))
        hurried.settle()
        calm.scene.advance(hurried.now)
    assert hurried.picture().tobytes() == calm.picture().tobytes()


def quads_of(rig):
    """Where each quad is, its shape and its colours. Its place in the atlas may differ."""
    parts = [getattr(part, "quads", part) for part in rig.scene.parts]
    quads = np.vstack([part for part in parts if isinstance(part, np.ndarray)])
    return np.delete(quads[:, :24], [8, 9], axis=1)


@pytest.mark.parametrize(
    "middle",
    [
        ui.Button("Press", action=ACTION, grow=True),
        ui.Board([ui.Piece((0, 0), "logo", "", action=ACTION, draggable=True)], grow=True),
        ui.Board([], 8, 8, lasso=True, action=ACTION, grow=True),
        ui.Board([pawn("hero", (1, 1))], 3, 3, roams=True, grow=True),
        ui.Board([pawn("hero", (0, 0))], 3, 3, roams=True, grow=True),
        ui.Scene([], 400, 400, paper="#ffffff", pen=ui.Pen("#ff0000", 9), action=ACTION, grow=True),
    ],
    ids=["press", "drag", "lasso", "carry", "pan", "ink"],
)
def test_a_finger_shows_in_the_next_frame_while_an_update_is_being_painted(middle):
    rig = Hurried(beside_news(middle))
    rig.frame(rig.update(beside_news(middle, "New")))
    steps = [(Phase.BEGIN, (320, 180)), (Phase.MOVE, (345, 190)), (Phase.MOVE, (370, 170))]
    if isinstance(middle, ui.Button):
        steps = steps[:1]
    for phase, pixel in steps:
        before = middle_of(rig)
        rig.feel(phase, pixel)
    assert rig.is_behind
    assert not np.array_equal(middle_of(rig), before)


@pytest.mark.parametrize(
    "middle",
    [
        ui.Piano(grow=True),
        ui.Letters(("abc", "def", "ghi"), action=ACTION, grow=True),
        ui.Ordering(("One", "Two", "Three"), "Done", action=ACTION, grow=True),
        ui.Column([ui.Text(str(line)) for line in range(60)], scroll=True, grow=True),
    ],
    ids=lambda node: type(node).__name__,
)
def test_a_finger_that_changes_a_widget_has_the_whole_update_finished_with_it(middle):
    rig = Hurried(beside_news(middle))
    before = middle_of(rig)
    rig.frame(rig.update(beside_news(middle, "New")))
    rig.scene.touch(Touch(0, Phase.BEGIN, (320, 175), rig.now))
    rig.feel(Phase.MOVE, (325, 150))
    assert not rig.is_behind
    assert not np.array_equal(middle_of(rig), before)


def test_a_tap_names_the_revision_that_still_shows():
    button = ui.Button("Press", action=ACTION, grow=True)
    rig = Hurried(beside_news(button))
    rig.frame(rig.update(beside_news(button, "New")))
    rig.feel(Phase.BEGIN, (320, 180))
    rig.feel(Phase.END, (320, 180))
    assert [tap.revision for tap in rig.taps] == [1]


def test_a_reply_waits_for_its_update_so_a_quick_drop_finds_its_marks():
    def board(*marks):
        ant = ui.Piece((0, 0), "logo", "", action=ACTION, draggable=True, key="ant")
        return beside_news(ui.Board([ant, *marks], 3, 3, grow=True), str(len(marks)))

    rig = Hurried(board())
    rig.drag(rig.cell((0, 0)), rig.cell((2, 2)))
    marks = ui.Marks(((2, 2),), action=ACTION, key="marks")
    rig.frame(rig.update(board(marks)), encode(Reply(rig.taps[0].id)))
    assert rig.catch_up() > 5
    rig.frame()
    assert rig.tapped == ["ant", "marks"]


def test_work_that_has_waited_too_long_is_finished_at_once():
    rig = Hurried(None)
    rig.frame(rig.update(busy_table(8)))
    rig.wait(PATIENCE_SECONDS * 0.9)
    assert rig.is_behind
    rig.wait(PATIENCE_SECONDS * 0.2)
    assert not rig.is_behind


def test_a_pan_paints_nothing():
    rig = Rig(dungeon(pawn("hero", (103, 104))), SMALL)
    rig.press((320, 180))
    rig.move((330, 180))
    drawings = rig.scene.layers["game"].drawings
    rig.move((350, 190))
    assert rig.scene.layers["game"].drawings == drawings


def test_the_draw_calls_do_not_grow_with_the_pieces():
    few, many = (len(Rig(busy_table(pieces), SMALL).scene.parts) for pieces in (5, 200))
    assert few == many < 30
