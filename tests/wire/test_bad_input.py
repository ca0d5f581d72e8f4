"""Whatever arrives gets an answer, and the host neither logs a fault nor stops serving."""

import logging
import re
import socket
from contextlib import suppress
from random import Random

import pytest

import switchscreen as ss
from ecs import Refused
from ecs.match.screens.messages import Ping, Reply, encode, from_client, from_table, read
from tests.loopback import UPGRADE, frame
from tests.wire.evening import ROUNDS, UNHURRIED, evening
from tests.wire.fingers import any_tap
from tests.wire.positions import SEATS, position
from tests.wire.spoiling import MESSAGES, spoiled, with_wild_input

pytestmark = pytest.mark.parametrize("seed", range(ROUNDS))

_HEADERS = (
    b" HTTP/1.1\r\nHost: table\r\nOrigin: http://table\r\nAuthorization: Bearer organiser\r\n"
)
REQUESTS = [
    UPGRADE,
    b"GET /?code=A" + _HEADERS + b"Accept-Encoding: gzip\r\nIf-None-Match: a\r\n\r\n",
    b"GET /theme.json" + _HEADERS + b"\r\n",
    b"GET /tablet/main.js" + _HEADERS + b"Range: bytes=1-5\r\nIf-Range: a\r\n\r\n",
    b"HEAD /assets/art/logo.png" + _HEADERS
    + b"If-Modified-Since: Thu, 01 Jan 1970 00:00:00 GMT\r\n\r\n",
    b"GET /assets/fonts/none" + _HEADERS + b"\r\n",
    b"GET /media/stamp" + _HEADERS + b"\r\n",
    b"GET /download/ticket" + _HEADERS + b"\r\n",
    b"POST /download?layer=game&path=/a&tab=b" + _HEADERS + b"Content-Length: 0\r\n\r\n",
    b"POST /upload?layer=host&path=/a&tab=b&name=c.csv" + _HEADERS
    + b"Expect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
]  # fmt: skip


@pytest.fixture(autouse=True)
def no_fault_is_logged(caplog):
    yield
    faults = [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING]
    assert not faults, logging.Formatter().format(faults[0])


def quiet_evening(folder):
    return evening(folder, ss.new_match("insectoid", 2, 1), **UNHURRIED)


def test_a_message_is_read_whole_or_refused(seed, tally):
    dice, count = Random(seed), 0
    for _ in range(3000):
        data = spoiled(dice.choice(MESSAGES), dice)
        for decoder in (from_client, from_table):
            with suppress(Refused):
                message = read(decoder, data)
                assert read(decoder, encode(message)) == message
                count += 1
    assert count > 50
    tally.update(messages=3000)


async def test_a_socket_answers_each_spoiled_message_once(seed, tmp_path, tally):
    dice = Random(seed)
    async with quiet_evening(tmp_path) as night:
        tablet = await night.site.connect(token="seat 0")
        for _ in range(300):
            data = spoiled(dice.choice(MESSAGES), dice)
            await tablet.socket.send_str(data.decode(errors="replace"))
            assert isinstance(await tablet.receive(), Reply | Ping)
        await tablet.send(Ping())
        assert await tablet.receive() == Ping()
    tally.update(on_a_socket=300)


async def test_spoiled_frames_and_hellos_end_only_their_own_connection(seed, tmp_path, tally):
    dice = Random(seed)
    async with quiet_evening(tmp_path) as night:
        tablet = await night.site.connect(token="seat 0")
        for _ in range(60):
            hello = b'{"type":"Hello","tab":"a","token":"onlooker"}'
            frames = frame(hello) + frame(dice.choice(MESSAGES), dice.choice([0x81, 0x01, 0x88]))
            line = await night.site.dial(UPGRADE)
            await line.read_to(b"\r\n\r\n")
            await line.send(dice.choice([spoiled(frames, dice), frame(spoiled(hello, dice))]))
            with suppress(OSError):
                line.socket.shutdown(socket.SHUT_WR)
            await line.read_to()
        await tablet.settle()
    tally.update(frames=60)


async def test_no_request_gets_a_server_error(seed, tmp_path, tally):
    dice, statuses = Random(seed), set()
    async with quiet_evening(tmp_path) as night:
        for _ in range(250):
            request = spoiled(dice.choice(REQUESTS), dice)
            line = await night.site.dial(request + b"\r\n\r\nGET /")
            answer = await line.read_to(b"\r\n\r\n")
            [status] = re.findall(rb"^HTTP/\d\.\d (\d+)", answer) or [b"0"]
            assert int(status) < 500, request
            statuses.add(int(status))
            line.socket.close()
    assert statuses >= {200, 400, 403, 404}
    tally.update(requests=250)


async def test_the_tables_link_outlives_any_line(seed, tmp_path, tally):
    dice = Random(seed)
    lines = [spoiled(dice.choice(MESSAGES), dice) for _ in range(300)]
    lines += b"x" * 3 * 2**20, b'{"a":' + b"[" * 50_000, b'{"type":"Fetch","stamp":"\xff"}'
    async with quiet_evening(tmp_path) as night, night.table() as table:
        table.writer.write(b"\n".join(lines) + b"\n")
        table.taps = 12345
        tap = table.aim("Menu")
        await table.send(tap)
        while (await table.next(Reply)).tap != tap.id:
            pass
        assert "Pause" in table.text()
    tally.update(lines=len(lines))


@pytest.mark.parametrize("game", SEATS)
async def test_no_tap_makes_a_game_raise_whatever_it_brings(game, seed, tmp_path, tally):
    dice, taps = Random(seed), 20 if ROUNDS == 1 else 150
    async with (
        evening(tmp_path, position(game, seed), **UNHURRIED) as night,
        night.table() as table,
    ):
        seats = {0, 1, *night.match.waiting_on()[:1]}
        for screen in [table, *[await night.site.connect(token=f"seat {n}") for n in seats]]:
            for _ in range(taps):
                await screen.settle()
                tap = any_tap(screen, dice)
                if placed := screen.layers[tap.layer].nodes.get(tap.path):
                    tap = with_wild_input(tap, placed.node, dice)
                await screen.send(tap)
                assert "went wrong" not in (await screen.next(Reply)).refusal, tap
            tally.update(taps=taps)
