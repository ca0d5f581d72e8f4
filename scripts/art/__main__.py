"""Writes the groups of assets that the command line names, or all of them."""

import argparse

from PIL import Image

from assets import ROOT
from scripts.art.backdrop import draw_backdrop
from scripts.art.cover import draw_cover, draw_swarm_cover
from scripts.art.fonts import write_fonts
from scripts.art.ground import TEXTURES
from scripts.art.hive import draw_hive
from scripts.art.icons import draw_icons
from scripts.art.logo import draw_logo
from scripts.art.pieces import PIECES, draw_piece
from scripts.art.rpg import stage
from scripts.art.rpg.parchment import on_parchment
from scripts.art.rpg.portraits import PORTRAITS, draw_portrait
from scripts.art.rpg.surfaces import SURFACES
from scripts.art.rpg.things import THINGS, draw_thing
from scripts.art.rpg.valley import VALLEY
from scripts.art.rpg.views import VIEWS
from scripts.art.techne.gallery import draw_gallery
from scripts.art.techne.palette import with_palette
from scripts.art.techne.surreal import draw_cutouts


def make_fonts() -> None:
    (ROOT / "fonts").mkdir(exist_ok=True)
    write_fonts(ROOT / "fonts")


def make_icons() -> None:
    for name, icon in draw_icons():
        _save(icon, f"icons/{name}")


def make_pieces() -> None:
    for name in PIECES:
        art = draw_piece(name)
        _save(art.picture(), f"art/insectoid/{name}")
        if tint := art.tint():
            _save(tint, f"art/insectoid/{name}.tint")


def make_ground() -> None:
    for draw in TEXTURES:
        texture = draw().quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=2)
        _save(texture, f"art/insectoid/{draw.__name__.replace('_', '-')}")


def make_scenes() -> None:
    roof, tint = draw_hive()
    _save(roof, "art/insectoid/hive")
    _save(tint, "art/insectoid/hive.tint")
    _save(draw_logo(), "art/logo")
    _save(draw_backdrop(), "art/backdrop")
    _save(draw_cover(), "art/insectoid/cover")
    _save(with_palette(draw_swarm_cover()), "art/insectoid/swarm-cover")


def make_techne() -> None:
    for name, picture in draw_gallery():
        _save(picture, f"art/techne/{name}")


def make_surreal() -> None:
    for name, picture in draw_cutouts():
        _save(picture, f"art/techne/{name}")


def make_surfaces() -> None:
    for draw in SURFACES:
        texture = draw().quantize(24, Image.Quantize.MAXCOVERAGE, kmeans=3)
        _save(texture, f"art/rpg/surfaces/{draw.__name__}")


def make_portraits() -> None:
    for name in PORTRAITS:
        _save(with_palette(draw_portrait(name), 96), f"art/rpg/portraits/{name}")


def make_things() -> None:
    for name in THINGS:
        _save(with_palette(draw_thing(name), 48), f"art/rpg/things/{name}")


def make_places() -> None:
    for draw in (*VIEWS, *VALLEY):
        view = with_palette(on_parchment(draw()), 192)
        _save(view, f"art/rpg/places/{draw.__name__.replace('_', '-')}")
    _save(with_palette(stage.draw_stage(), 24), "art/rpg/stage")
    _save(with_palette(stage.draw_cover()), "art/rpg/cover")
    _save(with_palette(stage.draw_primo_cover()), "art/rpg/primo-cover")


def _save(image: Image.Image, name: str) -> None:
    file = ROOT / f"{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, optimize=True)


GROUPS = {
    "fonts": make_fonts,
    "icons": make_icons,
    "pieces": make_pieces,
    "ground": make_ground,
    "scenes": make_scenes,
    "techne": make_techne,
    "surreal": make_surreal,
    "surfaces": make_surfaces,
    "portraits": make_portraits,
    "things": make_things,
    "places": make_places,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/make-art", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    names = parser.parse_args().groups or list(GROUPS)
    if unknown := [name for name in names if name not in GROUPS]:
        parser.error(f"no group is called {unknown[0]!r}; choose from {', '.join(GROUPS)}")
    for name in names:
        print(f"Making {name}", flush=True)
        GROUPS[name]()


if __name__ == "__main__":
    main()
