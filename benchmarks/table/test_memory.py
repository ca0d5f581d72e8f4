"""The memory of table and server together, over twenty whole matches of the three games in turn."""

import shutil
import subprocess
import sys

import pytest

from benchmarks.table.evening import MATCHES
from benchmarks.table.figures import Figure
from tests.program import ROOT
from tests.render.xvfb import xvfb

MOST_MEGABYTES = 500


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="It needs Linux and Xvfb.")
def test_memory(note, tmp_path):
    command = [sys.executable, "-m", "benchmarks.table.evening", tmp_path]
    with xvfb((1920, 1080)) as display:
        printed = subprocess.check_output(command, cwd=ROOT, env=display.environment, text=True)
    readings = [line.split() for line in printed.splitlines()]
    assert len(readings) == MATCHES

    for first in range(0, MATCHES, 5):
        row = f"Matches {first + 1} to {first + 5}"
        pairs = [(int(host), int(table)) for _, host, table in readings[first : first + 5]]
        host, table = max(pairs, key=sum)
        note(
            "the most resident memory at the end of a match",
            Figure(row, "Server", host / 1e6, " MB"),
            Figure(row, "Table", table / 1e6, " MB"),
            Figure(row, "Together", (host + table) / 1e6, " MB", most=MOST_MEGABYTES),
        )
