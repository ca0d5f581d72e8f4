"""The routes that need no code to join: the page, its modules, art, fonts and the theme."""

import mimetypes
from functools import lru_cache, partial
from pathlib import Path

import msgspec
from aiohttp import web

import assets
from assets import pictures
from assets.theme import THEME

TABLET = Path(__file__).parent / "tablet"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
"""Stated here, since Windows takes them from its registry, where they are often wrong."""


def routes() -> list[web.RouteDef]:
    return [
        web.get("/", _index),
        web.get("/theme.json", _theme),
        web.get("/tablet/{name:.+}", partial(_in_folder, TABLET)),
        web.get("/assets/fonts/{name:.+}", partial(_in_folder, assets.ROOT / "fonts")),
        web.get(r"/assets/{path:(art|icons)/.+\.png}", _picture),
    ]


async def _in_folder(folder: Path, request: web.Request) -> web.FileResponse:
    return _file(folder, request.match_info["name"])


async def _picture(request: web.Request) -> web.FileResponse:
    return _file(*pictures.place_of(request.match_info["path"]))


def _file(folder: Path, name: str) -> web.FileResponse:
    try:
        file = (folder / name).resolve()
        is_served = file.is_relative_to(folder.resolve()) and file.is_file()
    except (OSError, ValueError):
        is_served = False
    if not is_served:
        raise web.HTTPNotFound
    kind = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
    return web.FileResponse(file, headers={"Content-Type": kind})


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(TABLET / "index.html")


async def _theme(_: web.Request) -> web.Response:
    body = _theme_file(*pictures.mounted().items())
    return web.Response(body=body, content_type="application/json")


@lru_cache(1)
def _theme_file(*_folders: tuple[str, Path]) -> bytes:
    """Anyone may ask for it, so the folders are searched only when they are others."""
    return msgspec.json.encode({**msgspec.to_builtins(THEME), "tinted": sorted(pictures.tinted())})
