"""Techne's screens fit the smallest phone, with larger text and the longest names."""

import re

import pytest
from playwright.sync_api import expect

from systems.techne.challenges.choice import Choices
from systems.techne.challenges.order import Jumble
from systems.techne.challenges.performing import Script
from tests.program import Program
from tests.tablet.browser import LARGE_TABLET, PHONE, PHONE_SIDEWAYS, Tablet, chromium
from tests.tablet.easel import Easel
from tests.techne.moments import every_moment
from tests.techne.party import playing

AUDITED = (
    "teams", "moving", "finale", "rebus all_vs_all: briefing", "rebus all_vs_all: playing",
    "order: playing", "strings string: playing",
)  # fmt: skip


@pytest.fixture(scope="module")
def easel(tmp_path_factory):
    data = tmp_path_factory.mktemp("easel")
    with (
        Program("serve", "techne", "--players", 2, data=data) as program,
        chromium() as browser,
        Tablet(browser, PHONE, reduced_motion="reduce") as phone,
    ):
        easel = Easel(phone)
        phone.join(program.address, "Wilhelmina Wu")
        phone.enlarge_text()
        yield easel


@pytest.mark.parametrize("size", [PHONE, LARGE_TABLET], ids=str)
def test_every_screen_fits(easel, size):
    easel.tablet.resize(size)
    for name, party, focus in every_moment(seats=6):
        # Those of the challenges with a Difficulty hold all that these do, and more.
        is_plain_card = re.fullmatch(r"\w+: (briefing|verdict)", name)
        if name in AUDITED or (size == PHONE and not is_plain_card):
            easel.show(party.match, focus=focus)
            assert easel.tablet.faults(axe=size == PHONE and name in AUDITED) == [], name


def test_a_large_tablet_draws_it_larger(easel):
    easel.show(playing("mime").match)
    for size, pixels in ((PHONE, 18), (LARGE_TABLET, 34.2)):
        easel.tablet.resize(size)
        expect(easel.tablet.page.locator("body")).to_have_css("font-size", f"{pixels}px")


def test_what_is_pressed_in_a_hurry_needs_no_scrolling_either_way_up(easel):
    phone = easel.tablet
    rebus, quiz, order = playing("rebus", "all_vs_all", 5), playing("quiz"), playing("order")
    script = rebus.shown(Script)
    for size in (PHONE, PHONE_SIDEWAYS):
        phone.resize(size)
        for party, texts in (
            (rebus, (*script.words, *script.banned, "Guessed!", "A rival said it")),
            (quiz, quiz.shown(Choices).answers),
            (order, (*order.shown(Jumble).items, "That's the order")),
        ):
            easel.show(party.match)
            for text in texts:
                expect(phone.page.get_by_text(text, exact=True)).to_be_in_viewport(ratio=0.99)
            phone.check(axe=False)
