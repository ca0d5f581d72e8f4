async def test_a_system_that_raises_is_undone_and_logged_and_the_match_goes_on(house, caplog):
    ada, ben = house.pair("fuse")
    refusal = ada.attempt("Explode")
    assert "went wrong" in refusal
    assert "a fault in the rules" not in refusal
    assert "a fault in the rules" in caplog.text
    ada.press("Add")
    assert "Total 1" in ben.text("game")


async def test_a_focus_whose_screen_raises_is_dropped(house, caplog):
    ada, _ = house.pair("tally")
    ada.press("Break")
    assert b"could not show that" in ada.raw[-1]
    assert "a fault in the screen" in caplog.text
    ada.press("Add")
    assert "Total 1" in ada.text("game")


async def test_one_broken_screen_holds_up_no_other_and_recovers(house):
    ada, ben = house.pair("blind")
    ada.press("Add")
    assert "could not draw" in ada.text("game")
    assert "could not draw" in house.visit(ada.token).text("game")
    ben.press("Add")
    assert "Total 2" in ada.text("game")
