"""Sprites, discs and art in a scene, and the column that turns them to a place."""

import logging

import numpy as np
import pytest
from PIL import Image

from ecs import ui
from render.paint import pictures
from tests.render.rig import Rig
from tests.render.showcase import ACTION, challenge, party_screens

SIZE = 960, 540
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def art(tmp_path, monkeypatch):
    """Saves a picture that is red on the left and blue on the right, and gives its name."""
    (tmp_path / "parts").mkdir()
    monkeypatch.setattr("assets.pictures._mounted", {"test": tmp_path})

    def save(name, width, height):
        image = Image.new("RGB", (width, height), RED)
        image.paste(BLUE, (width // 2, 0, width, height))
        image.save(tmp_path / f"parts/{name}.png")
        return f"test/parts/{name}"

    return save


def scene(*props, place="south", **fields):
    whole = ui.Scene(
        props, 1200, 800, paper="#ffffff", action=ACTION, grow=True, key="it", **fields
    )
    return ui.Stage([ui.Facing([whole], place)])


def colors(rig, *points):
    picture = rig.picture()
    return [picture.getpixel(rig.point("it", point)) for point in points]


def pawn(at, *route):
    return ui.Sprite(at, 120, icon="seat-circle", color="#ff0000", route=route, key="pawn")


@pytest.mark.parametrize("place", ["south", "east"])
def test_a_tap_goes_to_the_top_sprite_by_its_turned_box_and_else_to_the_scene(art, place):
    bar = art("bar", 100, 20)
    under = ui.Sprite((600, 400), 500, bar, action=ACTION, key="under")
    over = ui.Sprite((600, 400), 500, bar, turn=45, action=ACTION, key="over")
    rig = Rig(scene(under, over, ui.Sprite((600, 400), 700, bar), place=place))
    for point in ((600, 400), (750, 550), (800, 400), (750, 250)):
        rig.tap(rig.point("it", point))
    assert rig.tapped == ["over", "over", "under", "it"]
    assert rig.taps[-1].cells[0] == pytest.approx((750, 250), abs=1)


def test_a_sprite_that_can_be_tapped_looks_like_one_that_cannot_even_under_a_finger(art):
    bar = art("bar", 100, 20)
    rigs = [Rig(scene(ui.Sprite((600, 400), 500, bar, action=it)), SIZE) for it in (ACTION, None)]
    rigs[0].press(rigs[0].point("it", (600, 400)))
    assert rigs[0].picture().tobytes() == rigs[1].picture().tobytes()


def test_a_sprite_is_mirrored_and_then_turned_clockwise(art):
    bar = art("bar", 100, 20)
    plain, turned = ui.Sprite((300, 400), 400, bar), ui.Sprite((900, 400), 400, bar, turn=90)
    both = ui.Sprite((600, 400), 400, bar, turn=90, mirrored=True)
    rig = Rig(scene(plain, turned, both), SIZE)
    assert colors(rig, (200, 400), (900, 300), (600, 300)) == [RED, RED, BLUE]


def test_a_disc_takes_taps_inside_its_circle_only():
    rig = Rig(scene(ui.Disc((600, 400), 100, glow=True, action=ACTION, key="disc")))
    for point in ((690, 400), (690, 490)):
        rig.tap(rig.point("it", point))
    assert rig.tapped == ["disc", "it"]


def test_a_pawn_hops_by_way_of_its_route():
    rig = Rig(scene(pawn((200, 200))), SIZE)
    stops = (200, 200), (600, 600), (1000, 200)
    rig.show(scene(pawn(stops[2], stops[1])))
    assert colors(rig, *stops) == [RED, WHITE, WHITE]
    rig.wait(0.24)
    assert colors(rig, *stops) == [WHITE, RED, WHITE]
    rig.wait(1)
    assert colors(rig, *stops) == [WHITE, WHITE, RED]


def test_with_reduced_motion_a_pawn_is_at_once_where_it_went():
    rig = Rig(scene(pawn((200, 200))), SIZE)
    rig.scene.clock.is_calm = True
    rig.show(scene(pawn((1000, 200), (600, 600))))
    assert colors(rig, (200, 200), (1000, 200)) == [WHITE, RED]


def test_the_art_of_a_scene_and_of_a_stage_is_drawn_without_the_atlas(art):
    large = art("large", 1200, 800)
    rig = Rig(scene(art=large, place="north"), SIZE)
    assert rig.scene.atlas.unsent == []
    assert colors(rig, (100, 400), (1100, 400)) == [RED, BLUE]
    rig.show(ui.Stage(art=large))
    assert [rig.picture().getpixel(pixel) for pixel in ((2, 2), (957, 537))] == [RED, BLUE]


def test_an_evening_of_pictures_fits_in_the_atlas_and_the_cache(art, monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_PIXELS", 50_000)
    rig, atlases = Rig(scene(), (1280, 720)), set()
    for first in range(0, 300, 30):
        names = [art(f"part{index}", 40, 30) for index in range(first, first + 30)]
        rig.show(scene(*(ui.Sprite((600, 400), 200 + 5 * n, name) for n, name in enumerate(names))))
        atlases.add(rig.scene.atlas)
    rig.wait(1)
    assert colors(rig, (500, 400), (700, 400)) == [RED, BLUE]
    assert len(atlases) > 1
    assert rig.scene.atlas.side == 2048
    assert len(pictures._decoded) < 50


def test_a_colour_that_is_none_is_named_in_the_log(caplog):
    with caplog.at_level(logging.WARNING):
        Rig(scene(ui.Disc((0, 0), 9, "reddish")))
    assert caplog.messages == ["The colour 'reddish' is neither a tone nor \"#rrggbb\"."]


def test_both_copies_in_the_centre_take_taps_each_on_its_own_half():
    rig = Rig(challenge(ui.Button("True", action=ACTION, key="yes"), "center"))
    near, far = rig.target("yes"), rig.target("yes", far=True)
    rig.tap(near)
    rig.tap(far)
    assert rig.tapped == ["yes", "yes"]
    assert near[1] > 540
    assert np.add(near, far) == pytest.approx((1920, 1080), abs=1)


def test_what_does_not_fit_a_facing_is_drawn_smaller_and_what_does_is_centred():
    lines = [ui.Text("Once upon a time", "display", key=f"line{index}") for index in range(40)]
    rig = Rig(ui.Stage([ui.Facing(lines, "north")]))
    assert 0 <= rig.rect("line39").top < rig.rect("line0").bottom <= 1080
    rig.show(ui.Stage([ui.Facing(lines[:1], "north")]))
    assert rig.rect("line0").center == pytest.approx((960, 540))


@pytest.mark.parametrize("name", party_screens())
def test_the_middle_of_a_party_screen_keeps_clear_of_the_docks(name):
    layer = Rig(party_screens()[name], (1280, 720)).scene.layers["game"]
    middle = [each for path, each in layer.widgets.items() if path.startswith("/#0") and each.shown]
    rects = [frame.pixels(rect) for frame, rect in (each.shown for each in middle)]
    assert min(rect.left for rect in rects) > 200
    assert max(rect.right for rect in rects) < 1080
