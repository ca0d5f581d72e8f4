"""A crowd: what it takes, and what real OpenGL draws of it."""

import numpy as np
import pytest

from ecs import PluginError, ui
from render.look import color_of
from render.paint.parts import Throng
from tests.render.rig import Rig

ARTS = "insectoid/worker", "insectoid/soldier"
SMALL = 640, 360


def field(cells, side=100, **fields):
    crowd = ui.Crowd.of(cells, ARTS, glide=1000, **{"seats": 1} | fields)
    return ui.Stage([ui.Board([crowd], side, side, roams=True, grow=True)])


def lit(rig):
    """The middle of all that is drawn, in cells, or None."""
    brightness = np.asarray(rig.picture()).sum(axis=2)
    if brightness.max() < 60:
        return None
    pixels = np.argwhere(brightness >= 60)
    y, x = (pixels.min(axis=0) + pixels.max(axis=0) + 1) / 2
    across, down = rig.scene.layers["game"].grid.frame.local((x, y))
    return pytest.approx((down / 40 - 0.5, across / 40 - 0.5), abs=0.4)


def test_a_piece_glides_to_its_new_cell():
    rig = Rig(field([(10, 20)]), SMALL)
    assert lit(rig) == (10, 20)
    rig.show(field([(10, 60)]))
    rig.wait(0.25)
    assert lit(rig) == (10, 30)
    rig.wait(2)
    assert lit(rig) == (10, 60)


def test_a_step_that_comes_early_makes_no_jump():
    rig = Rig(field([(10, 20)]), SMALL)
    rig.show(field([(10, 60)]))
    rig.wait(0.5)
    rig.show(field([(50, 60)]))
    assert lit(rig) == (10, 40)
    rig.wait(0.5)
    assert lit(rig) == (30, 60)


def test_an_absent_piece_fades_where_it_stood_and_comes_back_without_gliding():
    rig = Rig(field([(10, 20)]), SMALL)
    rig.show(field([(-1, -1)], present=False))
    rig.wait(0.3)
    assert lit(rig) == (10, 20)
    rig.wait(1)
    assert lit(rig) is None
    rig.show(field([(70, 70)]))
    rig.wait(0.6)
    assert lit(rig) == (70, 70)


def test_a_crowd_may_grow_and_shrink():
    rig = Rig(field([]), SMALL)
    assert lit(rig) is None
    for cells, middle in (([(10, 20), (30, 20)], (20, 20)), ([(10, 20)], (10, 20))):
        rig.show(field(cells))
        rig.wait(2)
        assert lit(rig) == middle


def test_from_afar_a_piece_has_its_seats_colour():
    rig = Rig(field([(10, 20), (40, 20)], side=60, seats=[0, 3]), SMALL)
    picture = rig.picture()
    for cell, seat in (((10, 20), 0), ((40, 20), 3)):
        wanted = [255 * part for part in color_of(seat)[:3]]
        assert picture.getpixel(rig.cell(cell)) == pytest.approx(wanted, abs=3)


def test_from_near_by_a_piece_faces_the_way_that_it_walked():
    def look_after(start):
        rig = Rig(field([start], side=3), SMALL)
        for _ in range(2):
            rig.show(field([(1, 1)], side=3, label=str(rig.now)))
            rig.wait(2)
        x, y = map(round, rig.cell((1, 1)))
        return np.asarray(rig.picture().crop((x - 25, y - 25, x + 25, y + 25)), dtype=int)

    north, east = look_after((2, 1)), look_after((1, 0))
    assert np.abs(np.rot90(north, -1) - east).mean() < 1 < np.abs(north - east).mean()


def test_the_largest_field_is_shown_whole_and_its_crowd_is_one_part():
    cells = np.random.default_rng(0).integers(0, 2048, (100_000, 2))
    rig = Rig(field(cells, side=2048))
    assert rig.cell((0, 0))[1] == pytest.approx(0, abs=40)
    assert rig.cell((2047, 2047))[1] == pytest.approx(1080, abs=40)
    [throng] = [part for part in rig.scene.parts if isinstance(part, Throng)]
    assert len(throng.march.after) == 100_000


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (([1, 2, 3], ARTS), r"shape \(n, 2\), not \(3,\)"),
        (([(1, -2)], ARTS), "cells run from 0 to 65535, not to -2"),
        (([(1.5, 2)], ARTS), "whole numbers"),
        (([(1, 2)], ()), "1 to 255 arts"),
        (([(1, 2)], ARTS, 2), "kinds run from 0 to 1, not to 2"),
        (([(1, 2)], ARTS, 0, [1, 2]), "needs 1 or 1 seats"),
    ],
)
def test_a_faulty_crowd_is_explained(arguments, words):
    with pytest.raises(PluginError, match=words):
        ui.Crowd.of(*arguments)
