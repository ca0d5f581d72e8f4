import aiohttp
import pytest

from ecs.match.screens.messages import Denied, Ping, Update, Welcome, encode, from_host
from tests.loopback import UPGRADE


async def test_the_code_gets_a_token_and_the_token_gets_back_in(serve):
    async with serve() as site:
        first = await site.connect()
        again = await site.connect(code="", token=first.token)
        assert first.greeting == again.greeting == Welcome("token-0", 0)
        same_tab = await site.connect(code="", token=first.token, tab=first.tab)
        assert same_tab.greeting == Welcome("token-0", 0, is_remembered=True)


async def test_a_page_from_another_host_gets_a_new_token_and_has_its_game_cleared(serve):
    async with serve() as site:
        tablet = await site.connect(token="from-elsewhere")
        assert tablet.token == "token-0"
        assert from_host.decode(tablet.raw[1]) == Update("game", 0, whole=True)


@pytest.mark.parametrize("credentials", [{"code": "WRONG"}, {"code": "", "token": "made-up"}])
async def test_without_either_a_tablet_is_told_to_scan_and_is_cut_off(serve, credentials):
    async with serve() as site:
        tablet = await site.connect(**credentials)
        assert "Scan the code" in tablet.greeting.reason
        assert not tablet.greeting.is_passing
        with pytest.raises(EOFError):
            await tablet.receive()
        assert site.host.screens == []


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
async def test_a_page_from_another_origin_cannot_connect(serve, origin):
    async with serve() as site:
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await site.session.ws_connect(f"{site.origin}/socket", origin=origin)
        assert refusal.value.status == 403
        token = (await site.connect()).token
        for method, path in (("POST", "/upload"), ("POST", "/download"), ("GET", "/media/a")):
            assert (await site.request(token, method, path, {"Origin": origin}))[0] == 403


@pytest.mark.parametrize(
    ("header", "status"),
    [
        (b"Sec-WebSocket-Protocol: \xc3", b" 400 "),
        (b"Expect: \xe9", b" 400 "),
        (b"If-Modified-Since: Thu, 01 Jan 99999999999999999999 00:00:00 GMT", b" 400 "),
        (b"Cookie: caf\xe9", b" 101 "),
    ],
    ids=range(4),
)
async def test_only_a_header_that_nobody_reads_may_be_unsound(serve, header, status):
    async with serve() as site:
        line = await site.dial(UPGRADE.replace(b"Host:", header + b"\r\nHost:"))
        assert status in await line.read_to(b"\r\n\r\n")


@pytest.mark.parametrize("first", [encode(Ping()).decode(), "{", None])
async def test_a_connection_that_does_not_begin_with_hello_is_denied(serve, first):
    async with serve(hello_seconds=0.1) as site:
        socket = await site.session.ws_connect(f"{site.origin}/socket")
        if first:
            await socket.send_str(first)
        assert isinstance(from_host.decode(await socket.receive_str()), Denied)
