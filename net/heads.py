"""Turns away requests whose address or headers no browser would send, before aiohttp trips."""

import logging
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

_UNREAD_HEADERS = b"cookie", b"referer", b"user-agent"


async def require_sound_head(
    handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], request: web.BaseRequest
) -> web.StreamResponse:
    """It goes round the whole application, since `Expect` is read before any middleware runs."""
    values = (value for name, value in request.raw_headers if name.lower() not in _UNREAD_HEADERS)
    if not (request.raw_path.isascii() and all(value.isascii() for value in values)):
        raise web.HTTPBadRequest(text="The address and the headers must be ASCII.")
    try:
        _ = request.if_modified_since, request.if_unmodified_since, request.if_range
    except OverflowError:
        raise web.HTTPBadRequest(text="A date in the headers is out of range.") from None
    return await handler(request)


def is_our_fault(record: logging.LogRecord) -> bool:
    """A flood of malformed requests must not push real faults off the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
