"""A plain picture becomes a plan with a guessed grid."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from systems.rpg.importers.pictures import MOST_PIXELS_KEPT, VOID, flattened, largest_cell
from tests.rpg.importers.bringing import (
    BLUE,
    RED,
    backdrop,
    encoded,
    imported,
    plan,
    png,
    png_claiming,
    refusal,
)


def terrain(width=900, height=620):
    noise = np.random.default_rng(1).integers(90, 200, (height // 7, width // 7, 3), np.uint8)
    return Image.fromarray(noise).resize((width, height), Image.Resampling.BICUBIC)


def ruled(cell, left, top):
    image = terrain()
    draw = ImageDraw.Draw(image, "RGBA")
    for step in np.arange(0, image.width, cell):
        draw.line([left + step, 0, left + step, image.height], (0, 0, 0, 70))
        draw.line([0, top + step, image.width, top + step], (0, 0, 0, 70))
    return image


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Crypt [30x20].png", 20),
        ("crypt_20×30.png", 20),
        ("crypt 40px.png", 40),
        ("crypt-600x400-15x10.png", 40),
        ("crypt 7x7.png", 100),
        ("crypt 600x400px.png", 100),
    ],
)
def test_a_name_that_suits_the_picture_gives_the_grid(name, cell):
    made = plan(png(600, 400), name)
    assert (made.backdrop.cell, made.columns, made.rows) == (cell, 600 / cell, 400 / cell)
    assert not (made.borders or made.lamps or made.is_dark)


@pytest.mark.parametrize(("cell", "left", "top"), [(64, 0, 0), (37.5, 12, 20), (113, 60, 9)])
@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_else_its_lines_do(cell, left, top, form):
    found = plan(encoded(ruled(cell, left, top), form)).backdrop
    assert found.cell == pytest.approx(cell, abs=0.1)
    assert (found.left, found.top) == pytest.approx((left, top), abs=1.5)


def test_the_blocks_of_a_jpeg_are_no_grid():
    result = imported(encoded(terrain(), "JPEG", quality=20))
    assert "is a guess" in result.preview[-1]
    assert result.content.plans[0].backdrop.cell == 50


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    image, exif = Image.new("RGB", (200, 100), RED), Image.Exif()
    image.paste(BLUE, (0, 0, 100, 100))
    exif[0x0112], exif[0x013B] = 6, "Private"
    result = imported(encoded(image, "JPEG", exif=exif, comment="Private"))
    assert backdrop(result).size == (100, 200)
    assert backdrop(result).getpixel((50, 20)) == pytest.approx(BLUE, abs=4)
    assert b"Private" not in b"".join(result.attachments.values())


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK"])
def test_any_colour_mode_is_read(mode):
    image = Image.new("RGB", (50, 50), "white").convert(mode)
    data = encoded(image, "JPEG" if mode == "CMYK" else "PNG")
    assert backdrop(imported(data)).getpixel((9, 9)) == (255, 255, 255)


def test_sixteen_bit_greys_keep_their_shade():
    image = Image.fromarray(np.full((50, 50), 0x8000, np.uint16))
    assert backdrop(imported(encoded(image))).getpixel((9, 9)) == (128, 128, 128)


@pytest.mark.parametrize(("colour", "ground"), [("black", (240, 232, 214)), ("yellow", VOID)])
def test_what_is_drawn_on_a_clear_ground_stays_visible(colour, ground):
    image = Image.new("RGBA", (50, 50))
    image.paste(colour, (20, 20, 30, 30))
    assert backdrop(imported(encoded(image))).getpixel((0, 0)) == ground


def test_shrinking_by_strips_leaves_no_seams():
    image = terrain(2100, 2000)
    whole = np.asarray(image.resize((777, 740), Image.Resampling.HAMMING), int)
    assert np.abs(np.asarray(flattened(image, (777, 740))) - whole).max() <= 1


@pytest.mark.parametrize("size", [(1, 1), (43, 43), (256, 256), (256, 9)])
def test_no_backdrop_has_over_36_megapixels(size):
    assert 0 < largest_cell(*size) ** 2 * size[0] * size[1] <= MOST_PIXELS_KEPT


def test_a_refusal_names_its_cause():
    assert "175 megapixels" in refusal(png_claiming(13_300, 13_300))
    assert "cut short" in refusal(encoded(terrain(70, 70))[:-900])
    assert "at most 256" in refusal(png(3000, 20), "road 10px.png")
