"""Every tablet screen fits the smallest phone and the largest tablet, in a real browser."""

import re
from contextlib import ExitStack

import pytest

from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant
from tests.program import Program
from tests.rpg.evenings import HERO, MidPlay
from tests.tablet.browser import LARGE_TABLET, PHONE, Tablet, chromium

# The buttons to tap, for the Master, a player and a newcomer. The screen is checked at each "|".
# At a "!" axe looks too, which is slow: those screens have each kind of control between them.
_MASTERS = f"""
    Character | Sheet of {HERO} ! Put an effect on {HERO} | Close, Map | Edit Alder House, Create |
    Object | Zone | Place ! Setting | Campaign | Editor | New item | Editor, New rule | Battle !
    Chat, Everyone | Event Machine, {HERO} | {{test}}, Hard ! Discard, Dice | Notes |
"""
TOURS = {
    "rpg": (
        _MASTERS.format(test="Test Power") + "Editor, New skill |",
        "Info | Ability | Equip | Object | Map |",
        "Info | Make my own, Rogue |",
    ),
    "primo": (
        _MASTERS.format(test="Test Mastery").replace("Alder House", "Salto Negro")
        + "Editor, New power | Story | Check | Reward | Subjects | Try a fight |",
        "Info | Gifts | Configure | Act | Long division ! Back, Move | Map |",
        "Make my own, Native, Next, Next, Psychic | Rage, Next | Next, Cure, Next, Next |",
    ),
}


def stops(tablet, tour):
    """At each, the buttons that led there, and whether it is for axe."""
    for labels, mark in re.findall(r"([^|!]+)([|!])", tour):
        for label in labels.split(","):
            tablet.tap(label.strip())
        yield labels.strip(), mark == "!"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.mark.parametrize("game", TOURS)
def test_nothing_is_clipped_too_small_or_a_barrier(game, browser, tmp_path):
    (tmp_path / "saves").mkdir()
    match, faults = MidPlay(game).fight().match, []
    Journal.create(tmp_path / "saves" / "a.save", match, (Occupant(),) * 5).close(is_live=True)
    with ExitStack() as stack:
        program = stack.enter_context(Program("serve", data=tmp_path))
        for name, tour in zip(("Ada", "Bo", "Cy"), TOURS[game], strict=True):
            sizes = [PHONE, LARGE_TABLET]
            tablet = stack.enter_context(Tablet(browser, PHONE, reduced_motion="reduce"))
            tablet.join(program.address, name)
            for screen, is_for_axe in stops(tablet, tour):
                faults += [(screen, sizes[0], each) for each in tablet.faults(is_for_axe)]
                sizes.reverse()
                tablet.resize(sizes[0])
                faults += [(screen, sizes[0], each) for each in tablet.faults(axe=False)]
        assert "Traceback" not in program.errors
    assert faults == []
