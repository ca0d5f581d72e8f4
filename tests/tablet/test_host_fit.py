"""Every screen that the host shows a tablet fits it, with larger text, and can be used by all."""

import re

from tests.program import Program
from tests.tablet.browser import LARGE_TABLET, PHONE

TO_THE_GAME = (
    *("Invite", "Close", "Change name", "Close", "Dice and buttons", "Close", "Packs", "Close"),
    *("Techne Party", "Leave out", "Done", "Game", "3 Trophies", "Add a bot", "Start"),
)
IN_THE_MENU = ("Menu", "Seats", "Close", "Menu", "Who is here", "Close", "Menu", "Pause")


def check(tablet):
    tablet.check()
    tablet.resize(LARGE_TABLET)
    tablet.check(axe=False)
    tablet.resize(PHONE)


def test_from_the_gate_to_a_game_and_back_to_its_save(tmp_path, new_tablet):
    seen = {"Close", "Done", "3 Trophies"}

    def go(tablet, *labels):
        for label in labels:
            tablet.tap(label)
            if label not in seen:
                seen.add(label)
                check(tablet)

    ada, late = (new_tablet(PHONE, reduced_motion="reduce") for _ in range(2))
    with Program("serve", data=tmp_path) as program:
        ada.open(program.origin)
        ada.sees("The code on the table")
        check(ada)
        for tablet in (late, ada):
            tablet.open(program.address)
            go(tablet, "Text, motion and sound")
            tablet.flip("Larger text")
        ada.tap("Close")
        check(ada)
        ada.join(program.address, "Wilhelmina Wu")
        check(ada)
        go(ada, *TO_THE_GAME, *IN_THE_MENU)

        late.join(program.address, "Bartholomew Jr")
        check(late)
        go(late, "Ask for it")
        ada.sees("Seat requests")
        check(ada)
        ada.tap(re.compile("^Refuse"))
        go(ada, "Resume", "Menu", "Save and go to the lobby", "All saves")
        check(late)
        for tablet in (ada, late):
            tablet.page.close()
