import pytest
from yarl import URL

import assets
from assets.theme import THEME


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/?code=ANY", "text/html"),
        ("/tablet/main.js", "text/javascript"),
        ("/assets/art/logo.png", "image/png"),
        ("/assets/icons/menu.png", "image/png"),
        ("/assets/fonts/Inter-Bold.woff2", "font/woff2"),
    ],
)
async def test_the_page_and_its_files_are_served_under_a_strict_policy(serve, path, kind):
    async with serve() as site, site.session.get(site.origin + path) as response:
        assert (response.status, response.content_type) == (200, kind)
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


@pytest.mark.parametrize(
    "path",
    [
        "/assets/theme.toml",
        "/assets/art/../theme.toml",
        "/assets/art/%2e%2e/theme.toml",
        "/assets/art/..%2ftheme.toml",
        f"/assets/art/{assets.ROOT}/theme.toml",
        "/assets/art/%00",
        "/assets/art/" + "x" * 500,
        "/assets/art/insectoid",
        "/tablet/../server.py",
    ],
    ids=range(9),
)
async def test_nothing_else_is_served(serve, path):
    async with serve() as site, site.session.get(URL(site.origin + path, encoded=True)) as response:
        assert response.status == 404


async def test_the_theme_names_the_art_that_can_be_tinted(serve):
    async with serve() as site, site.session.get(f"{site.origin}/theme.json") as response:
        theme = await response.json()
    assert theme["colors"] == THEME.colors
    assert theme["tinted"]
    assert "logo" not in theme["tinted"]
    assert all((assets.ROOT / "art" / f"{name}.tint.png").is_file() for name in theme["tinted"])
