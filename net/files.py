"""The routes that need no code to join: the page, its modules, art, fonts and the theme."""

import mimetypes
from pathlib import Path

import msgspec
from aiohttp import web

import assets
from assets.theme import THEME

TABLET = Path(__file__).parent / "tablet"
_TINT = ".tint.png"
_FOLDERS = {
    "/tablet": TABLET,
    "/assets/art": assets.ROOT / "art",
    "/assets/icons": assets.ROOT / "icons",
    "/assets/fonts": assets.ROOT / "fonts",
}
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
"""Stated here, since Windows takes them from its registry, where they are often wrong."""


def routes() -> list[web.RouteDef]:
    return [
        web.get("/", _index),
        web.get("/theme.json", _theme),
        *(web.get(f"{prefix}/{{name:.+}}", _Folder(path).get) for prefix, path in _FOLDERS.items()),
    ]


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()

    async def get(self, request: web.Request) -> web.FileResponse:
        try:
            file = (self._path / request.match_info["name"]).resolve()
            is_served = file.is_relative_to(self._path) and file.is_file()
        except (OSError, ValueError):
            is_served = False
        if not is_served:
            raise web.HTTPNotFound
        kind = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
        return web.FileResponse(file, headers={"Content-Type": kind})


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(TABLET / "index.html")


async def _theme(_: web.Request) -> web.Response:
    art = _FOLDERS["/assets/art"]
    masks = (mask.relative_to(art).as_posix() for mask in art.rglob(f"*{_TINT}"))
    tinted = sorted(mask.removesuffix(_TINT) for mask in masks)
    return web.json_response({**msgspec.to_builtins(THEME), "tinted": tinted})
