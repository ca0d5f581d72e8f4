"""The routes by which a tablet gets the file of a `Download` node on its screen."""

import asyncio
import secrets
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from ecs.errors import Refused
from net.bearers import require_turn, site_of
from net.door import Door
from net.host import Host
from net.limits import Limits

_CHUNK_BYTES = 256 * 1024
_FILE = "file"


@dataclass(frozen=True, slots=True)
class _Ready:
    token: str
    name: str
    folder: TemporaryDirectory[str]
    expiry: asyncio.TimerHandle


class Downloads:
    """A browser's download bears no token, so the token buys an address that works once."""

    def __init__(self, host: Host, door: Door, limits: Limits) -> None:
        self._host = host
        self._door = door
        self._limits = limits
        self._packing: set[str] = set()
        self._ready: dict[str, _Ready] = {}

    async def prepare(self, request: web.Request) -> web.Response:
        """The answer's body is the address, which replaces the person's last one."""
        token = require_turn(request, self._host, self._door)
        if token in self._packing:
            raise web.HTTPTooManyRequests(text="The file is being packed already. Wait for it.")
        folder = TemporaryDirectory(prefix="switchscreen-download-", ignore_cleanup_errors=True)
        self._packing.add(token)
        try:
            name = await self._host.export(token, site_of(request), Path(folder.name, _FILE))
        except BaseException as error:
            folder.cleanup()
            if isinstance(error, Refused):
                raise web.HTTPForbidden(text=error.reason) from None
            raise
        finally:
            self._packing.discard(token)
        for earlier in [ticket for ticket, each in self._ready.items() if each.token == token]:
            self._drop(earlier)
        ticket, loop = secrets.token_urlsafe(24), asyncio.get_running_loop()
        expiry = loop.call_later(self._limits.download_seconds, self._drop, ticket)
        self._ready[ticket] = _Ready(token, name, folder, expiry)
        return web.Response(text=f"/download/{ticket}")

    async def send(self, request: web.Request) -> web.StreamResponse:
        ready = self._ready.pop(request.match_info["ticket"], None)
        if ready is None:
            raise web.HTTPNotFound(text="That address has been used, or is too old. Tap again.")
        ready.expiry.cancel()
        headers = {
            "Content-Type": "application/octet-stream",
            "Content-Disposition": f'attachment; filename="{ready.name}"',
            "Cache-Control": "no-store",
        }
        response, path = web.StreamResponse(headers=headers), Path(ready.folder.name, _FILE)
        with ready.folder, path.open("rb") as file:
            response.content_length = path.stat().st_size
            try:
                await response.prepare(request)
                while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
                    async with asyncio.timeout(self._limits.silence_seconds):
                        await response.write(chunk)
            except (ConnectionError, TimeoutError):
                if request.transport:
                    request.transport.abort()
        return response

    async def drop_all(self, _: web.Application) -> None:
        for ticket in list(self._ready):
            self._drop(ticket)

    def _drop(self, ticket: str) -> None:
        ready = self._ready.pop(ticket)
        ready.expiry.cancel()
        ready.folder.cleanup()
