"""On the smallest phone, either way up, what has to be pressed in a hurry needs no scrolling."""

import pytest
from playwright.sync_api import expect

from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant
from systems.techne.challenges.performing import Script
from tests.program import Program
from tests.tablet.browser import PHONE, PHONE_SIDEWAYS, Tablet, chromium
from tests.techne.party import briefed, playing


@pytest.fixture
def performer(tmp_path):
    """About to play the fullest screen: a Rebus of level 5, All vs All, among six teams."""
    party = briefed("rebus", "all_vs_all", 5, seats=6)
    (tmp_path / "saves").mkdir()
    seating = (Occupant(),) * 6
    Journal.create(tmp_path / "saves" / "full.save", party.match, seating).close(is_live=True)
    with (
        Program("serve", data=tmp_path) as program,
        chromium() as browser,
        Tablet(browser, PHONE) as phone,
    ):
        phone.join(program.address, "Wilhelmina Wu")
        yield phone
        assert phone.errors == []


def test_the_secret_and_the_calls_are_all_in_view(performer):
    performer.tap("Start")
    script = playing("rebus", "all_vs_all", 5, seats=6).shown(Script)
    words = [performer.page.get_by_text(w, exact=True) for w in (*script.words, *script.banned)]
    for size in (PHONE, PHONE_SIDEWAYS):
        performer.resize(size)
        for shown in (*words, *map(performer.button, ("Guessed!", "A rival said it"))):
            expect(shown).to_be_in_viewport(ratio=0.99)
        performer.check(axe=False)
