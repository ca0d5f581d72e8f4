"""Insectoid's own screens fit the smallest phone, with larger text and the longest numbers."""

import re

from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant
from systems.insectoid.missions import Mission
from tests.insectoid.arena import CASTLE, Arena
from tests.program import Program
from tests.tablet.browser import LARGE_TABLET, PHONE, PHONE_SIDEWAYS

AUDITED = CASTLE, "Sheet", "Rules", "M1"


def test_no_screen_is_too_wide_and_no_button_too_small(tmp_path, new_tablet):
    arena = Arena()
    arena.set_stock(0, energy=120, metal=4500, plasma=3000)
    arena.set_colony(0, meteors=12)
    arena.add(Mission(0, "own", "hatchery", 2, "North"))
    (tmp_path / "saves").mkdir()
    seating = Occupant(), Occupant()
    Journal.create(tmp_path / "saves" / "rich.save", arena.match, seating).close(is_live=True)
    with Program("serve", data=tmp_path) as program:
        tablet = new_tablet(PHONE, reduced_motion="reduce")
        tablet.join(program.address, "Wilhelmina Wu")
        tablet.sees("4500")
        tablet.enlarge_text()
        for size in (PHONE, PHONE_SIDEWAYS, LARGE_TABLET):
            tablet.resize(size)
            for step in (
                *(CASTLE, (23, 6), "Build", "Back", "More", "Back", "Sheet", "Rules", "Buildings"),
                *("Close", re.compile("^Info"), "M1", "Map"),
            ):
                tablet.tap_cell(step) if isinstance(step, tuple) else tablet.tap(step)
                tablet.check(axe=size == PHONE and step in AUDITED)
        tablet.page.close()
