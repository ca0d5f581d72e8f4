"""10,000 moving pieces: a `Crowd`, beside an arcade `SpriteList` whose sprites Python moves."""

from itertools import pairwise
from statistics import mean

import numpy as np
import pytest

from assets import ROOT
from benchmarks.table.figures import Figure
from benchmarks.table.stage import HERTZ, Stage
from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import lay_out
from render.look import FULL_HD
from render.paint.parts import Throng
from render.scene import Scene

PIECES, SIDE, FRAMES = 10_000, 512, 240
ART = "insectoid/worker"
TARGET = 50


def walk(steps):
    """Where the pieces are after each step. Every one moves in every step."""
    random = np.random.default_rng(1)
    start = random.integers(steps, SIDE - steps, (1, PIECES, 2))
    return np.vstack([start, random.choice((-1, 1), (steps, PIECES, 2))]).cumsum(axis=0)


def our_frames(stage, places, frames_apart):
    """Each frame's time, from an update's bytes on, and where the pieces are bound at the end."""
    feed, scene = Feed("game"), Scene(FULL_HD, lambda _: None)
    glide = 1000 * frames_apart // HERTZ
    crowds = (ui.Crowd.of(cells, [ART], seats=0, glide=glide) for cells in places)
    boards = (ui.Stage([ui.Board([each], SIDE, SIDE, roams=True, grow=True)]) for each in crowds)
    first, *updates = [feed.show(lay_out(board)) for board in boards]

    def frame(messages):
        scene.advance(scene.clock.now + 1 / HERTZ, messages)
        stage.painter.paint(scene)

    frame([first])
    seconds = [
        stage.time(frame, [] if between else [update])
        for update in updates
        for between in range(frames_apart)
    ]
    [throng] = [part for part in scene.parts if isinstance(part, Throng)]
    return seconds, throng.march.after.view("<u2").reshape(-1, 2)


def sprite_frames(stage, places, frames_apart):
    """Numpy works each frame's positions out, and that is not timed."""
    import arcade

    texture = arcade.load_texture(ROOT / f"art/{ART}.png")
    sprites = arcade.SpriteList(capacity=PIECES)
    sprites.extend([arcade.BasicSprite(texture, 0.02) for _ in range(PIECES)])

    def frame(positions):
        for sprite, position in zip(sprites, positions, strict=True):
            sprite.position = position
        sprites.draw()

    sprites.draw()
    seconds = [
        stage.time(frame, list(map(tuple, (start + (end - start) * share).tolist())))
        for start, end in pairwise(places)
        for share in np.arange(1, frames_apart + 1) / frames_apart
    ]
    return seconds, [sprite.position for sprite in sprites]


@pytest.mark.parametrize("steps", [10, 60])
def test_a_crowd_beside_a_sprite_list(note, steps):
    stage, places = Stage(is_stubbed=True), walk(steps)
    with stage.running():
        ours, bound_for = our_frames(stage, places, FRAMES // steps)
        calls = stage.calls
        theirs, positions = sprite_frames(stage, places, FRAMES // steps)
    assert np.array_equal(bound_for, positions)

    row, least = f"{steps} steps a second", TARGET if steps == 10 else 0
    note(
        "10,000 moving pieces: mean CPU time of a frame, with draw calls stubbed",
        Figure(row, "Crowd", mean(ours) * 1e6, " µs"),
        Figure(row, "Its worst frame", max(ours) * 1e6, " µs"),
        Figure(row, "Draw calls", calls),
        Figure(row, "SpriteList", mean(theirs) * 1e3, " ms"),
        Figure(row, "Ratio", mean(theirs) / mean(ours), "×", least=least),
    )
