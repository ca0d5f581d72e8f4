"""The web server that tablets connect to."""

import asyncio
import logging
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial

from aiohttp import WSCloseCode, web

from net import files
from net.conversation import Conversation
from net.door import Door
from net.downloads import Downloads
from net.heads import is_our_fault, require_sound_head
from net.host import Host
from net.limits import Limits
from net.media import Media
from net.origins import require_own_origin
from net.porter import Porter
from net.uploads import Uploads

_SHUTDOWN_SECONDS = 1

log = logging.getLogger(__name__)
log.addFilter(is_our_fault)


@asynccontextmanager
async def serving(
    host: Host, listener: socket.socket, limits: Limits | None = None
) -> AsyncIterator[None]:
    """Serve `host` on a listening socket, until the block ends."""
    limits = limits or Limits()
    porter = Porter(limits)
    runner = web.AppRunner(
        _application(host, porter, limits),
        logger=log,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=limits.idle_seconds,
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await runner.setup()
    try:
        assert runner.server
        runner.server.request_handler = partial(require_sound_head, runner.server.request_handler)
        loop = asyncio.get_running_loop()
        with closing(await loop.create_server(porter.guarding(runner.server), sock=listener)):
            yield
    finally:
        await runner.cleanup()


def _application(host: Host, porter: Porter, limits: Limits) -> web.Application:
    door = Door(host, limits)
    sockets, uploads = _Sockets(host, door, limits), Uploads(host, door, limits)
    downloads = Downloads(host, door, limits)
    application = web.Application(middlewares=[porter.attend])
    application.add_routes([*files.routes(), web.get("/socket", sockets.accept)])
    application.router.add_post("/upload", uploads.accept)
    application.router.add_get("/media/{stamp}", Media(host, limits).get)
    application.router.add_post("/download", downloads.prepare)
    application.router.add_get("/download/{ticket}", downloads.send, allow_head=False)
    application.on_cleanup.append(downloads.drop_all)
    application.on_response_prepare.append(_add_safety_headers)
    application.on_shutdown.append(sockets.close_all)
    return application


class _Sockets:
    def __init__(self, host: Host, door: Door, limits: Limits) -> None:
        self._host = host
        self._limits = limits
        self._door = door
        self._open: set[web.WebSocketResponse] = set()

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        require_own_origin(request)
        websocket = web.WebSocketResponse(
            heartbeat=self._limits.heartbeat_seconds,
            max_msg_size=self._limits.message_bytes + 1,  # The first size that is refused.
            autoping=False,  # Or pings would be answered outside every limit.
            compress=False,
        )
        await websocket.prepare(request)
        self._open.add(websocket)
        transport = request.transport
        try:
            conversation = Conversation(websocket, self._host, self._limits)
            await conversation.hold(self._door, request.remote or "")
        finally:
            self._open.discard(websocket)
            if transport and transport.get_write_buffer_size():
                transport.abort()  # A plain close would wait for ever for the client to read.
        return websocket

    async def close_all(self, _: web.Application) -> None:
        closings = [each.close(code=WSCloseCode.GOING_AWAY, drain=False) for each in self._open]
        if closings:
            await asyncio.wait(map(asyncio.create_task, closings), timeout=_SHUTDOWN_SECONDS)


async def _add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Safari 15 does not count a page's own WebSocket as 'self'.
    own_socket = f" ws://{request.host}" if re.fullmatch(r"[\w.-]+(:\d+)?", request.host) else ""
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' data: blob:; connect-src 'self'{own_socket}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-cache")
