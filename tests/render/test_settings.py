import json

import pytest

from ecs import ui
from render.geometry import Rect
from render.local.settings import Equipment, Page
from render.preferences import Memory, Preferences
from render.sound.tones import Sound
from switchscreen.cli.mistakes import Mistake
from switchscreen.cli.options import parse_tuio
from switchscreen.host.screens.sitting import ENDS, menu_button, rim_dock
from tests.render.desk import Desk
from tests.render.showcase import ACTION, busy_table, results

INVITATION = ui.QrCode(("10" * 12,) * 24)


def test_each_setting_is_reached_by_touch_and_remembered_and_the_host_hears_nothing(tmp_path):
    desk = Desk(busy_table(0), folder=tmp_path)
    desk.choose("Sound", "Reduced motion", "Larger text", "Full screen", "Next display")
    wanted = Preferences(
        fullscreen=True, display=2, sound=False, reduced_motion=True, larger_text=True
    )
    assert Memory(tmp_path, pytest.fail).now == wanted
    assert json.loads((tmp_path / "table.json").read_text())["version"] == 1
    assert desk.taps == []


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 800)])
@pytest.mark.parametrize("above", [None, INVITATION])
def test_the_settings_button_keeps_clear_of_all_that_is_shown(size, above):
    desk = Desk(busy_table(0), size)
    docks = [rim_dock(place, [menu_button(ACTION)], above) for place in ENDS]
    desk.show(ui.Stage(docks), layer="host")
    gear = Rect.around(desk.tabletop.gear.pixel, 55 * desk.scene.unit)
    for layer in desk.scene.layers.values():
        for widget in layer.widgets.values():
            if isinstance(widget.node, ui.Card | ui.Button | ui.QrCode | ui.Pin | ui.Piece):
                frame, rect = widget.shown
                assert not frame.pixels(rect).overlaps(gear), widget.path
    assert Rect(0, 0, *size).holds(gear.center)
    assert above or not desk.rect("board").overlaps(gear)


def test_the_settings_button_is_back_in_its_place_after_a_match():
    desk = Desk()
    home = desk.tabletop.gear.pixel
    desk.show(ui.Stage([ui.Dock([ui.Card([ui.Text("Ours\n" * 4)])], "west")]))
    assert desk.tabletop.gear.pixel != home
    desk.show(None)
    assert desk.tabletop.gear.pixel == home


@pytest.mark.parametrize("page", ["Touch test", "True scale"])
def test_a_page_of_the_settings_faces_whoever_opened_it(page):
    desk = Desk()
    desk.choose()
    x, y = desk.find(page)
    desk.tap((1920 - x, 1080 - y))
    widgets = desk.tabletop.sheet.layer.widgets.values()
    assert [each.shown[0].turns for each in widgets if isinstance(each.node, ui.Card)] == [2]


def test_larger_text_sets_what_is_already_shown_anew():
    desk = Desk(ui.Stage([ui.Dock([ui.Text("Hello", key="words")], "south")]))
    before = desk.rect("words").height
    desk.choose("Larger text")
    assert desk.rect("words").height == pytest.approx(before * 1.25)


def test_someone_at_an_end_turns_the_hosts_menu_and_its_panels_to_themselves():
    def facing(key):
        desk.show(
            ui.Stage([ui.Dialog([ui.Text("Hello", key="words")], action=ACTION, key=key)]),
            layer="host",
        )
        return desk.widget("words", "host").shown[0].turns

    desk = Desk()
    assert facing("menu") == 0
    desk.tap((40, 540))
    assert (facing("menu"), facing("seats"), desk.taps) == (1, 1, [])
    desk.tap((960, 1040))
    assert facing("seats") == 0
    desk.tap((1880, 540))
    assert facing("seats") == 3
    desk.show(ui.Stage([]), layer="host")
    assert facing("menu") == 0


def test_the_settings_open_over_a_dialog_of_the_hosts():
    desk = Desk()
    desk.show(results(), layer="host")
    desk.choose()
    assert (desk.tabletop.page, desk.taps) == (Page.SETTINGS, [])


def test_with_no_sound_device_its_switch_is_dimmed_and_refuses():
    desk = Desk(equipment=Equipment("Frame", why_no_sound="No sound device answers."))
    desk.choose("Sound")
    assert (desk.memory.now.sound, desk.heard) == (True, [Sound.REFUSAL])


def test_with_reduced_motion_a_piece_is_at_once_where_it_went_and_nothing_pulses():
    def board(cell):
        piece = ui.Piece(cell, "insectoid/worker", "Ant", seat=0, selected=True, key="ant")
        return ui.Stage([ui.Board([piece], 5, 5)])

    def is_still(*settings):
        desk = Desk(board((0, 0)), (480, 270))
        desk.choose(*settings)
        desk.tap((2, 2))
        desk.show(board((0, 4)), [ui.Glide("ant", tuple((0, column) for column in range(5)))])
        desk.wait(0.05)
        early = desk.picture()
        desk.wait(4.4)
        return early.tobytes() == desk.picture().tobytes()

    assert is_still("Reduced motion")
    assert not is_still()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"version": 1, "sou', "is damaged"),
        (b"\xff\x00", "is damaged"),
        (b'{"version": 1, "display": 0}', "is damaged"),
        (b'{"version": 1, "calibrations": {"TUIO": {"across": [0, 0, 0]}}}', "on a line"),
        (b'{"version": 2, "sound": "loud"}', "is of version 2"),
    ],
)
def test_an_unusable_file_is_a_message_and_is_kept_aside(content, words, tmp_path):
    (tmp_path / "table.json").write_bytes(content)
    told = []
    memory = Memory(tmp_path, told.append)
    assert memory.now == Preferences()
    memory.change(sound=False)
    [message] = told
    assert words in message
    assert (tmp_path / "table.json.old").read_bytes() == content
    assert not Memory(tmp_path, pytest.fail).now.sound


def test_a_setting_that_cannot_be_saved_is_told_and_still_applies(tmp_path):
    (tmp_path / "file").touch()
    told = []
    memory = Memory(tmp_path / "file", told.append)
    memory.change(sound=False)
    assert not memory.now.sound
    assert "cannot be saved" in told[0]


def test_tuio_listens_on_loopback_unless_told_otherwise():
    assert parse_tuio("3333") == ("127.0.0.1", 3333)
    assert parse_tuio("0.0.0.0:3334") == ("0.0.0.0", 3334)
    assert parse_tuio("[::1]:3333") == ("::1", 3333)


@pytest.mark.parametrize("address", ["", "0", "70000", "localhost", ":3333", "a b:1", "a..b:1"])
def test_a_malformed_tuio_address_is_a_mistake(address):
    with pytest.raises(Mistake, match="Write --tuio like 3333"):
        parse_tuio(address)
