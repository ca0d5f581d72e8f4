"""The route by which a tablet fetches the picture of a cutout on its screen."""

import asyncio
from collections import Counter, defaultdict

from aiohttp import web

from net.bearers import require_token
from net.host import Host
from net.limits import Limits


class Media:
    """Each person's requests take turns, so that one who asks for many delays no other."""

    def __init__(self, host: Host, limits: Limits) -> None:
        self._host = host
        self._limits = limits
        self._waiting: Counter[str] = Counter()
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def get(self, request: web.Request) -> web.Response:
        token = require_token(request, self._host)
        if self._waiting[token] >= self._limits.pictures_per_person:
            raise web.HTTPTooManyRequests(text="Other pictures are still on their way.")
        self._waiting[token] += 1
        try:
            async with self._turns[token]:
                picture = await self._host.picture(token, request.match_info["stamp"])
        finally:
            self._waiting -= Counter([token])
            if token not in self._waiting:
                del self._turns[token]
        if not picture:
            raise web.HTTPNotFound(text="Your screen shows no such picture.")
        kind = "image/webp" if picture.startswith(b"RIFF") else "image/jpeg"
        return web.Response(body=picture, content_type=kind, headers={"Cache-Control": "no-store"})
