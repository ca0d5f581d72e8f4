from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from ecs import ui
from switchscreen.media.cutter import Recent
from switchscreen.media.cutting import cut, decode
from tests.host.albums import pixel, png

RED, CLEAR = (1, 0, 0, 1), (0, 0, 0, 0)


def under_zeros(mask, box, width, height):
    """The slow twin: every pixel that a 0 of the mask overlaps at all."""
    hidden = np.zeros((height, width), bool)
    across = np.linspace(box[0], box[2], mask.shape[1] + 1)
    down = np.linspace(box[1], box[3], mask.shape[0] + 1)
    xs, ys = np.arange(width), np.arange(height)
    for row, column in np.argwhere(~mask):
        columns = (xs + 1 > across[column] + 1e-9) & (xs < across[column + 1] - 1e-9)
        rows = (ys + 1 > down[row] + 1e-9) & (ys < down[row + 1] - 1e-9)
        hidden |= np.outer(rows, columns)
    return hidden


@pytest.mark.parametrize("channels", [3, 4])
@pytest.mark.parametrize("size", [(11, 7), (200, 150)])
@pytest.mark.parametrize("box", [(0, 0, 90, 60), (10.3, 5.5, 70.9, 41.2), (-20, -9, 130, 80)])
@pytest.mark.parametrize("shape", [(5, 9), (70, 101)])
def test_pictures_that_differ_only_under_the_mask_give_the_same_bytes(channels, size, box, shape):
    chance = np.random.default_rng(1)
    mask = chance.random(shape) > (0.4 if shape[0] < 10 else 0.05)
    cutout = ui.Cutout("a", "", size, box, np.packbits(mask, axis=1).tobytes(), shape[::-1])
    one, other = chance.integers(0, 256, (2, 60, 90, channels), np.uint8)
    hidden = under_zeros(mask, box, 90, 60)[..., None]

    def sent(pixels):
        return cut(Image.fromarray(pixels), cutout)

    assert sent(one) == sent(np.where(hidden, other, one))
    assert sent(one) != sent(np.where(hidden, one, other))


def test_nothing_beyond_the_box_shows():
    one, other = (Image.new("RGB", (40, 40), colour) for colour in ("white", "blue"))
    other.paste("white", (10, 10, 30, 30))
    cutout = ui.Cutout("a", "", (5, 5), (10, 10, 30, 30))
    assert cut(one, cutout) == cut(other, cutout)


def test_a_zero_is_clear_and_so_is_what_lies_outside_the_picture():
    picture = decode(png())
    masked = cut(picture, ui.Cutout("a", "", (32, 16), None, b"\x80", (2, 1)))
    assert (pixel(masked, 4), pixel(masked, 28)) == (RED, CLEAR)
    shifted = cut(picture, ui.Cutout("a", "", (32, 16), (-64, 0, 64, 32)))
    assert (pixel(shifted, 4), pixel(shifted, 28)) == (CLEAR, RED)
    assert pixel(cut(picture, ui.Cutout("a", "", (32, 16), (100, 0, 200, 32))), 4) == CLEAR


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x010E: "The traitor", 0x0112: 6})
    Image.new("RGB", (64, 32)).save(file := BytesIO(), "JPEG", exif=exif, comment="The traitor")
    picture = decode(file.getvalue())
    assert picture.size == (32, 64)
    assert b"traitor" not in cut(picture, ui.Cutout("a", "", (32, 64)))


def test_a_mask_of_the_wrong_length_shows_nothing():
    with pytest.raises(ValueError, match="no mask of 9 by 1"):
        cut(decode(png()), ui.Cutout("a", "", (32, 16), None, b"", (9, 1)))


def test_the_cache_drops_what_was_used_longest_ago():
    recent = Recent(4, len)
    recent.add("a", b"aa")
    recent.add("b", b"bb")
    recent.get("a")
    recent.add("c", b"cc")
    assert [recent.get(key) for key in "abc"] == [b"aa", None, b"cc"]
