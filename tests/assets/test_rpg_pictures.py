"""The role-playing pictures are what the maps and the editors take them for."""

import re
import tomllib

import numpy as np
import pytest
from PIL import Image

from assets import ROOT

ART = ROOT / "art" / "rpg"
GROUND = tomllib.loads((ROOT / "rpg" / "ground.toml").read_text(encoding="utf-8"))
SURFACES = [surface["name"] for surface in GROUND["surfaces"] if surface["name"] != "bare"]


def pixels(file):
    with Image.open(file) as image:
        return np.asarray(image.convert("RGBA"), dtype=float)


@pytest.mark.parametrize("name", SURFACES)
def test_a_surface_tiles_without_a_seam(name):
    texture = pixels(ART / "surfaces" / f"{name}.png")
    assert texture.shape == (512, 512, 4)
    for axis in (0, 1):
        steps = np.abs(texture - np.roll(texture, 1, axis)).mean(axis=(1 - axis, 2))
        assert steps[0] <= steps[1:].max()


@pytest.mark.parametrize(
    ("folder", "least", "size"),
    [("portraits", 48, (192, 192)), ("things", 150, (128, 128)), ("places", 4, (1500, 1000))],
)
def test_a_folders_pictures_are_of_one_size_and_plainly_named(folder, least, size):
    files = list((ART / folder).iterdir())
    assert len(files) >= least
    for file in files:
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*\.png", file.name)
        with Image.open(file) as image:
            assert image.size == size, file.name


@pytest.mark.parametrize(
    "art",
    ["portraits/stranger", "things/sack", "things/scroll", "things/sparkles", "places/parchment"],
)
def test_a_new_records_picture_exists(art):
    assert (ART / f"{art}.png").is_file()


def test_a_thing_has_both_dark_ink_and_light_paint_so_that_it_shows_on_any_ground():
    for file in (ART / "things").iterdir():
        thing = pixels(file)
        brightness = thing[thing[..., 3] > 250][:, :3].max(axis=1)
        assert brightness.min() < 50, file.name
        assert brightness.max() > 140, file.name
