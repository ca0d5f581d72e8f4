"""Insectoid's own screens fit the smallest phone, with larger text and the longest numbers."""

import re

import pytest
from playwright.sync_api import expect

from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant
from systems.insectoid.attacks import Attack
from systems.insectoid.missions import Mission
from tests.insectoid.arena import CASTLE, Arena
from tests.program import Program
from tests.tablet.browser import LARGE_TABLET, PHONE, PHONE_SIDEWAYS, Tablet
from tests.tablet.easel import Easel

STEPS = (
    *(CASTLE, (23, 6), "Build", "Back", "More", "Back", "Sheet", "Rules", "Buildings"),
    *("Close", re.compile("^Info"), "M1", "Map"),
)
AUDITED = CASTLE, "Sheet", "Rules", "M1"


@pytest.fixture(scope="module")
def easel(browser, tmp_path_factory):
    data, arena = tmp_path_factory.mktemp("rich"), Arena()
    arena.set_stock(0, energy=120, metal=4500, plasma=3000)
    arena.set_colony(0, meteors=12)
    arena.add(Mission(0, "own", "spitter", 2, "North"))
    (data / "saves").mkdir()
    seating = Occupant(), Occupant()
    Journal.create(data / "saves" / "rich.save", arena.match, seating).close(is_live=True)
    with (
        Program("serve", data=data) as program,
        Tablet(browser, PHONE, reduced_motion="reduce") as tablet,
    ):
        easel = Easel(tablet)
        tablet.join(program.address, "Wilhelmina Wu")
        tablet.sees("4500")
        tablet.enlarge_text()
        yield easel


def test_a_turn_fits_either_way_up_and_its_end_is_always_in_reach(easel):
    tablet = easel.tablet
    for size in (PHONE, PHONE_SIDEWAYS):
        tablet.resize(size)
        for step in STEPS:
            tablet.tap_cell(step) if isinstance(step, tuple) else tablet.tap(step)
            tablet.check(axe=size == PHONE and step in AUDITED)
        expect(tablet.button("End turn")).to_be_in_viewport(ratio=0.99)
    tablet.resize(LARGE_TABLET)
    tablet.check(axe=False)


def test_an_attack_and_the_ending_fit(easel):
    tablet, arena = easel.tablet, Arena()
    tablet.resize(PHONE)
    arena.play(Attack(arena.put("soldier", 0, (19, 6)), arena.put("borer", 1, (19, 7))))
    easel.show(arena.match, seat=1)
    expect(tablet.button("Never defend")).to_be_in_viewport(ratio=0.99)
    tablet.check()

    arena.match.advance(arena.match.next_timer())
    arena.set_turn(1, arena.rules.rounds.last)
    arena.end_turn()
    easel.show(arena.match)
    tablet.sees("the planet")
    tablet.check()
