import asyncio

import msgspec
import pytest

from ecs import PluginError
from ecs.match.history import Played
from ecs.match.match import Match
from switchscreen.bots.playthrough import play_through
from switchscreen.bots.turnstile import NextUp, Turnstile
from switchscreen.plugins import find_game
from tests.program import TINY_GAMES

HOUR = 3_600_000


def begun(game, seats, seed=1, **options):
    return Match.begin(find_game(game, (TINY_GAMES,)), seats, seed, options)


def played(*bots, game="race", seed=1, **options):
    match = begun(game, len(bots), seed, **options)
    list(play_through(match, bots, limit=100))
    return match


def laps(match):
    """The seat and the match's time of each lap."""
    [row] = [row for row in match.rows() if row.name == "Laps"]
    return [tuple(lap) for lap in msgspec.json.decode(row.data)["run"]]


def test_each_seat_acts_at_its_own_moment():
    match = played("tortoise", "hare", limit=HOUR, laps=5)
    assert laps(match) == [(1, 300), (1, 600), (0, 700), (1, 900), (1, 1200)]


def test_a_wait_starts_afresh_when_the_view_changes():
    match = played("tortoise", "hare", game="derby", limit=HOUR, laps=4)
    assert laps(match) == [(1, 300), (1, 600), (1, 900), (1, 1200)]


def test_with_no_timer_the_order_is_kept_and_the_clock_stands():
    match = played("tortoise", "hare", laps=4)
    assert laps(match) == [(1, 0), (1, 0), (0, 0), (1, 0)]
    assert all(isinstance(step.input, Played) for step in match.history)


def test_seats_whose_moments_tie_go_round():
    match = played("hare", "hare", "hare", game="derby", limit=HOUR, laps=4)
    assert laps(match) == [(0, 300), (1, 600), (2, 900), (0, 1200)]


def test_a_timer_that_falls_due_earlier_goes_first():
    match = played("tortoise", "hare", limit=500, laps=9)
    assert (laps(match), match.now) == ([(1, 300)], 500)


def test_a_timer_runs_out_when_every_bot_leaves_it_be():
    match = played("idle", "idle", limit=500)
    assert (laps(match), match.now) == ([], 500)


def test_a_game_is_stuck_when_every_bot_leaves_it_be_and_no_timer_runs():
    with pytest.raises(PluginError, match="stuck"):
        played("idle", "idle")


def test_a_bot_with_no_pace_acts_at_once():
    assert laps(played("hare", "random", limit=HOUR, laps=2)) == [(1, 0), (1, 0)]


def test_a_roll_is_thrown_without_asking_the_pace():
    match = played("idle", "hare", roll=True, limit=HOUR)
    assert (match.history[0].input.command, laps(match)) == ("Roll", [(1, 300)])


def test_paces_follow_from_the_setup_alone():
    first, again, other = (
        laps(played("moody", "moody", seed=seed, limit=HOUR, laps=20)) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert len({time for _, time in first}) > 10


def test_a_pace_must_be_whole_milliseconds():
    with pytest.raises(PluginError, match="backward is whole milliseconds or None, not -1"):
        played("backward", "hare")


def test_a_wait_is_kept_while_time_passes_and_dropped_when_the_bot_changes():
    turnstile = Turnstile(begun("race", 2))
    assert turnstile.next_up({0: "tortoise"}, now=0) == NextUp(0, 700)
    assert turnstile.next_up({0: "tortoise"}, now=650) == NextUp(0, 50)
    assert turnstile.next_up({0: "hare"}, now=650) == NextUp(0, 300)


async def test_a_hosted_bot_waits_and_holds_up_no_other(house):
    house.begin("race", "sleepy", "idle", "hare", limit=2 * HOUR, laps=2)
    await house.table.sees("Over")
    (first, start), (second, end) = laps(house.match)
    assert (first, second) == (2, 2)
    assert start >= 295
    assert end - start >= 295


async def test_a_hosted_bot_does_not_count_a_pause(house):
    house.begin("race", "tortoise", "idle", limit=HOUR)
    await asyncio.sleep(0)
    house.table.press("Menu", "Pause")
    await asyncio.sleep(1)
    assert laps(house.match) == []
    house.table.press("Resume")
    await house.table.sees("Over")
    [(_, time)] = laps(house.match)
    assert time >= 695


async def test_a_hosted_pace_that_fails_is_logged_and_the_bot_plays(house, caplog):
    house.begin("race", "faulty", "idle")
    await house.table.sees("Over")
    assert "The pace of the bot faulty failed" in caplog.text
