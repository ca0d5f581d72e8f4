"""The route by which a tablet sends a file to an `Upload` node on its screen."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ecs.errors import Refused
from ecs.match.screens.uploads import Uploaded
from net.bearers import require_turn, site_of
from net.door import Door
from net.host import Host, Slot
from net.limits import Limits

_CHUNK_BYTES = 256 * 1024
_LONGEST_NAME = 255


class Uploads:
    """Checks the sender before it reads the body, and streams that to a temporary file.

    The answer comes once the file has been taken. Its body is the warnings, or the refusal.
    """

    def __init__(self, host: Host, door: Door, limits: Limits) -> None:
        self._host = host
        self._door = door
        self._limits = limits
        self._running: Counter[str] = Counter()

    async def accept(self, request: web.Request) -> web.Response:
        token = require_turn(request, self._host, self._door)
        limit = min(self._slot(request, token).limit, self._limits.upload_bytes)
        if (request.content_length or 0) > limit:
            raise _too_large(limit)
        if self._running[token] >= self._limits.uploads_per_person:
            raise web.HTTPTooManyRequests(text="Other files are still on their way. Wait for them.")
        self._running[token] += 1
        try:
            warnings = await self._receive(request, token, limit)
        except Refused as refused:
            raise web.HTTPConflict(text=refused.reason) from None
        except TimeoutError:
            raise web.HTTPRequestTimeout(text="The file stopped arriving. Try again.") from None
        except (ConnectionError, HttpProcessingError, web.RequestPayloadError):
            raise web.HTTPBadRequest(text="The file did not arrive whole. Try again.") from None
        except OSError as error:
            raise web.HTTPInsufficientStorage(
                text=f"The table could not keep the file: {error.strerror}."
            ) from None
        finally:
            self._running -= Counter([token])
        return web.Response(text="\n".join(warnings)) if warnings else web.Response(status=204)

    def _slot(self, request: web.Request, token: str) -> Slot:
        try:
            return self._host.slot(token, site_of(request))
        except Refused as refused:
            raise web.HTTPForbidden(text=refused.reason) from None

    async def _receive(self, request: web.Request, token: str, limit: int) -> Sequence[str]:
        file = NamedTemporaryFile(prefix="switchscreen-upload-", delete=False)  # noqa: SIM115
        uploaded = Uploaded(request.query.get("name", "")[-_LONGEST_NAME:], Path(file.name))
        try:
            with file:
                await self._copy(request, file, limit)
            return await self._slot(request, token).take(uploaded)  # The right may have lapsed.
        except BaseException:
            uploaded.path.unlink(missing_ok=True)
            raise

    async def _copy(self, request: web.Request, file: IO[bytes], limit: int) -> None:
        size = 0
        while True:
            async with asyncio.timeout(self._limits.silence_seconds):
                chunk = await request.content.read(_CHUNK_BYTES)
            if not chunk:
                return
            size += len(chunk)
            if size > limit:
                raise _too_large(limit)
            await asyncio.to_thread(file.write, chunk)


def _too_large(limit: int) -> web.HTTPException:
    text = f"That file is larger than {limit / 2**20:.3g} MB."
    return web.HTTPRequestEntityTooLarge(limit, limit + 1, text=text)
