"""Keeps count of plain connections, which cost a descriptor before they have said a word."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from net.limits import Limits

_SIP_BYTES = 32 * 1024
"""The most that is read from one connection before every other has had its turn."""
_DESCRIPTORS_EACH = 4
"""A connection's socket, the file that it is being sent, and room for the saves and workers."""


class Porter:
    """At a limit, the connection that has been idle longest makes room. With none, nobody does."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._addresses: dict[asyncio.BaseTransport, str] = {}
        """In the order in which they were last answered."""
        self._busy: set[asyncio.BaseTransport | None] = set()
        _allow_descriptors(limits.http_connections * _DESCRIPTORS_EACH)

    def guarding(self, server: Callable[[], asyncio.Protocol]) -> Callable[[], "_Line"]:
        return lambda: _Line(self, server())

    @web.middleware
    async def attend(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        transport = request.transport
        self._busy.add(transport)
        try:
            return await handler(request)
        finally:
            self._busy.discard(transport)
            if transport and transport in self._addresses:
                self._addresses[transport] = self._addresses.pop(transport)

    def arrive(self, transport: asyncio.BaseTransport) -> None:
        address, *_ = transport.get_extra_info("peername") or [""]
        self._addresses[transport] = address
        own = [each for each, other in self._addresses.items() if other == address]
        if len(own) > self._limits.http_connections_per_address:
            self._dismiss_one(own)
        elif len(self._addresses) > self._limits.http_connections:
            self._dismiss_one(list(self._addresses))

    def depart(self, transport: asyncio.BaseTransport) -> None:
        self._addresses.pop(transport, None)

    def _dismiss_one(self, transports: list[asyncio.BaseTransport]) -> None:
        """The newcomer is last among them, and idle."""
        idle = next(each for each in transports if each not in self._busy)
        self.depart(idle)
        # To close it would take the descriptor from under a file that is being sent.
        with suppress(OSError):
            idle.get_extra_info("socket").shutdown(socket.SHUT_RDWR)


class _Line(asyncio.BufferedProtocol):
    """Passes one connection on to aiohttp, a little at a time."""

    _transport: asyncio.BaseTransport

    def __init__(self, porter: Porter, handler: asyncio.Protocol) -> None:
        self._porter = porter
        self._handler = handler
        self._buffer = memoryview(bytearray(_SIP_BYTES))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        self._handler.connection_made(transport)
        self._porter.arrive(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._porter.depart(self._transport)
        self._handler.connection_lost(error)

    def get_buffer(self, _wanted: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, count: int) -> None:
        self._handler.data_received(bytes(self._buffer[:count]))

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()


def _allow_descriptors(count: int) -> None:
    """A program starts with leave to open 256 files on macOS, and may raise that itself."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
