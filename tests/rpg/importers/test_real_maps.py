"""Maps that other programs wrote."""

import pytest

from ecs import BadFile
from switchscreen.imports.reading import open_file, read_file
from tests.imports.bringing import SHARED
from tests.rpg.importers.bringing import CATALOG, imported, zipped

pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is not here")

MAPS = {
    "uvtt/dungeondraft-tomb-webp.dd2vtt": (48, 27, 168, 5, 2),
    "uvtt/dungeondraft-red-tower-cropped.dd2vtt": (10, 12, 441, 41, 0),
    "uvtt/dungeondraft-quarters-v02.dd2vtt": (10, 10, 14, 6, 0),
    "uvtt/dungeondraft-meeting-nowalls.dd2vtt": (8, 8, 0, 0, 0),
    "uvtt/alchemist-rooms-noimage.dd2vtt": (21, 14, 37, 19, 6),
    "tiled/orthogonal-outside.tmx": (45, 31, 16, 0, 0),
    "tiled/perspective_walls.tmx": (32, 32, 78, 35, 0),
}


def from_disk(name):
    return read_file(open_file(SHARED / name), CATALOG.values()).imported


@pytest.mark.parametrize("name", MAPS)
def test_a_real_map_has_what_its_file_holds(name):
    result = from_disk(name)
    report, (plan,) = result.report, result.content.plans
    counts = [len(report[key]) for key in ("walls", "doors", "lights")]
    assert (report["width"], report["height"], *counts) == MAPS[name]
    assert bool(plan.backdrop) == ("noimage" not in name)
    for x1, y1, x2, y2 in (border.line for border in plan.borders):
        assert min(x1, x2, y1, y2, plan.columns - max(x1, x2), plan.rows - max(y1, y2)) >= 0


def test_a_zip_gives_what_its_folder_does():
    members = {path.name: path.read_bytes() for path in SHARED.glob("tiled/perspective_walls.*")}
    on_disk = from_disk("tiled/perspective_walls.tmx")
    assert imported(zipped(members), "perspective_walls.zip") == on_disk


def test_the_hexagonal_map_is_refused_by_name():
    with pytest.raises(BadFile, match="hexagonal"):
        from_disk("tiled/hexagonal-mini.tmx")
