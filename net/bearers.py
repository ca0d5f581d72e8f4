"""Who sent a request."""

from aiohttp import web

from net.host import Host
from net.origins import require_own_origin


def require_token(request: web.Request, host: Host) -> str:
    """The known token that a request from the host's own page bears."""
    require_own_origin(request)
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not (token.isascii() and host.knows(token)):
        raise web.HTTPUnauthorized(text="Scan the code on the table to join.")
    return token
