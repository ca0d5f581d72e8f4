"""The real window, in a process of its own."""

import io
import os
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from ecs import ui
from ecs.match.screens.messages import Fetch, Fetched, Tap, encode, from_client, from_table
from render.locator import Locator
from tests.render.dungeon import battle_map
from tests.render.real_table import real_table
from tests.render.showcase import ACTION, message
from tests.render.xvfb import xvfb

ROOT = Path(__file__).parents[2]
TABLE = [sys.executable, "-m", "tests.render.piped_table"]
BUTTON = ui.Button("Go", style="primary", action=ACTION, key="go")
SCREEN = message(ui.Stage([ui.Dock([BUTTON], "north-east", key="dock")]))


@pytest.fixture(scope="module")
def display():
    with xvfb((1280, 720)) as started:
        yield started


@contextmanager
def table_on(display):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(TABLE, cwd=ROOT, env=display.environment, **pipes) as table:
        try:
            table.stdin.write(SCREEN + b"\n")
            yield table
        finally:
            table.kill()


def click_the_button(display, table, size):
    x, y = Locator([SCREEN], size).labelled("Go")
    display.wait_for(lambda picture: picture.getpixel((x + 30, y))[0] > 230)
    display.click((x, y))
    assert select.select([table.stdout], [], [], 30)[0], "No tap came."
    return from_client.decode(table.stdout.readline())


def failure(environment):
    done = subprocess.run(TABLE, cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert done.returncode == 1
    assert b"Traceback" not in done.stderr
    return done.stderr.decode()


def test_a_click_is_sent_as_a_tap_at_any_size_and_the_table_ends_with_its_link(display):
    with table_on(display) as table:
        assert click_the_button(display, table, (1280, 720)) == Tap(1, "game", 1, "/dock/go")
        window = display.xdotool("search", "--name", "^Switch Screen$")
        display.xdotool("windowsize", window, 800, 600)
        assert click_the_button(display, table, (800, 600)) == Tap(2, "game", 1, "/dock/go")
        table.stdin.close()
        assert table.wait(30) == 0


def test_f11_goes_to_full_screen_and_back(display):
    def press_f11():
        window = display.xdotool("search", "--name", "^Switch Screen$")
        display.xdotool("windowfocus", window, "key", "F11")

    with table_on(display) as table:
        click_the_button(display, table, (1280, 720))
        display.xdotool("search", "--name", "^Switch Screen$", "windowsize", 800, 600)
        click_the_button(display, table, (800, 600))
        for number, size in enumerate([(1280, 720), (800, 600)], start=3):
            press_f11()
            assert click_the_button(display, table, size).id == number


def test_with_no_display_the_table_says_what_to_do():
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    assert "switchscreen serve" in failure(environment)


def test_with_an_old_opengl_the_table_says_what_it_needs(display):
    assert "OpenGL 3.3" in failure(display.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"})


def test_importing_the_table_loads_no_graphics():
    code = "import sys, render.table, render.screenshot, render.locator; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "render.link" in loaded
    assert not {"arcade", "pyglet"} & set(loaded)


def test_a_map_fetches_its_picture_and_a_mouse_carries_a_pawn_across_it(display):
    screen, file = message(battle_map()), io.BytesIO()
    Image.new("RGB", (64, 48), "blue").save(file, "PNG")
    locator = Locator([screen], (1280, 720))
    with real_table(display, screen) as table:
        assert select.select([table.process.stdout], [], [], 60)[0], "No fetch came."
        assert from_table.decode(table.process.stdout.readline()) == Fetch("hall")
        table.tell(encode(Fetched("hall", file.getvalue())))
        display.wait_for(lambda shown: shown.getpixel(locator.cell((100, 105))) == (0, 0, 255))
        start, end = locator.cell((107, 104)), locator.cell((105, 108))
        display.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)
        assert table.next_tap().cells == ((105, 108),)
