"""Two people play the example game from start to end."""

import re

from playwright.sync_api import expect

BEAST = re.compile("^(mite|stalker|behemoth)$")
ROUNDS = 5


def test_two_tablets_play_a_whole_game(tales, new_tablet):
    ada, bo = new_tablet(reduced_motion="reduce"), new_tablet(reduced_motion="reduce")
    ada.join(tales.address, "Ada")
    bo.join(tales.address, "Bo")

    for turn in range(2 * ROUNDS):
        teller, judge = (ada, bo) if turn % 2 == 0 else (bo, ada)
        expect(teller.button(BEAST)).to_have_count(ROUNDS - turn // 2)
        teller.tap(BEAST)
        teller.type("Your tale", f"<i>Tale {turn}")
        teller.tap("Tell it")
        judge.sees(f"“<i>Tale {turn}”")
        if turn == 0:
            seconds = judge.page.get_by_role("timer")
            expect(seconds).not_to_have_text(seconds.inner_text())
        judge.tap("I believe it")

    ada.sees("Ada · 5")
    bo.sees("Ada and Bo won!")
