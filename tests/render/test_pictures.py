"""Imported pictures, from a pretend host."""

import io
from itertools import product

import pytest
from PIL import Image

from ecs import ui
from ecs.match.screens.messages import Fetched, encode
from render import gallery
from render.paint.parts import Mosaic, Print
from render.scene import Scene
from render.screenshot import photograph
from tests.render.dungeon import SMALL, at, dungeon
from tests.render.rig import Rig
from tests.render.showcase import message

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
MIDDLE = 320, 180
HERE = ui.Area(102, 102, 4, 4)


def file(color, side=32, form="PNG"):
    buffer = io.BytesIO()
    Image.new("RGBA" if len(color) == 4 else "RGB", (side, side), color).save(buffer, form)
    return buffer.getvalue()


def photo(stamp, key="photo"):
    return ui.Stage([ui.Photo(stamp=stamp, key=key, grow=True)])


def answer(rig, stamp, picture):
    rig.tell(Fetched(stamp, picture))
    rig.scene.await_pictures()


def middle(rig):
    return rig.picture().getpixel(MIDDLE)


def shown(rig):
    pictures = [part for part in rig.scene.parts if isinstance(part, Print | Mosaic)]
    prints = [each for part in pictures for each in part.in_view()]
    return list(filter(None, map(rig.scene.gallery.bitmap, prints)))


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_photo_is_asked_for_once_and_keeps_its_shape(form):
    rig = Rig(photo("a"), SMALL)
    answer(rig, "a", file(RED, form=form))
    rig.wait(60)
    assert rig.fetches == ["a"]
    assert middle(rig) == pytest.approx(RED, abs=3)
    assert rig.rect("photo").width / rig.rect("photo").height == pytest.approx(3 / 2)


def test_the_old_picture_stays_until_the_new_has_arrived():
    rig = Rig(photo("a"), SMALL)
    answer(rig, "a", file(RED))
    rig.show(photo("b"))
    assert middle(rig) == RED
    answer(rig, "b", file(BLUE))
    assert middle(rig) == BLUE


def test_the_picture_of_another_path_is_never_shown():
    rig = Rig(photo("a"), SMALL)
    answer(rig, "a", file(RED))
    rig.show(photo("b", key="other"))
    assert max(middle(rig)) < 60


@pytest.mark.parametrize("picture", [b"", b"no picture", file(BLUE)[:60]])
def test_an_empty_or_damaged_answer_clears_the_picture_and_is_asked_for_again_later(picture):
    rig = Rig(photo("a"), SMALL)
    answer(rig, "a", file(RED))
    rig.show(photo("b"))
    answer(rig, "b", picture)
    rig.wait(1)
    assert (rig.fetches, shown(rig)) == (["a", "b"], [])
    rig.wait(gallery.PATIENCE_SECONDS)
    assert rig.fetches == ["a", "b", "b"]
    answer(rig, "b", file(BLUE))
    assert middle(rig) == BLUE


def test_a_patch_covers_its_area_and_lets_black_through_its_alpha():
    rig = Rig(dungeon(ui.Patch(HERE, stamp="a")), SMALL)
    answer(rig, "a", file((255, 0, 0, 128)))
    picture = rig.picture()
    assert at(rig, picture, 102.1, 102.1) == at(rig, picture, 105.9, 105.9) == (128, 0, 0)
    assert at(rig, picture, 104, 106.1) == BLACK


def test_a_patch_is_fetched_only_once_it_comes_into_view():
    rig = Rig(dungeon(ui.Patch(HERE, stamp="near"), ui.Patch(HERE.but(left=121), stamp="far")))
    assert rig.fetches == ["near"]
    rig.drag((1500, 300), (1000, 300))
    assert rig.fetches == ["near", "far"]


def test_many_patches_are_asked_for_and_handed_over_a_few_at_a_time(monkeypatch):
    monkeypatch.setattr(gallery, "PIXELS_PER_FRAME", 2 * 32 * 32)
    rig = Rig(dungeon(*(ui.Patch(HERE, stamp=str(number)) for number in range(10))))
    assert len(rig.fetches) == gallery.MOST_ASKED
    rig.scene.advance(rig.now, [encode(Fetched(stamp, file(RED))) for stamp in rig.fetches])
    assert len(set(rig.fetches)) == len(rig.fetches) == 10
    rig.scene.gallery.finish()
    counts = [rig.wait(0) or len(shown(rig)) for _ in range(3)]
    assert counts == [2, 4, 6]


def test_a_map_of_256_patches_takes_a_few_draw_calls_and_each_is_in_its_place():
    corners = list(product(range(0, 256, 16), repeat=2))
    patches = [ui.Patch(ui.Area(*at, 16, 16), stamp=str(n)) for n, at in enumerate(corners)]
    rig = Rig(dungeon(*patches, opening=None), SMALL)
    for number in range(256):
        rig.tell(Fetched(str(number), file((number, 255 - number, 9), 8 + number % 2)))
    rig.scene.await_pictures()
    picture = rig.picture()
    reds = [picture.getpixel(rig.cell((top + 8, left + 8)))[0] for top, left in corners]
    assert reds == list(range(256))
    from render.gpu.offscreen import offscreen  # Only a picture sets the graphics up.

    assert offscreen().painter.paint(rig.scene) == 4


def test_patches_that_overlap_keep_their_order():
    rig = Rig(dungeon(*(ui.Patch(HERE, stamp=stamp) for stamp in "abc")), SMALL)
    for stamp, color, side in (("a", BLUE, 8), ("b", BLUE, 16), ("c", RED, 8)):
        answer(rig, stamp, file(color, side))
    assert rig.picture().getpixel(rig.cell((103, 103))) == RED


def test_a_patch_is_decoded_as_finely_as_the_zoom_needs():
    rig = Rig(dungeon(ui.Patch(ui.Area(104, 106, 4, 4), stamp="a")), SMALL)
    answer(rig, "a", file(RED, 512))
    assert shown(rig)[0].size == (128, 128)
    rig.scene.zoom(MIDDLE, 2)
    rig.wait(1)
    rig.scene.await_pictures()
    assert (shown(rig)[0].size, rig.fetches) == ((256, 256), ["a"])


def test_a_full_cache_forgets_the_picture_that_was_seen_longest_ago(monkeypatch):
    monkeypatch.setattr(gallery, "MOST_BYTES", 12_000)
    rig = Rig(size=SMALL)
    for stamp in "abc":
        rig.show(photo(stamp))
        answer(rig, stamp, file(RED))
    rig.show(photo("b"))
    rig.show(photo("a"))
    assert rig.fetches == ["a", "b", "c", "a"]


def test_a_settled_scene_shows_the_pictures_among_its_messages():
    scene = Scene.settled([message(photo("a")), encode(Fetched("a", file(BLUE)))], SMALL)
    assert photograph(scene).getpixel(MIDDLE) == BLUE


def test_a_photo_with_no_cutout_shows_its_art_and_asks_for_nothing():
    rig = Rig(ui.Stage([ui.Photo(art="rpg/surfaces/snow", grow=True)]), SMALL)
    assert min(middle(rig)) > 120
    assert rig.fetches == []
