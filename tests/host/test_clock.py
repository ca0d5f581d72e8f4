import asyncio
import time

from switchscreen import load_match
from tests.program import TINY_GAMES


async def test_the_clock_stands_and_nothing_is_sent_while_no_timer_runs(house):
    ada, _ = house.pair("fuse")
    sent = len(ada.raw)
    await asyncio.sleep(1.2)
    assert (house.match.now, house.match.history, len(ada.raw)) == (0, [], sent)


async def test_a_timer_runs_out_by_itself_and_is_saved(house):
    ada, ben = house.pair("fuse")
    ada.press("Short fuse")
    assert ben.time.running
    await ben.sees("Total 3")
    assert (ben.time.now, ben.time.running) == (50, False)
    [save] = house.saves.glob("*.save")
    assert load_match(save, plugins=[TINY_GAMES]).digest() == house.match.digest()


async def test_a_running_clock_is_told_to_everyone_with_no_update(house):
    ada, ben = house.pair("fuse")
    ada.press("Long fuse")
    revision = ben.layers["game"].revision
    async with asyncio.timeout(30):
        while ben.time.now < 1000:
            await asyncio.sleep(0.02)
    assert ben.layers["game"].revision == revision


async def test_the_clock_is_brought_up_to_date_before_a_command(house):
    ada, _ = house.pair("fuse")
    ada.press("Long fuse")
    await asyncio.sleep(0.1)
    ada.press("Add")
    assert house.match.now >= 99


async def test_a_pause_stops_the_clock_and_the_game(house):
    ada, ben = house.pair("fuse")
    ada.press("Long fuse")
    ben.press("Menu", "Pause")
    paused_at = house.match.now
    assert "Ben paused the game." in house.table.text()
    assert not ada.time.running
    await asyncio.sleep(0.2)
    assert ada.attempt("Add") == "The game is paused."
    house.table.press("Resume")
    assert (ada.time.now, ada.time.running) == (paused_at, True)
    ada.press("Add")


async def test_a_host_that_is_held_up_does_not_play_all_the_ticks_that_it_missed(house):
    house.pair("swarm")
    began = house.match.now
    time.sleep(0.8)
    house.room.stage.play.catch_up()
    assert 250 <= house.match.now - began < 500
