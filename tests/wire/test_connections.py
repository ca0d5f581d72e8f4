"""Real games, over real sockets that drop, die, repeat themselves, flood and stall."""

import asyncio
from collections import Counter
from random import Random

import pytest

import switchscreen as ss
from ecs import ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Reply, Tap, encode
from ecs.match.screens.pages import lay_out
from net.limits import Limits
from switchscreen.host.screens import draw
from tests.loopback import frame, until
from tests.tablet_client import Screen
from tests.wire.evening import ROUNDS, UNHURRIED, evening
from tests.wire.phone import MISHAPS, Phone
from tests.wire.positions import SEATS, position

TABLETS = 8
MISHAPS_EACH = 4 if ROUNDS == 1 else 25


def note_taps(host, done):
    """Add each tap to `done` as (tab, id, whether it counted, the inputs that it made)."""
    deal_with = host.tap

    def tap(client, tap):
        history = host.room.stage.play.match.history
        before, has_counted = len(history), False
        try:
            deal_with(client, tap)
            has_counted = True
        finally:
            if not client.onlooker.is_table:
                done.append((client._tab, tap.id, has_counted, len(history) - before))

    host.tap = tap


async def assert_up_to_date(night, screens):
    """Each screen, by its tab, shows what is drawn afresh from the save on the disk."""
    saved = ss.load_match(night.play.save)
    clients = {client._tab: client for client in night.host._clients}
    for tab, screen in screens.items():
        await screen.settle()
        onlooker, fresh = clients[tab].onlooker, Screen()
        fresh.take(Feed("host").show(lay_out(draw(onlooker))))
        if onlooker.seat is not None or onlooker.is_table:
            [session, *_] = night.play.sessions.known(onlooker.seat, tab)
            fresh.take(Feed("game").show(saved.view(onlooker.seat).page(session.focus)))
        for layer in ("host", "game"):
            assert screen.layers[layer].nodes == fresh.layers[layer].nodes


async def muddle_through(night, phones, dice):
    async def muddle(phone):
        await phone.connect(night.site)
        for _ in range(MISHAPS_EACH):
            await getattr(phone, phone.dice.choice(MISHAPS))()
            if dice.percent(15):
                night.move_on(dice)

    async with night.table() as table:
        await asyncio.gather(*map(muddle, phones))
        await until(lambda: len(night.host._clients) == len(phones) + 1)
        await assert_up_to_date(night, {"": table} | {each.tab: each.tablet for each in phones})


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("game", SEATS)
async def test_eight_tablets_play_through_mishaps_and_a_restart(game, seed, tmp_path, tally):
    """Insectoid has four seats, so two tabs on each. After the restart, two more tabs open."""
    seats, dice, done = 4 if game == "insectoid" else TABLETS, ss.Dice(seed), []
    phones = [Phone(f"seat {n % seats}", f"tab {n}", Random(f"{seed} {n}")) for n in range(10)]
    async with evening(tmp_path, position(game, seed, seats), **UNHURRIED) as night:
        note_taps(night.host, done)
        await muddle_through(night, phones[:TABLETS], dice)
        for phone in phones[:2]:
            await phone.tablet.send(await phone.aim())
    async with evening(tmp_path, **UNHURRIED) as later:
        assert later.match.digest() == night.match.digest()
        note_taps(later.host, done)
        await muddle_through(later, phones, dice)

    assert set(Counter((tab, tap) for tab, tap, *_ in done).values()) == {1}
    counted = {(tab, tap) for tab, tap, has_counted, _ in done if has_counted}
    told = {(phone.tab, tap): word for phone in phones for tap, word in phone.told.items()}
    unsure = {tap for tap, word in told.items() if word is None}
    assert {tap for tap, word in told.items() if word} == counted - unsure
    assert len(unsure) == 2
    inputs = [count for *_, count in done]
    assert max(inputs) == 1
    tally.update(taps=len(told), counted=len(counted), inputs=sum(inputs), evenings=1)


def stale(number):
    """It is refused, but only once the host has done all that it does for any tap."""
    return Tap(number, "game", 0, "")


@pytest.mark.parametrize(("game", "tabs"), [*((game, 1) for game in SEATS), ("techne", 30)])
async def test_a_tap_waits_behind_a_tap_or_two_from_each_flooding_tab(
    game, tabs, tmp_path, monkeypatch
):
    monkeypatch.setattr("net.limits.monotonic", lambda: 0)
    flood, done = b"".join(frame(encode(stale(number))) for number in range(1, 301)), []
    async with evening(tmp_path, position(game, 0)) as night:
        other = await night.site.connect(token="seat 0", tab="other")
        lines = [await night.site.dial_socket("seat 1", device=2) for _ in range(tabs)]
        note_taps(night.host, done)
        for line in lines:
            await line.send(flood)
        await other.send(other.aim("Menu"))
        assert await other.next(Reply) == Reply(1)
        await until(lambda: len(night.host._clients) == 1)
        order = [tab for tab, *_ in done]
        assert order.index("other") <= 2 * tabs
        assert len(order) == 1 + Limits().messages.burst


@pytest.mark.parametrize("game", SEATS)
async def test_play_goes_on_while_a_tablet_reads_nothing_until_it_is_dropped(game, tmp_path):
    dice, rounds = ss.Dice(1), 0
    async with evening(tmp_path, position(game, 0), **UNHURRIED) as night:
        other = await night.site.connect(token="seat 0", tab="other")
        await night.site.dial_socket("seat 1")
        while len(night.host._clients) == 2:
            night.play.sessions.notify(1, ui.Toast("." * 2**20))
            night.move_on(dice)
            await other.send(stale(rounds := rounds + 1))
            assert (await other.next(Reply)).tap == rounds
            assert rounds < 30
        assert rounds > Limits().unsent_bytes / 2**20
        back = await night.site.connect(token="seat 1", tab="back")
        await assert_up_to_date(night, {"other": other, "back": back})


@pytest.mark.parametrize("game", SEATS if ROUNDS > 1 else ["techne"])
async def test_a_hundred_connections_hold(game, tmp_path):
    async with evening(tmp_path, position(game, 0)) as night:
        screens = {}
        for index in range(100):
            token = f"seat {index % night.match.seats}" if index % 2 else ""
            tablet = await night.site.connect(device=1 + index % 4, token=token, tab=str(index))
            assert token or await tablet.press("Join", f"Guest {index}") == ""
            screens[str(index)] = tablet
        dice = ss.Dice(1)
        for _ in range(5):
            night.move_on(dice)
        await assert_up_to_date(night, screens)
