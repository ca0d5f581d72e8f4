"""A real server in the test's own process, and devices that reach it on loopback."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from ecs.match.screens.messages import Hello, encode
from net.addresses import listen, origin_of
from net.limits import Limits
from net.server import serving
from tests.tablet_client import PATIENCE, Tablet

TEXT, PING, PONG = 0x81, 0x89, 0x8A
UPGRADE = (
    b"GET /socket HTTP/1.1\r\nHost: table\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


def frame(payload=b"", first_byte=TEXT):
    """A WebSocket frame of less than 64 KiB, whose mask changes nothing."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([first_byte]) + length + bytes(4) + payload


class Site:
    """Device number n has the address 127.0.0.n."""

    def __init__(self, host, code, listener, stack):
        self.host, self.code, self.origin = host, code, origin_of(listener)
        self.port = listener.getsockname()[1]
        self._stack = stack
        self._sessions = {}
        self._tablets = []

    @property
    def session(self):
        return self.device(1)

    def device(self, number):
        if number not in self._sessions:
            connector = aiohttp.TCPConnector(limit=0, local_addr=(f"127.0.0.{number}", 0))
            self._sessions[number] = aiohttp.ClientSession(connector=connector)
            self._stack.push_async_callback(self._sessions[number].close)
        return self._sessions[number]

    async def connect(self, code=None, device=1, **credentials):
        code = self.code if code is None else code
        tablet = await Tablet.connect(self.device(device), self.origin, code=code, **credentials)
        self._tablets.append(tablet)  # One that was collected would hang up.
        return tablet

    async def request(self, token, method, path, headers=(), **more):
        """The status and the body."""
        headers = {"Authorization": f"Bearer {token}", **dict(headers)}
        url = self.origin + path
        async with self.session.request(method, url, headers=headers, **more) as answer:
            return answer.status, await answer.read()

    async def dial(self, data=b"", device=1):
        """A bare connection that has sent `data`. It reads only when it is asked to."""
        line = Line(self._stack.enter_context(socket.socket()))
        line.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.socket.setblocking(False)
        line.socket.bind((f"127.0.0.{device}", 0))
        await asyncio.get_running_loop().sock_connect(line.socket, ("127.0.0.1", self.port))
        await line.send(data)
        return line

    async def dial_socket(self, token="", device=1):
        """A bare connection that is a WebSocket, and has been welcomed."""
        line = await self.dial(UPGRADE, device)
        await line.read_to(b"\r\n\r\n")
        await line.send(frame(encode(Hello(str(id(line.socket)), self.code, token))))
        await line.read_to(b"Welcome")
        return line


class Line:
    def __init__(self, connection):
        self.socket = connection
        self.received = b""

    async def send(self, data):
        await asyncio.get_running_loop().sock_sendall(self.socket, data)

    async def read_to(self, mark=None):
        """All that has come by the time that `mark` has, or else the end."""
        async with asyncio.timeout(PATIENCE):
            while mark is None or mark not in self.received:
                try:
                    more = await asyncio.get_running_loop().sock_recv(self.socket, 2**16)
                except ConnectionError:
                    break
                if not more:
                    break
                self.received += more
        return self.received

    @property
    def is_open(self):
        try:
            return bool(self.socket.recv(1, socket.MSG_PEEK))
        except BlockingIOError:
            return True
        except ConnectionError:
            return False


@asynccontextmanager
async def served(host, code, **limits):
    """The devices hang up first, so that the server has nobody to wait for."""
    with listen("127.0.0.1", 0) as listener:
        async with serving(host, listener, Limits(**limits)), AsyncExitStack() as stack:
            yield Site(host, code, listener, stack)
