"""Each limit, as it is shipped, at its edge and just past it. Only the waits are shortened."""

import asyncio
import gzip
import tracemalloc

import pytest

from ecs.files.file import MOST_BYTES
from ecs.match.screens.messages import Denied, Ping, Reply, Tap, Welcome, encode
from net.limits import Limits
from tests.loopback import PING, PONG, frame, until

LIMITS = Limits()
MOST_MEMORY = 40 * 2**20
"""For the server and its clients together. An upload is larger, so it cannot have been held."""


@pytest.fixture(autouse=True)
def capped(monkeypatch):
    """No allowance comes back, so that counts are exact. Every wait has `PATIENCE` as its cap."""
    monkeypatch.setattr("net.limits.monotonic", lambda: 0)
    tracemalloc.start()
    yield
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MOST_MEMORY


def is_put_off(tablet, words):
    greeting = tablet.greeting
    return isinstance(greeting, Denied) and greeting.is_passing and words in greeting.reason


def head(method, path, token, *headers):
    lines = f"{method} {path} HTTP/1.1", "Host: table", f"Authorization: Bearer {token}", *headers
    return "\r\n".join([*lines, "", ""]).encode()


async def test_the_size_of_a_message(serve):
    largest = encode(Ping()).decode().ljust(LIMITS.message_bytes)
    async with serve() as site:
        tablet = await site.connect()
        await tablet.socket.send_str(largest)
        assert await tablet.receive() == Ping()
        await tablet.socket.send_str(largest + " ")
        with pytest.raises(EOFError):
            await tablet.receive()
        assert tablet.socket.close_code == 1009


async def test_a_message_is_too_large_by_its_announcement_or_by_the_sum_of_its_parts(serve):
    terabyte = b"\x81\xff" + (2**40).to_bytes(8) + bytes(4)
    parts = frame(bytes(60_000), 0x01) + frame(bytes(60_000), 0x00) * 2
    async with serve() as site:
        for data in (terabyte, parts):
            line = await site.dial_socket()
            await line.send(data)
            assert (await line.read_to()).endswith((1009).to_bytes(2))


async def test_a_persons_messages_count_together_over_tabs_reconnections_and_uploads(serve):
    async with serve() as site:
        first = await site.connect()
        second = await site.connect(token=first.token)
        assert (await site.request(first.token, "POST", "/upload"))[0] == 204
        taps = LIMITS.messages.burst - 3  # Each tab has sent one ping.
        for number in range(1, taps + 2):
            await second.send(Tap(number, "game", 1, ""))
        assert (await second.next(Denied)).is_passing
        assert site.host.taps == list(range(1, taps + 1))
        for path in ("/upload", "/download"):
            assert (await site.request(first.token, "POST", path))[0] == 429
        with pytest.raises(EOFError):
            await site.connect(token=first.token)
        other = await site.connect()
        await other.send(Tap(1, "game", 1, ""))
        assert await other.next(Reply) == Reply(1)


@pytest.mark.parametrize(("kind", "is_answered"), [(PING, True), (PONG, False)])
async def test_the_sockets_own_pings_count_as_messages(serve, kind, is_answered):
    async with serve() as site:
        line = await site.dial_socket()
        await line.send(frame(b"knock", kind) * (LIMITS.messages.burst + 1))
        received = await line.read_to(b"Too many messages")
        assert b"Too many messages" in received
        assert received.count(b"knock") == LIMITS.messages.burst * is_answered


async def test_after_the_last_wrong_code_even_the_right_one_waits_but_tokens_work(serve):
    async with serve() as site:
        seated = await site.connect()
        for _ in range(LIMITS.guesses.burst):
            assert "not this table's" in (await site.connect(code="WRONG")).greeting.reason
        assert "Too many wrong codes" in (await site.connect()).greeting.reason
        assert isinstance((await site.connect(token=seated.token)).greeting, Welcome)
        assert isinstance((await site.connect(device=2)).greeting, Welcome)


async def test_newcomers_and_new_sockets_from_one_address(serve):
    async with serve() as site:
        for _ in range(LIMITS.newcomers.burst):
            tablet = await site.connect()
            await tablet.socket.close()
        assert is_put_off(await site.connect(), "Too many people")
        for _ in range(LIMITS.arrivals.burst - LIMITS.newcomers.burst - 1):
            tablet = await site.connect(token=tablet.token)
            await tablet.socket.close()
        assert is_put_off(await site.connect(token=tablet.token), "too often")
        assert isinstance((await site.connect(device=2)).greeting, Welcome)


async def test_open_sockets_from_one_address_and_from_all(serve):
    each = LIMITS.connections_per_address
    async with serve() as site:
        lines = [await site.dial_socket() for _ in range(each)]
        assert is_put_off(await site.connect(), "too many tabs")
        for index in range(each, LIMITS.connections):
            await site.dial_socket(device=1 + index // each)
        assert is_put_off(await site.connect(device=99), "The table is full")
        lines[0].socket.close()
        await until(lambda: len(site.host.screens) < LIMITS.connections)
        assert isinstance((await site.connect(device=99)).greeting, Welcome)


async def test_connections_that_say_nothing_make_room_oldest_first_and_sockets_stay(serve):
    each = LIMITS.http_connections_per_address

    async def closed_after_one_more(device):
        lines.append(await site.dial(b"GET /theme.json HTTP/1.1\r\nHost: table\r\n\r\n", device))
        assert b"200 OK" in await lines[-1].read_to(b"200 OK")
        return [index for index, line in enumerate(lines) if not line.is_open]

    async with serve() as site:
        tablet = await site.connect(device=2)
        lines = [await site.dial(b"GET / HT", device=2) for _ in range(each - 2)]
        assert await closed_after_one_more(device=2) == []
        assert await closed_after_one_more(device=2) == [0]
        for index in range(LIMITS.http_connections - each - 1):
            lines.append(await site.dial(device=3 + index // each))
        assert await closed_after_one_more(device=99) == [0]
        assert await closed_after_one_more(device=99) == [0, 1]
        await tablet.settle()


@pytest.mark.parametrize("said", [b"", b"GET / HT", head("GET", "/none", "")], ids=range(3))
async def test_a_connection_with_no_request_under_way_is_closed_and_a_socket_is_not(serve, said):
    async with serve(idle_seconds=0.05) as site:
        tablet, line = await site.connect(), await site.dial(said)
        await line.read_to()
        await tablet.settle()


async def test_updates_that_a_client_has_not_read(serve):
    async with serve() as site:
        await site.dial_socket()
        [screen] = site.host.screens
        for size in (LIMITS.unsent_bytes + 1, LIMITS.unsent_bytes):
            screen.send(bytes(size))
        assert not screen.send.__self__.overflowed.is_set()
        screen.send(b" ")
        await until(lambda: not site.host.screens)


async def zeros(count):
    for start in range(0, count, 2**18):
        yield bytes(min(2**18, count - start))


async def test_the_size_of_an_upload_whether_it_is_announced_or_not(serve):
    async with serve() as site:
        token = (await site.connect()).token
        assert (await site.request(token, "POST", "/upload", data=zeros(MOST_BYTES)))[0] == 204
        refusal = await site.request(token, "POST", "/upload", data=zeros(MOST_BYTES + 1))
        assert refusal == (413, b"That file is larger than 64 MB.")
        line = await site.dial(head("POST", "/upload", token, f"Content-Length: {MOST_BYTES + 1}"))
        assert b" 413 " in await line.read_to(b"64 MB.")
        assert site.host.uploads == [MOST_BYTES]


async def test_a_body_is_never_unpacked(serve):
    packed = gzip.compress(bytes(2**20))
    async with serve() as site:
        token = (await site.connect()).token
        await site.request(token, "POST", "/upload", {"Content-Encoding": "gzip"}, data=packed)
        assert site.host.uploads == [len(packed)]


async def test_uploads_at_once(serve):
    async with serve() as site:
        token = (await site.connect()).token
        begun = head("POST", "/upload", token, "Content-Length: 1")
        lines = [await site.dial(begun) for _ in range(LIMITS.uploads_per_person + 1)]
        assert b" 429 " in await lines.pop().read_to(b"Wait for them.")
        for line in lines:
            await line.send(b"x")
            assert b" 204 " in await line.read_to(b"\r\n\r\n")


async def test_a_download_that_nobody_reads_is_given_up_and_its_file_deleted(serve):
    async with serve(silence_seconds=0.05) as site:
        site.host.export_bytes = 2**30
        _, address = await site.request((await site.connect()).token, "POST", "/download")
        await site.dial(head("GET", address.decode(), ""))
        await until(lambda: not site.host.exported.exists())


async def test_pictures_that_one_person_waits_for(serve):
    async with serve() as site:
        token = (await site.connect()).token
        asked = [
            asyncio.create_task(site.request(token, "GET", "/media/stamp"))
            for _ in range(LIMITS.pictures_per_person + 1)
        ]
        await until(lambda: any(each.done() for each in asked))
        site.host.may_cut.set()
        statuses = sorted(status for status, _ in await asyncio.gather(*asked))
        assert statuses == [200] * LIMITS.pictures_per_person + [429]


@pytest.mark.parametrize(
    "headers", [["Long: " + "x" * 9000], [f"Many-{n}: x" for n in range(200)]], ids=["long", "many"]
)
async def test_a_request_with_too_much_of_a_head_is_refused_and_not_logged(serve, headers, caplog):
    async with serve() as site:
        line = await site.dial(head("GET", "/", "", *headers))
        assert b" 400 " in await line.read_to()
    assert caplog.records == []
