"""Who sent a request, and from which node."""

from aiohttp import web

from net.door import TOO_FAST, Door
from net.host import Host, Site
from net.origins import require_own_origin


def require_token(request: web.Request, host: Host) -> str:
    """The known token that a request from the host's own page bears."""
    require_own_origin(request)
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not host.knows(token):
        raise web.HTTPUnauthorized(text="Scan the code on the table to join.")
    return token


def require_turn(request: web.Request, host: Host, door: Door) -> str:
    """As `require_token`, for a request that costs the host as much as a tap, and counts as one."""
    token = require_token(request, host)
    if not door.messages_of(token).take():
        raise web.HTTPTooManyRequests(text=TOO_FAST)
    return token


def site_of(request: web.Request) -> Site:
    query = request.query
    return Site(query.get("layer", ""), query.get("path", ""), query.get("tab", ""))
