"""Which files a Tiled map may read, and what is said of those that it lacks."""

import base64
import zlib
from zipfile import ZIP_BZIP2

import pytest

from ecs import BadFile
from switchscreen.imports.reading import open_file, read_file
from tests.rpg.importers.bringing import CATALOG, GREEN, RED, imported, lines, png, refusal, zipped
from tests.rpg.importers.tiled_maps import SHEET, bundle, colours, layer, objects, tileset, tmx

MAP = tmx(layer("1,2"))


def using(image):
    return tmx(layer("1,2"), tilesets=tileset(image=image))


def from_disk(folder, text, uploaded_as=""):
    (folder / "maps" / "art").mkdir(parents=True, exist_ok=True)
    for path in "secret.png", "maps/art/tiles.png":
        (folder / path).write_bytes(SHEET)
    (path := folder / "maps" / "map.tmx").write_text(text)
    return read_file(open_file(path, uploaded_as), CATALOG.values()).imported


def test_a_map_on_disk_reads_the_files_under_its_folder(tmp_path):
    result = from_disk(tmp_path, using("art\\tiles.png"))
    assert (len(result.attachments), result.warnings) == (1, [])


def test_an_upload_reads_none(tmp_path):
    with pytest.raises(BadFile, match=r"“tiles\.png”\. Import a zip"):
        from_disk(tmp_path, using("art/tiles.png"), "map.tmx")


@pytest.mark.parametrize(
    "way", ["../secret.png", "art/../../secret.png", "{}/secret.png", "C:/a.png"]
)
def test_a_map_cannot_name_a_file_outside_its_folder(tmp_path, way):
    with pytest.raises(BadFile, match="outside its own folder"):
        from_disk(tmp_path, using(way.format(tmp_path)))
    assert "outside its own folder" in refusal(bundle(using(way.format(tmp_path))))


def test_nor_reach_one_by_a_link(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "link.png").symlink_to(tmp_path / "secret.png")
    with pytest.raises(BadFile, match="did not come with it"):
        from_disk(tmp_path, using("link.png"))


def test_a_zip_may_keep_its_files_in_any_folders_and_any_case():
    members = {
        "Keep/maps/map.tmx": tmx(
            layer("1,2"), tilesets='<tileset firstgid="1" source="../sets/a.tsx"/>'
        ),
        "__MACOSX/Keep/maps/._map.tmx": "\0",
        "Keep\\sets\\a.tsx": tileset(head="", image="art/tiles.png"),
        "Keep/sets/art/Tiles.PNG": SHEET,
    }
    assert colours(zipped(members)) == [RED, GREEN]


def test_a_zip_of_several_maps_gives_the_one_that_it_is_named_after():
    data = bundle(MAP, cave_tmx=tmx(layer("1,1,1"), (3, 1)))
    assert "several maps: “map.tmx”, “cave.tmx”" in refusal(data)
    assert imported(data, "Cave.zip").report["width"] == 3


def test_a_map_with_walls_is_worth_having_without_its_images():
    result = imported(tmx(layer("1,2", 'name="Walls"')))
    assert (len(lines(result.content.plans[0])), result.attachments) == (4, {})
    assert "“tiles.png”. Import a zip" in result.warnings[0]


def test_a_tileset_that_is_not_used_is_not_missed():
    unused = '<tileset firstgid="90" source="../gone.tsx"/>'
    assert imported(bundle(tmx(layer("1,2"), tilesets=tileset() + unused))).warnings == []


def test_the_doctype_of_old_maps_is_harmless():
    assert colours(bundle(f'<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">{MAP}')) == [
        RED,
        GREEN,
    ]


@pytest.mark.parametrize("orientation", ["hexagonal", "isometric", "staggered"])
def test_other_grids_are_refused_by_name(orientation):
    assert orientation in refusal(tmx("", head=f'orientation="{orientation}"'))


ENTITY = '<!DOCTYPE map [<!ENTITY a "aaaa">]>' + tmx(layer("1,2", 'name="&a;"'))
ZEROS = base64.b64encode(zlib.compress(bytes(1_000_000))).decode()
FAR_APART = "".join(f'<chunk x="{x}" width="1" height="1">1</chunk>' for x in (0, 300))
DOT = '<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>'
FAULTS = {
    "XML entities": ENTITY.encode("utf-16"),
    "“tiles.tsx”: It declares XML entities": bundle(
        tmx(layer("1,2"), tilesets='<tileset source="tiles.tsx"/>'), tiles_tsx=ENTITY
    ),
    "XML is damaged or cut short": MAP[:-9],
    "should hold 2 × 1 tiles": tmx(layer("1,2,3")),
    "“Deep” is damaged": tmx(
        f'<layer name="Deep"><data encoding="base64" compression="zlib">{ZEROS}</data></layer>'
    ),
    "nested over 32": tmx("<group>" * 5000 + "</group>" * 5000),
    "300 × 2 cells": tmx("", (300, 2)),
    "301 × 1 cells": bundle(tmx(layer(FAR_APART), head='infinite="1"')),
    "cells in its layers": tmx(layer("1", 'width="99999" height="99999"')),
    "far larger": bundle(tmx(objects('<object gid="1" width="99999" height="99999"/>'))),
    "too much to draw": bundle(tmx(DOT, (110, 110)), dot_png=png(1, 1)),
    "points and properties": bundle(
        tmx(objects('<object template="maze.tx"/>' * 999)),
        maze_tx=f'<template><object><polygon points="{"1,2 " * 2000}"/></object></template>',
    ),
    "outside itself": zipped({"map.tmx": MAP, "../tiles.png": SHEET}),
    "unusual compression": zipped({"map.tmx": MAP}, ZIP_BZIP2),
    "zip is damaged": bundle(MAP)[:-30],
    "“tiles.png” is damaged": bundle(MAP, tiles_png=SHEET[:50]),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_refusal_names_its_cause(message):
    assert message in refusal(FAULTS[message])


def test_a_member_that_unpacks_to_too_much_is_refused():
    assert "larger than 64 MB" in refusal(bundle(MAP, tiles_png=bytes(65 << 20)))
