"""`simulate` with two workers beside one, in wall time. It needs two cores that are idle."""

import json
import os
import subprocess
import sys
import time

import pytest

from benchmarks.comparison import OURS, Work

PEER = "1 worker"
GAMES = 100
STUDY = f"simulate insectoid --games {GAMES} --bots hard,hard,hard,hard --seed 1 --json"


@pytest.fixture
def cpu_time(request):
    """Takes the place of the usual clock."""
    request.applymarker(pytest.mark.benchmark(timer=time.perf_counter))


@pytest.fixture(scope="module")
def digests():
    """Those of each run so far."""
    return []


@pytest.mark.parametrize(("who", "workers"), [(PEER, 1), (OURS, 2)])
def test_a_study(measure, digests, tmp_path, who, workers):
    if hasattr(os, "getloadavg") and (load := os.getloadavg()[0]) > (os.cpu_count() or 1) - 0.5:
        pytest.skip(f"wall time means nothing at a load average of {load:.1f}")

    def simulate():
        options = "--workers", str(workers), "--data-dir", tmp_path
        command = [sys.executable, "-m", "switchscreen", *STUDY.split(), *options]
        printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        digests.append([result["digest"] for result in json.loads(printed)["results"]])

    measure(
        Work("`simulate`, 2 workers, a game in wall time", GAMES, PEER, 1.8, rounds=1),
        who,
        simulate,
    )
    assert len(set(digests[-1])) == GAMES
    assert digests[-1] == digests[0]
