"""Our own work in a frame at 240 Hz, with ten fingers moving and ten updates a second."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
import pytest

from benchmarks.table import scenes
from benchmarks.table.figures import Figure
from benchmarks.table.recording import record
from benchmarks.table.run import one_round
from benchmarks.table.stage import HERTZ

ROUNDS, UPDATES = 3, 160
MOST_MILLISECONDS, MOST_CALLS = 1000 / HERTZ / 2, 30
SCENES = {
    "Insectoid": (scenes.insectoid, False),
    "Insectoid, pinched": (scenes.insectoid, True),
    "Techne, canvas": (scenes.techne_canvas, False),
    "Techne, whole game": (scenes.techne_game, False),
    "Rpg, pinched": (scenes.rpg, True),
}


@cache
def recording_of(scene):
    return record(scene(), UPDATES)


@pytest.mark.parametrize("is_stubbed", [True, False], ids=["stubbed", "16x9"])
@pytest.mark.parametrize("name", SCENES)
def test_frames(note, name, is_stubbed):
    """Each round is a new process, which has seen no word or art before. The best counts."""
    scene, pinches = SCENES[name]
    play = partial(one_round, recording_of(scene), pinches, is_stubbed)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rounds = [pool.submit(play).result() for _ in range(ROUNDS)]
    seconds, calls, waits = min(rounds, key=lambda each: np.percentile(each[0], 99))
    assert len(waits) >= UPDATES - 3

    median, high, worst = np.percentile(seconds, [50, 99, 100]) * 1000
    usual_wait, longest_wait = np.percentile(waits, [50, 100])
    note(
        f"frames, with {'draw calls stubbed' if is_stubbed else 'a 16×9 target'}",
        Figure(name, "Median", median, " ms"),
        Figure(name, "99%", high, " ms", most=MOST_MILLISECONDS),
        Figure(name, "Worst", worst, " ms"),
        Figure(name, "Most draw calls", max(calls), most=MOST_CALLS),
        Figure(name, "Frames to show an update", usual_wait),
        Figure(name, "At most", longest_wait),
    )
