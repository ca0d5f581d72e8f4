"""Fingers through a real X server, into the real window."""

import json
import socket
import subprocess
import sys
from collections import Counter

import pytest

from ecs import ui
from render.locator import Locator
from render.preferences import Memory
from tests.render.desk import Desk
from tests.render.real_table import GO, ROOT, command, real_table
from tests.render.showcase import ACTION, message
from tests.render.tracker import cursors
from tests.render.xorg import BEGIN, END, LEFT, RIGHT, UPDATE, xorg

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs Xorg.")

JUST_GO = message(ui.Stage([GO]))


@pytest.fixture(scope="module")
def server():
    with xorg() as started:
        yield started


def crowded_table():
    def piece(key, cell):
        return ui.Piece(cell, "insectoid/worker", key, action=ACTION, draggable=True, key=key)

    marks = ui.Marks(((3, 6), (22, 25)), action=ACTION, key="marks")
    fixtures = [piece("ant", (3, 2)), piece("bee", (22, 29)), marks]
    board = ui.Board(fixtures, 26, 32, action=ACTION, lasso=True, key="board")
    cards = [ui.Card([ui.Text("Hold")], action=ACTION, key=f"card{index}") for index in range(6)]
    return message(ui.Stage([board, GO, ui.Dock(cards, "south-west", key="hand")]))


def key(tap):
    return tap.path.rpartition("/")[2]


@pytest.mark.parametrize("fullscreen", [False, True])
def test_of_ten_fingers_two_drag_while_a_third_taps_a_turned_button_and_each_lands_once(
    server, fullscreen
):
    display, frame = server
    screen = crowded_table()
    places = Locator([screen], LEFT)
    paths = [
        [(3, 2), (3, 3), (3, 4), (3, 5), (3, 6)],
        [(22, 29), (22, 28), (22, 27), (22, 26), (22, 25)],
        [(11.6, 14.6), (11.6, 16.4), (12.4, 16.4), (12.4, 14.6), (12, 14.6)],
    ]
    paths = [[places.cell(cell) for cell in path] for path in paths]
    paths += [[places.node(f"/hand/card{index}")] * 5 for index in range(6)]

    def nine_fingers(kind, step):
        return [(kind, finger, path[step]) for finger, path in enumerate(paths)]

    with real_table(display, screen, fullscreen=fullscreen) as table:
        go = table.find_go(LEFT)
        frame.send(*nine_fingers(BEGIN, 0), *nine_fingers(UPDATE, 1))
        assert [key(table.next_tap()) for _ in range(2)] == ["ant", "bee"]
        frame.send((BEGIN, 9, go), *nine_fingers(UPDATE, 2), (END, 9, go))
        assert key(table.next_tap()) == "go"
        frame.send(*nine_fingers(UPDATE, 3), *nine_fingers(UPDATE, 4), *nine_fingers(END, 4))
        landed = Counter((key(tap), tap.cells) for tap in [table.next_tap() for _ in range(9)])
        assert landed == Counter(
            [("marks", ((3, 6),)), ("marks", ((22, 25),)), ("board", ((12, 15), (12, 16)))]
            + [(f"card{index}", ()) for index in range(6)]
        )

        # A lone finger is the one that X would make a click of. The mouse follows it.
        frame.tap(go)
        assert key(table.next_tap()) == "go"
        display.click(places.cell((8, 20)))
        assert table.next_tap().cells == ((8, 20),)

        # Spread to three times the distance about cell (13, 8), so 21 cells on is now 7.
        frame.send(
            (BEGIN, 0, places.cell((13, 7))), (BEGIN, 1, places.cell((13, 9))),
            (UPDATE, 0, places.cell((13, 5))), (UPDATE, 1, places.cell((13, 11))),
        )  # fmt: skip
        frame.tap(go)
        assert key(table.next_tap()) == "go"
        frame.tap(places.cell((13, 29)))
        assert table.next_tap().cells == ((13, 15),)
        table.end()


def test_the_display_and_full_screen_are_chosen_by_touch_and_remembered(server, tmp_path):
    display, frame = server
    desk = Desk(ui.Stage([GO]), LEFT)
    gear = desk.tabletop.gear.pixel
    desk.tap(gear)
    full_screen, next_display = desk.find("Full screen"), desk.find("Next display")

    def is_remembered(**settings):
        remembered = Memory(tmp_path, pytest.fail).now
        return all(getattr(remembered, name) == value for name, value in settings.items())

    with real_table(display, JUST_GO, data_folder=tmp_path) as table:
        go = table.find_go(LEFT)
        frame.tap(gear)
        display.wait_for(lambda picture: 0 < picture.getpixel((go[0] + 30, go[1]))[0] < 120)
        frame.tap(next_display)
        display.wait_for(lambda picture: picture.getpixel(go) == (0, 0, 0))
        frame.tap((full_screen[0] + LEFT[0], full_screen[1]))
        display.wait_for(lambda _: is_remembered(display=2, fullscreen=True))
        go = Locator([JUST_GO], RIGHT).labelled("Go")
        display.wait_for(
            lambda picture: 60 < picture.getpixel((LEFT[0] + go[0] + 30, go[1]))[0] < 120
        )
        frame.tap((LEFT[0] + 5, 5))
        frame.tap(table.find_go(RIGHT, left=LEFT[0]))
        assert key(table.next_tap()) == "go"
        table.end()
    with real_table(display, JUST_GO, data_folder=tmp_path) as table:
        frame.tap(table.find_go(RIGHT, left=LEFT[0]))
        assert key(table.next_tap()) == "go"
        table.end()


def test_with_tuio_the_systems_touches_are_neither_taps_nor_clicks(server, tmp_path):
    display, frame = server
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        address = probe.getsockname()
    screen = crowded_table()
    x, y = Locator([screen], LEFT).cell((8, 20))
    (tmp_path / "table.json").write_text('{"version": 1, "sound": ')
    options = {"tuio": address, "data_folder": tmp_path, "display": 1, "fullscreen": True}
    with real_table(display, screen, **options) as table, socket.socket(type=probe.type) as tracker:
        frame.tap(table.find_go(LEFT))
        tracker.sendto(cursors(1, {4: (x / LEFT[0], y / LEFT[1])}), address)
        tracker.sendto(cursors(2, {}), address)
        assert table.next_tap().cells == ((8, 20),)
        [line] = table.end().splitlines()
    assert "table.json is damaged" in line


def test_a_display_that_is_not_there_is_refused_with_those_that_are(server):
    environment = server[0].environment
    done = subprocess.run(
        command(display=3), cwd=ROOT, env=environment, capture_output=True, timeout=120
    )
    assert done.returncode == 1
    assert done.stderr.decode().splitlines() == [
        "There is no display 3. Give --display 1 (1280×720) or 2 (800×600)."
    ]


def test_the_checks_find_the_touch_frame_the_graphics_and_the_sound(server):
    code = (
        "import json, sys; from render import checks; assert 'pyglet' not in sys.modules;"
        "found = checks.touch(), checks.sound(), checks.graphics();"
        "print(json.dumps([(each.ok, each.summary) for each in found]))"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=server[0].environment
    )
    touch, sound, graphics = json.loads(output)
    assert touch == [True, "Test frame (20 fingers)."]
    assert sound == [True, "Sound plays through OpenAL."]
    assert graphics[0]


def test_a_tuio_port_in_use_is_one_clear_message_from_the_command(server, tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        port = str(taken.getsockname()[1])
        options = ["--tuio", port, "--host", "127.0.0.1", "--port", "0", "--data-dir", tmp_path]
        done = subprocess.run(
            [sys.executable, "-m", "switchscreen", *options],
            cwd=ROOT, env=server[0].environment, capture_output=True, text=True, timeout=120,
        )  # fmt: skip
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert f"cannot listen for TUIO on 127.0.0.1, port {port}" in line
