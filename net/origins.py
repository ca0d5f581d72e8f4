"""Keeps pages from other sites out."""

from aiohttp import web


def require_own_origin(request: web.Request) -> None:
    # Browsers always name the page's origin. Other programs gain nothing by leaving it out.
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower() != f"http://{request.host}".lower():
        raise web.HTTPForbidden(text="Pages from another origin cannot connect.")
