"""The proofreader finds each kind of blemish, and passes a clean table."""

import pytest

from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import lay_out
from tests.render.proofs import blemishes


def read(game, host=None):
    trees = {"game": game, "host": host}
    return blemishes([Feed(name).show(lay_out(tree), whole=True) for name, tree in trees.items()])


def docked(place, *children):
    return ui.Stage([ui.Dock(children, place)])


def lines(count):
    return [ui.Text(f"Line {number}") for number in range(count)]


def test_a_clean_table_has_no_blemish():
    panel = ui.Card([*lines(4), ui.Button("Go", "play", detail="Now")])
    assert read(docked("west", panel), docked("east", ui.Button("Menu", "menu"))) == []


@pytest.mark.parametrize("place", ["west", "south-west", "north-west"])
def test_a_games_docks_and_dialogs_keep_clear_of_the_hosts(place):
    host = docked("west", ui.Button("Somebody is away, and is waited for"))
    assert read(docked(place, ui.Card(lines(6 if place == "west" else 16))), host) == []
    assert read(ui.Stage([ui.Dialog(lines(30), place=place)]), host) == []


def test_a_long_word_is_set_smaller_and_not_broken():
    row = ui.Row([ui.Text("Bartholomewsdaughter", "heading"), ui.Button("Ready")])
    assert read(docked("south", row)) == []


def test_a_list_may_hide_lines_and_a_dialog_may_cover_them():
    assert read(docked("south", ui.Column(lines(40), scroll=True)), ui.Dialog(lines(40))) == []


@pytest.mark.parametrize(
    ("game", "host", "blemish"),
    [
        (docked("south", *lines(30)), None, "is only"),
        (docked("south", ui.Text("W" * 30)), None, "breaks a word"),
        (docked("south", ui.Text("Ours")), docked("south", ui.Text("Theirs")), "lies over “Ours”"),
        (docked("south", ui.Card(lines(1))), docked("south", ui.Button("")), "lies over a panel"),
        (docked("south", ui.Button("word " * 5, style="circle")), None, "crosses the edge"),
        (docked("south", ui.Button("word " * 20, style="circle")), None, "is cut off"),
        (ui.Stage([ui.Dock([ui.Button(each)], "west") for each in "AB"]), None, "overlap"),
    ],
)
def test_it_finds(game, host, blemish):
    assert any(blemish in each for each in read(game, host))
