import os
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.cli.processes import comes_true, family, needs_proc
from tests.program import TALES, Program, run

GAME = "play", "tales", "--plugin", TALES, "--size", "640x360"


def table_of(program):
    """The table is the child that has loaded OpenGL."""
    members = family(program.process.pid)
    [table] = [pid for pid in members if "libGL" in Path(f"/proc/{pid}/maps").read_text()]
    return table


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_one_message_and_no_save(tmp_path):
    where = "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path
    result = run(*GAME, *where, env={"DISPLAY": None, "WAYLAND_DISPLAY": None})
    assert (result.returncode, result.stdout) == (2, "")
    assert "switchscreen serve" in result.stderr
    assert "Traceback" not in result.stderr
    assert list(tmp_path.iterdir()) == []


@needs_proc
@pytest.mark.parametrize(
    ("end", "status"), [(Program.interrupt, 0), (Program.stop, 0), (Program.kill, -9)]
)
def test_the_table_ends_with_the_host(tmp_path, display, end, status):
    with Program(*GAME, data=tmp_path, env=display) as program:
        assert table_of(program) != program.process.pid
        assert end(program) == status
        assert comes_true(lambda: not family(program.process.pid))
        assert "Traceback" not in program.errors


@needs_proc
def test_the_lobby_ends_with_the_table(tmp_path, display):
    with Program("--size", "640x360", data=tmp_path, env=display) as program:
        os.kill(table_of(program), signal.SIGTERM)
        assert program.wait() == 0
        assert program.saves == []


def test_a_screenshot_shows_the_table_after_the_commands_asked_for(tmp_path):
    def shoot(after):
        out = tmp_path / f"{after}.png"
        options = "--seed", 1, "--after", after, "--seats", 3, "--size", "640x360", "--out", out
        result = run("screenshot", "tales", "--plugin", TALES, *options)
        assert result.returncode == 0, result.stderr
        with Image.open(out) as picture:
            assert picture.size == (640, 360)
            return picture.tobytes(), result.stdout

    (first, _), (last, said) = shoot(0), shoot(999)
    assert first != last
    assert "ended after 30 commands" in said
