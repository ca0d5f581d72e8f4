"""The example game, played through its screens."""

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.testing import Screen
from tests.program import TALES


@pytest.fixture
def sessions():
    return Sessions(ss.new_match("tales", 3, seed=1, plugins=[TALES]))


def tell(screen, beast):
    screen.tap(screen.find(ui.Button, label=beast))
    screen.tap(screen.find(ui.Form), texts=("I saw it myself",))


@pytest.mark.parametrize(
    ("beast", "answer", "points"),
    [
        ("stalker", "Liar!", "Amber · 2"),
        ("mite", "Liar!", "Sky · 2"),
        ("mite", "I believe it", "Amber · 1"),
    ],
)
def test_a_doubt_gives_two_to_whoever_is_right_and_belief_one_to_the_teller(
    sessions, beast, answer, points
):
    teller, table = Screen(sessions, 0), Screen(sessions, None)
    tell(teller, beast)
    assert "I saw it myself" in table.text()
    table.tap(table.find(ui.Button, label=answer))
    assert points in table.text()
    assert (beast in table.cues[-1].text) == (answer == "Liar!")


def test_fifteen_seconds_of_silence_is_belief(sessions):
    teller = Screen(sessions, 0)
    tell(teller, "mite")
    sessions.advance(14_999)
    assert "Amber · 0" in teller.text()
    sessions.advance(1)
    assert "Amber · 1" in teller.text()


def test_a_tale_needs_a_card(sessions):
    teller = Screen(sessions, 0)
    with pytest.raises(ss.Refused, match="Pick a card first"):
        teller.tap(teller.find(ui.Form), texts=("Once upon a time",))
