import pytest

from ecs.match.screens.messages import Hello, Ping, Reply, Tap, Time, encode
from net.limits import Allowance, Rate
from tests.loopback import until


def tap(number, path=""):
    return Tap(number, "game", 1, path)


async def test_a_tap_gets_its_updates_and_then_one_reply(serve):
    async with serve() as site:
        tablet = await site.connect()
        for message in (tap(1), tap(2, "/no"), Ping()):
            await tablet.send(message)
        received = [await tablet.receive() for _ in range(4)]
        assert received == [Time(1, False), Reply(1), Reply(2, "No."), Ping()]


async def test_a_tap_sent_again_after_a_drop_applies_once(serve):
    async with serve() as site:
        before = await site.connect()
        await before.send(tap(7))
        await before.next(Reply)
        await before.socket.close()
        after = await site.connect(token=before.token, tab=before.tab)
        assert after.greeting.last_tap == 7
        await after.send(tap(7))
        assert await after.receive() == Reply(7)
        await after.send(tap(3))
        assert "already" in (await after.receive()).refusal
        assert site.host.taps == [7]


async def test_a_tap_that_was_reported_lost_does_not_apply_later(serve):
    async with serve() as site:
        before = await site.connect()
        after = await site.connect(token=before.token, tab=before.tab)
        assert after.greeting.last_tap == 0
        await before.send(tap(1))
        with pytest.raises(EOFError):
            await before.receive()
        assert site.host.taps == []


async def test_every_refusal_whose_reply_may_have_been_lost_is_told_on_coming_back(serve):
    async with serve() as site:
        before = await site.connect()
        for number in range(1, 41):
            await before.send(tap(number, "/no" if number != 39 else ""))
        await before.settle()
        after = await site.connect(token=before.token, tab=before.tab)
        assert after.greeting.refusals == dict.fromkeys([*range(8, 39), 40], "No.")


async def test_a_tab_that_comes_back_frees_its_dead_socket_at_once(serve):
    async with serve(heartbeat_seconds=3600) as site:
        before = await site.connect()
        await site.connect(token=before.token, tab=before.tab)
        await until(lambda: len(site.host.screens) == 1)


async def test_each_tab_counts_its_own_taps(serve):
    async with serve() as site:
        first = await site.connect()
        second_tab = await site.connect(token=first.token)
        stranger = await site.connect(tab=first.tab)
        for tablet in (first, second_tab, stranger):
            await tablet.send(tap(1))
            await tablet.next(Reply)
        assert site.host.taps == [1, 1, 1]


MALFORMED = {
    "no JSON": "}{",
    "no object": "[]",
    "an unknown type": '{"type":"Shout"}',
    "a seat": '{"type":"Tap","id":1,"layer":"game","revision":1,"path":"","seat":0}',
    "a negative id": '{"type":"Tap","id":-1,"layer":"game","revision":1,"path":""}',
    "a cell far away": encode(Tap(1, "game", 1, "", ((0, 2**63),))).decode(),
    "half a character": '{"type":"Tap","id":1,"layer":"game","revision":1,"path":"\\ud800"}',
    "deep nesting": '{"x":' + "[" * 50_000,
    "a second hello": encode(Hello("tab")).decode(),
    "binary": b"\x00",
}


@pytest.mark.parametrize("message", MALFORMED.values(), ids=MALFORMED)
async def test_a_malformed_message_gets_a_reason_and_the_socket_lives(serve, message):
    async with serve() as site:
        tablet = await site.connect()
        send = tablet.socket.send_str if isinstance(message, str) else tablet.socket.send_bytes
        await send(message)
        reply = await tablet.receive()
        assert reply.tap == 0
        assert reply.refusal
        await tablet.settle()
        assert site.host.taps == []


async def test_the_heartbeat_notices_a_dead_socket(serve):
    async with serve(heartbeat_seconds=0.1) as site:
        socket = await site.session.ws_connect(f"{site.origin}/socket", autoping=False)
        await socket.send_str(encode(Hello("tab", "RIGHT")).decode())
        assert "Welcome" in await socket.receive_str()
        await until(lambda: site.host.screens == [])


def test_an_allowance_comes_back_at_its_rate_up_to_its_burst(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("net.limits.monotonic", lambda: now[0])
    allowance = Allowance(Rate(3, 0.5))

    def take_all():
        return sum(allowance.take() for _ in range(10))

    assert take_all() == 3
    now[0] = 4
    assert take_all() == 2
    now[0] = 1000
    assert take_all() == 3
