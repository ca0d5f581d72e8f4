"""Each of the host's screens fits a phone, with larger text, and can be used by all."""

import re

from tests.program import Program
from tests.tablet.browser import PHONE

TO_THE_GAME = (
    *("Invite", "Close", "Change name", "Close", "Dice and buttons", "Close", "Packs", "Close"),
    *("Techne Party", "Leave out", "Done", "Game", "3 Trophies", "Add a bot", "Start"),
)
IN_THE_MENU = ("Menu", "Seats", "Close", "Menu", "Who is here", "Close", "Menu", "Pause")


def test_from_the_gate_to_a_game_and_back_to_its_save(tmp_path, new_tablet):
    seen = {"Close", "Done", "3 Trophies", "Resume", "Start", "Techne Party"}

    def go(tablet, *labels):
        for label in labels:
            tablet.tap(label)
            if label not in seen:
                seen.add(label)
                tablet.check()

    ada, late = (new_tablet(PHONE, reduced_motion="reduce") for _ in range(2))
    with Program("serve", data=tmp_path) as program:
        ada.open(program.origin)
        ada.sees("The code on the table")
        ada.check()
        for tablet in (late, ada):
            tablet.open(program.address)
            go(tablet, "Text, motion and sound")
            tablet.flip("Larger text")
        ada.tap("Close")
        ada.check()
        ada.join(program.address, "Wilhelmina Wu")
        ada.check()
        go(ada, *TO_THE_GAME, *IN_THE_MENU)

        late.join(program.address, "Bartholomew Jr")
        late.check()
        go(late, "Ask for it")
        ada.sees("Seat requests")
        ada.check()
        ada.tap(re.compile("^Refuse"))
        go(ada, "Resume", "Menu", "Save and go to the lobby", "All saves")
        late.check()
        for tablet in (ada, late):
            tablet.page.close()
