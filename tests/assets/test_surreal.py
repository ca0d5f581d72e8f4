"""Surreal's pictures are complete, and every oddity in them can be seen and tapped."""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest
from PIL import Image

from assets import ROOT
from systems.techne.library import read_pictures

ART = ROOT / "art" / "techne"
PICTURES = read_pictures()
each_picture = pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.title)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@cache
def pixel_size(art):
    with Image.open(ART / "parts" / f"{art}.png") as image:
        return image.size


def box(part):
    sides = pixel_size(part.art)
    width, height = (side * part.size / max(sides) / 2 for side in sides)
    cos, sin = abs(math.cos(math.radians(part.turn))), abs(math.sin(math.radians(part.turn)))
    across, down = width * cos + height * sin, width * sin + height * cos
    x, y = part.at
    return Box(x - across, y - down, x + across, y + down)


def every_part(picture, without=None):
    varying = (each.usual + each.odd for each in picture.oddities if each is not without)
    return sum(varying, picture.parts)


def test_there_are_thirty_two_pictures_or_more_and_six_for_each_level():
    levels = Counter(picture.level for picture in PICTURES)
    assert len({picture.title for picture in PICTURES}) == len(PICTURES) >= 32
    assert sorted(levels) == [1, 2, 3, 4, 5]
    assert min(levels.values()) >= 6


def test_the_shipped_parts_are_those_that_the_pictures_use():
    used = {part.art for picture in PICTURES for part in every_part(picture)}
    assert {file.stem for file in (ART / "parts").iterdir()} == used


def test_the_shipped_backdrops_are_those_that_the_pictures_use():
    used = {picture.backdrop for picture in PICTURES}
    assert {file.stem for file in (ART / "backdrops").iterdir()} == used


@each_picture
def test_a_picture_has_twelve_to_twenty_five_ordinary_parts(picture):
    assert 12 <= len(picture.parts) + sum(len(each.usual) for each in picture.oddities) <= 25


@each_picture
def test_a_picture_has_eight_oddities_or_more_each_with_a_short_reason_of_its_own(picture):
    assert len({oddity.why for oddity in picture.oddities}) == len(picture.oddities) >= 8
    for oddity in picture.oddities:
        assert set(oddity.odd) - set(oddity.usual), oddity.why
        assert 0 < len(oddity.why) <= 50, oddity.why


@each_picture
def test_every_part_lies_inside_the_picture_and_is_large_enough_to_tap(picture):
    for part in every_part(picture):
        left, top, right, bottom = map(round, box(part))
        assert left >= 0 and top >= 0 and right <= 1200 and bottom <= 800, part
        assert part.size >= 55, part


@each_picture
def test_nothing_covers_an_odd_part_whichever_oddities_show(picture):
    covered = [
        (part.art, other.art)
        for oddity in picture.oddities
        for part in oddity.odd
        for other in every_part(picture, without=oddity)
        if other.layer >= part.layer and box(part).meets(box(other))
    ]
    assert covered == []
