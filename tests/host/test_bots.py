import asyncio
import os

import pytest

from ecs.match.history import Played


async def test_bots_play_a_match_to_its_end(house):
    house.begin("tally", "steady", "steady")
    await house.table.sees("Play again", "host")
    assert "Total 6\nAmber bot v Sky bot" in house.table.text("game")


@pytest.mark.parametrize(
    ("bot", "logged"),
    [("crashing", "a fault in the bot"), ("cheating", "not one of"), ("dying", "no answer")],
)
async def test_a_bot_that_fails_is_logged_and_plays_at_random(house, caplog, bot, logged):
    house.begin("tally", bot, "")
    ada = house.join("Ada")
    async with asyncio.timeout(30):
        while house.match.waiting_on() != [1]:
            await asyncio.sleep(0.01)
    assert logged in caplog.text
    ada.press("Add")


async def test_a_bot_takes_over_a_seat_and_hands_it_back(house):
    ada, ben = house.pair("tally")
    ben.leave()
    ada.press("Add", "Menu", "Seats")
    ada.press("Let a bot play", nth=1)
    await ada.sees("Total 2")
    ben = house.visit(ben.token)
    ben.press("Take over")
    ada.press("Add")
    await asyncio.sleep(0.4)
    ben.press("Add")
    assert "Total 4\nAda v Ben" in ada.text("game")


async def test_a_choice_made_from_an_old_view_is_discarded(house, tmp_path, monkeypatch):
    note = tmp_path / "thinking"
    monkeypatch.setenv("BUSY_BOT_NOTE", str(note))
    ada, _ = house.pair("fuse")
    ada.press("Menu", "Seats", "Let a bot play")
    async with asyncio.timeout(30):
        while not note.exists():
            await asyncio.sleep(0.01)
    assert int(note.read_text()) != os.getpid()
    ada.press("Short fuse")
    await ada.sees("Total 3")
    note.unlink()
    await ada.sees("Total 4")
    played = [step.input for step in house.match.history if isinstance(step.input, Played)]
    assert played[-1].arguments == '{"amount":1}'
