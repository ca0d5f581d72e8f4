"""Universal VTT: walls, doors and lights land on the picture, whatever the file leaves out."""

import base64
import json
from hashlib import sha256

import pytest
from PIL import Image

from ecs.match.match import Match
from systems.rpg.importers.surveys import MOST_SEGMENTS
from systems.rpg.plans import Imports, Lamp
from tests.rpg.importers.bringing import (
    CATALOG,
    RED,
    backdrop,
    encoded,
    imported,
    lines,
    plan,
    png,
    png_claiming,
    read,
    refusal,
)


def chain(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def vtt(size=(4, 3), origin=(0, 0), picture=b"", **keys):
    corner, extent = chain(*origin, *size)
    resolution = {"map_origin": corner, "map_size": extent, "pixels_per_grid": 20}
    image = base64.b64encode(picture).decode()
    return json.dumps({"format": 0.3, "resolution": resolution, "image": image, **keys})


LIGHT = {"position": {"x": 3, "y": 2}, "range": 2.5, "color": "80FF1020"}


def test_the_origin_is_subtracted_from_walls_doors_and_lights():
    door = {"position": {"x": 9, "y": 9}, "bounds": chain(4, 2, 5, 2), "closed": True}
    data = vtt(
        origin=(2, 1), line_of_sight=[chain(2, 1, 3, 2, 4, 2)], portals=[door], lights=[LIGHT]
    )
    made = plan(data)
    assert lines(made) == [(0, 0, 1, 1), (1, 1, 2, 1)]
    assert lines(made, "door") == [(2, 1, 3, 1)]
    assert made.lamps == (Lamp(1, 1, 2.5, "#ff1020"),)
    assert imported(data).report == {
        "width": 4,
        "height": 3,
        "walls": [[0, 0, 1, 1], [1, 1, 2, 1]],
        "doors": [[2, 1, 3, 1]],
        "lights": [{"x": 1, "y": 1, "reach": 2.5, "color": "#ff1020"}],
    }


def test_walls_are_clipped_and_the_useless_ones_are_counted():
    walls = [
        (-2, 0, 6, 2),
        (9, 9, 8, 8),
        (1, 1, 1, 1),
        (1, 2, 2, 2),
        (2, 2, 1, 2),
        (-0.001, 0, -0.001, 3),
    ]
    result = imported(vtt(picture=png(80, 60), objects_line_of_sight=[chain(*w) for w in walls]))
    assert lines(result.content.plans[0]) == [(0, 0, 0, 3), (0, 0.5, 4, 1.5), (1, 2, 2, 2)]
    assert len(result.report["walls"]) == 6
    assert result.warnings == [
        "Skipped as outside the map: 1 wall.",
        "Skipped for having no length: 1 wall.",
        "Skipped as a duplicate: 1 wall.",
    ]


def test_a_portal_that_is_not_closed_is_an_opening():
    made = plan(
        vtt(
            portals=[
                {"bounds": chain(0, 1, 1, 1), "closed": False},
                {"position": LIGHT["position"]},
            ]
        )
    )
    assert lines(made, "opening") == [(0, 1, 1, 1), (2.5, 2, 3.5, 2)]


def test_a_door_wins_over_a_wall_on_its_line():
    line = chain(0, 1, 1, 1)
    made = plan(vtt(line_of_sight=[line], portals=[{"bounds": line, "closed": True}]))
    assert [border.kind for border in made.borders] == ["door"]


@pytest.mark.parametrize(
    ("lights", "ambient", "is_baked", "is_dark"),
    [
        ([], "ff000000", False, False),
        ([LIGHT], "ffffffff", False, False),
        ([LIGHT], None, False, False),
        ([LIGHT], "00000000", False, False),
        ([LIGHT], "ff606060", False, True),
        ([LIGHT], "ff606060", True, False),
        ([LIGHT], "ff101020", True, True),
        ([{**LIGHT, "position": {"x": 50, "y": 50}}], "ff000000", False, False),
    ],
)
def test_a_map_is_dark_if_it_has_lights_and_little_else(lights, ambient, is_baked, is_dark):
    environment = {"ambient_light": ambient, "baked_lighting": is_baked}
    assert plan(vtt(lights=lights, environment=environment)).is_dark == is_dark


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_the_picture_is_one_attachment_named_by_its_digest(form):
    result = imported(vtt(picture=encoded(Image.new("RGB", (80, 60), RED), form)))
    ((name, data),) = result.attachments.items()
    assert sha256(data).hexdigest().startswith(name.partition(".")[0])
    assert result.content.plans[0].backdrop.cell == 20
    assert backdrop(result).getpixel((40, 30)) == pytest.approx(RED, abs=4)


def test_the_cell_follows_the_picture_and_has_4_to_140_pixels():
    assert plan(vtt(picture=png(200, 150))).backdrop.cell == 50
    assert plan(vtt(picture=png(1, 1))).backdrop.cell == 4
    assert backdrop(imported(vtt(picture=png(1024, 768)))).size == (560, 420)


@pytest.mark.parametrize("key", ["format", "resolution", "image", "line_of_sight"])
@pytest.mark.parametrize("is_null", [False, True])
def test_any_key_may_be_missing(key, is_null):
    keys = json.loads(vtt(picture=png(280, 210), line_of_sight=[chain(0, 0, 4, 3)]))
    del keys[key]
    made = plan(json.dumps(keys | ({key: None} if is_null else {})))
    assert (made.columns, made.rows) == (4, 3)


def test_it_is_known_by_its_content_and_named_after_its_file():
    reading = read(vtt().encode("utf-16"), "Old_Mill.txt")
    assert (reading.kind, reading.imported.content.plans[0].name) == ("map", "Old Mill")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (vtt(size=(257, 3)), "257 × 3 cells, and a map has at most 256"),
        (vtt(picture=png(80, 60)[:60]), "Its picture is damaged"),
        (vtt(picture=png_claiming(20_000, 20_000)), "175 megapixels"),
        (vtt(line_of_sight=[chain(0, 0, float("nan"), 1)]), "$.line_of_sight[0][1].x"),
        (vtt(line_of_sight=[chain(1, 1) * (MOST_SEGMENTS + 2)]), "over 50,000 wall segments"),
        (vtt()[:-9], "cut short"),
        ('{"format": 0.3}', "no size, no picture and no walls"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(data, message):
    assert message in refusal(data)


def test_only_the_master_sees_what_was_imported():
    content = imported(vtt()).content
    match = Match.begin(CATALOG["atlas"], 2, 1, {}, [content])
    assert match.view(0).resource(Imports) == content
    assert "plans" not in str(match.view(1).to_json())
