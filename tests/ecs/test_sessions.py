"""Screens follow a match, and a tap does what the person saw under their finger."""

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.testing import Screen
from tests.ecs.toy import Number, Poke, Shown, Total, toy_match


class Page(ui.Focus):
    number: int = 0

    def after(self, command):
        return Page()


def poke(command, seat, total: ss.ResMut[Total], turn: ss.ResMut[ss.Turn], edits: ss.Edits):
    if command.value == 7:
        raise ss.Refused("You have only 6 coins.")
    if command.value == 8:
        edits.spawn(Number(8), Shown((seat,)))
    elif command.value == 0:
        turn.set(ss.Turn((1 - seat,), turn.value.round + seat))
    else:
        total.change(value=total.value.value + command.value)


def draw(view, page):
    total = view.resource(Total).value
    return ui.Column(
        [
            ui.Text(f"total {total}, page {page.number}, {len(view.all(Number))} secrets"),
            *(ui.Button(str(value), action=Poke(value)) for value in (0, 1, 7, 8, 11)),
            ui.Button("Echo", action=Poke(total + 1)),
            ui.Button("Next", action=Page(page.number + 1)),
            ui.Button("Hand over", action=ui.Handover(0, Page(42))),
            ui.Form((ui.Field("Digit", 1),), "Send", action=lambda text: Poke(int(text))),
            ui.Board([ui.Marks(((0, 2),), action=lambda cell: Poke(cell[1]))], 3, 3),
        ],
        acts_for=view.turn.seats[0],
    )


def register(game):
    game.command(Poke, poke, lambda *_: [ss.Offer(Poke, value=ss.Between(0, 9))], table=True)
    game.screen(draw, Page)


@pytest.fixture
def sessions():
    return Sessions(toy_match(register))


def press(screen, label, **how):
    screen.tap(screen.find(ui.Button, label=label), **how)


def test_a_joining_client_gets_the_bytes_of_to_json(sessions):
    assert Screen(sessions, 1).received == [sessions.match.view(1).to_json()]


def test_an_update_holds_only_what_changed(sessions):
    mine, table = Screen(sessions, 0), Screen(sessions, None)
    press(mine, "1")
    assert b"total 1" in table.received[-1]
    assert b"Button" not in table.received[-1]


def test_a_screen_whose_view_did_not_change_is_sent_nothing(sessions):
    mine, theirs = Screen(sessions, 0), Screen(sessions, 1)
    press(mine, "8")
    press(mine, "Next")
    assert (len(mine.received), len(theirs.received)) == (3, 1)


def test_a_button_whose_command_is_not_on_offer_says_why(sessions):
    mine, theirs = Screen(sessions, 0), Screen(sessions, 1)
    assert mine.find(ui.Button, label="11", why_not="Choose a number from 0 to 9.")
    with pytest.raises(ss.Refused, match="not your turn"):
        press(theirs, "1")


def test_focus_belongs_to_one_screen_and_settles_after_a_command(sessions):
    one_tab, other_tab = Screen(sessions, 0), Screen(sessions, 0)
    press(one_tab, "Next")
    assert "page 1" in one_tab.text()
    assert "page 0" in other_tab.text()
    press(one_tab, "1")
    assert "total 1, page 0" in one_tab.text()


def test_a_screen_that_reconnects_opens_where_it_left_off(sessions):
    asleep = Screen(sessions, 0, "tab")
    press(asleep, "Next")
    sessions.close(asleep.session)
    assert "page 0" in Screen(sessions, 0, "another tab").text()
    assert "page 0" in Screen(sessions, 1, "tab").text()
    assert "page 1" in Screen(sessions, 0, "tab").text()


def test_a_late_tap_does_what_was_on_screen_when_it_was_made(sessions):
    mine = Screen(sessions, 0)
    seen = mine.mirror.revision
    sessions.submit(0, Poke(5))
    press(mine, "Echo", revision=seen)
    assert "total 6" in mine.text()


def test_a_double_tap_on_the_table_does_not_end_two_turns(sessions):
    table = Screen(sessions, None)
    seen = table.mirror.revision
    press(table, "0")
    with pytest.raises(ss.Refused, match="screen changed"):
        press(table, "0", revision=seen)
    assert sessions.match.waiting_on() == [1]


def test_a_secret_reason_for_refusing_the_table_goes_to_the_seats_tablet(sessions):
    table, mine, theirs = (Screen(sessions, viewer) for viewer in (None, 0, 1))
    with pytest.raises(ss.Refused) as refused:
        press(table, "7")
    assert "coins" not in refused.value.reason
    assert [cue.text for cue in mine.cues] == ["You have only 6 coins."]
    assert not table.cues + theirs.cues


def test_the_table_can_open_something_on_a_seats_tablet(sessions):
    table, mine, theirs = (Screen(sessions, viewer) for viewer in (None, 0, 1))
    press(table, "Hand over")
    assert ["page 42" in screen.text() for screen in (table, mine, theirs)] == [False, True, False]


def test_forms_and_marks_pass_on_what_was_typed_and_tapped(sessions):
    mine = Screen(sessions, 0)
    mine.tap(mine.find(ui.Form), texts=("3",))
    mine.tap(mine.find(ui.Marks), cells=((0, 2),))
    assert "total 5" in mine.text()


@pytest.mark.parametrize(
    ("kind", "how"),
    [
        (ui.Form, {}),
        (ui.Form, {"texts": ("12",)}),
        (ui.Marks, {"cells": ((0, 1),)}),
        (ui.Marks, {}),
        (ui.Text, {}),
    ],
)
def test_a_tap_that_does_not_fit_its_node_is_refused(sessions, kind, how):
    mine = Screen(sessions, 0)
    with pytest.raises(ss.Refused):
        mine.tap(mine.find(kind), **how)
    assert sessions.match.history == []


def test_two_siblings_with_one_key_are_an_authors_mistake():
    twins = ui.Row([ui.Text("a", key="same"), ui.Text("b", key="same")])
    match = toy_match(lambda game: game.screen(lambda *_: twins, ui.Focus))
    with pytest.raises(ss.PluginError, match="'same' once"):
        match.view(0).to_json()
