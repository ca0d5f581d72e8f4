"""The shipped pictures are what the table and the tablets take them for."""

import numpy as np
import pytest
from PIL import Image

from assets import ROOT
from assets.theme import THEME

INSECTOID = ROOT / "art" / "insectoid"
UNITS = ["worker", "scout", "borer", "soldier", "spitter", "titan"]
BUILDINGS = ["castle", "hatchery", "forge", "depot", "reactor", "spire", "wall", "site"]
TEXTURES = [
    "ground-standard",
    "ground-rocky",
    "ground-obstacle",
    "ground-dug",
    "ground-home",
    "fog",
]


def pixels(file):
    with Image.open(file) as image:
        return np.asarray(image.convert("RGBA"), dtype=float)


@pytest.mark.parametrize("name", [*UNITS, *BUILDINGS, "hive", "../techne/pawn"])
def test_a_tint_is_grey_and_lies_within_its_picture(name):
    picture, tint = pixels(INSECTOID / f"{name}.png"), pixels(INSECTOID / f"{name}.tint.png")
    assert tint.shape == picture.shape
    assert not np.ptp(tint[..., :3], axis=-1).any()
    assert (tint[..., 3] <= picture[..., 3]).all()


@pytest.mark.parametrize("name", UNITS + BUILDINGS)
def test_the_seats_colour_covers_a_fifth_of_a_piece_or_more(name):
    picture, tint = pixels(INSECTOID / f"{name}.png"), pixels(INSECTOID / f"{name}.tint.png")
    assert (tint[..., 3] > 127).sum() >= (picture[..., 3] > 127).sum() / 5


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("name", TEXTURES)
def test_a_texture_tiles_without_a_seam(name, axis):
    texture = pixels(INSECTOID / f"{name}.png")
    assert texture.shape == (512, 512, 4)
    steps = np.abs(texture - np.roll(texture, 1, axis)).mean(axis=(1 - axis, 2))
    assert steps[0] <= steps[1:].max()


@pytest.mark.parametrize("name", ["hive", "hive.tint"])
def test_the_hive_looks_the_same_from_both_sides_of_the_table(name):
    hive = pixels(INSECTOID / f"{name}.png")
    assert np.array_equal(hive, hive[::-1, ::-1])


def test_icons_are_white_so_that_they_take_any_tone():
    files = sorted((ROOT / "icons").glob("*.png"))
    assert files
    for file in files:
        icon = pixels(file)
        assert icon.shape == (96, 96, 4), file.name
        assert (icon[..., :3] == 255).all(), file.name
        assert 0.05 < icon[..., 3].mean() / 255 < 0.8, file.name


def test_all_seats_differ_in_emblem_and_in_colour():
    emblems = [pixels(ROOT / "icons" / f"{seat.emblem}.png").tobytes() for seat in THEME.seats]
    assert len(set(emblems)) == 18
    assert len({seat.color for seat in THEME.seats}) == len(THEME.seats)
