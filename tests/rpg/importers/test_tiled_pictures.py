"""A Tiled map's picture is its visible layers, as Tiled draws them."""

import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from systems.rpg.importers.pictures import VOID
from tests.rpg.importers.bringing import BLUE, GREEN, RED, WHITE, imported, plan, png, zipped
from tests.rpg.importers.tiled_maps import SHEET, bundle, colours, layer, objects, tileset, tmx

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def packed(compression):
    return base64.b64encode(PACKERS[compression](struct.pack("<2I", 2, 1))).decode()


def tmj(layer, **keys):
    tiles = {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}
    sizes = {"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16}
    text = json.dumps({**sizes, "tilesets": [tiles], "layers": [layer], **keys})
    return zipped({"map.json": text, "tiles.png": SHEET, "notes.json": "{}"})


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_is_read_in_every_compression(compression):
    data = f'<data encoding="base64" compression="{compression}">\n {packed(compression)}\n</data>'
    assert colours(bundle(tmx(f"<layer>{data}</layer>"))) == [GREEN, RED]
    keys = {"encoding": "base64", "compression": compression, "data": packed(compression)}
    assert colours(tmj(keys)) == [GREEN, RED]


def test_so_are_csv_xml_tiles_and_json_arrays():
    assert colours(bundle(tmx(layer("\n2,1\n")))) == [GREEN, RED]
    assert colours(bundle(tmx('<layer><data><tile/><tile gid="1"/></data></layer>'))) == [VOID, RED]
    assert colours(tmj({"data": [2, 1]})) == [GREEN, RED]


def test_an_infinite_map_is_cut_to_what_is_on_it():
    chunks = [
        {"x": x, "y": -16, "width": 2, "height": 1, "data": d}
        for x, d in [(-2, [0, 1]), (0, [0, 2])]
    ]
    assert colours(tmj({"chunks": chunks}, infinite=True)) == [RED, VOID, GREEN]
    chunk = '<chunk x="-32" y="48" width="2" height="2">0,0,\n0,2</chunk>'
    empty = '<layer width="30" height="20"><data encoding="csv"/></layer>'
    text = tmx(layer(chunk) + empty, (999, 999), head='infinite="1"')
    assert (colours(bundle(text)), plan(bundle(text)).rows) == ([GREEN], 1)


@pytest.mark.parametrize(
    ("flips", "corner"),
    [
        (0, (0.8, 0.2)),
        (ACROSS, (0.2, 0.2)),
        (DOWN, (0.8, 0.8)),
        (DIAGONAL, (0.2, 0.8)),
        (DIAGONAL | ACROSS, (0.8, 0.8)),
        (DIAGONAL | DOWN, (0.2, 0.2)),
    ],
)
def test_a_tile_and_its_collision_shape_flip_alike(flips, corner):
    shape = tileset('<tile id="2">' + objects('<object x="8" width="8" height="8"/>') + "</tile>")
    data = bundle(tmx(layer(f"{3 | flips},0"), tilesets=shape))
    assert colours(data, corner) == [WHITE]
    ends = [end for each in plan(data).borders for end in (each.line[:2], each.line[2:])]
    assert tuple(map(round, corner)) in ends


def test_a_group_passes_on_its_offset_its_opacity_and_its_tint():
    inner = layer("3,0", 'offsetx="4" opacity="0.5"')
    group = f'<group offsetx="12" opacity="0.5" tintcolor="#0000ff">{inner}</group>'
    found = colours(bundle(tmx(layer("1,1") + group)), (0.9, 0.2), (1.8, 0.2))
    assert found == [RED, (191, 0, 64)]


def test_a_hidden_layer_is_left_out_and_named():
    data = bundle(
        tmx(layer("1,1") + '<group visible="0">' + layer("2,2", 'name="Traps"') + "</group>")
    )
    assert colours(data) == [RED, RED]
    assert imported(data).warnings == ["Skipped as hidden: the layer “Traps”."]


@pytest.mark.parametrize(("repeats", "last"), [(0, VOID), (1, BLUE)])
def test_an_image_layer_is_drawn_at_its_offset(repeats, last):
    image = f'<imagelayer offsetx="16" repeatx="{repeats}"><image source="sky.png"/></imagelayer>'
    data = bundle(tmx(image, (3, 1)), sky_png=png(16, 16, BLUE))
    assert colours(data) == [last, BLUE, last]


def test_a_large_tile_of_a_collection_stands_on_its_cell():
    collection = '<tileset firstgid="1"><tile id="7"><image source="tree.png"/></tile></tileset>'
    data = bundle(tmx(layer("0,0,8,0"), (2, 2), collection), tree_png=png(16, 32, GREEN))
    assert colours(data, (0.5, 0.1), (0.5, 1.9), (1.5, 0.5)) == [GREEN, GREEN, VOID]


def test_margins_spacing_offsets_and_a_clear_colour_are_honoured():
    tiles = (
        '<tileset firstgid="1" tilewidth="8" tileheight="8" margin="4" spacing="6">'
        '<tileoffset x="8" y="-8"/><image source="tiles.png" trans="ff0000"/></tileset>'
    )
    data = bundle(tmx(layer("1,2"), tilesets=tiles))
    assert colours(data, (0.7, 0.2), (1.7, 0.2), (1.2, 0.7)) == [VOID, GREEN, VOID]


def test_a_tile_object_is_stretched_and_turned_about_its_lower_left_corner():
    thing = '<object gid="3" x="0" y="0" width="32" height="16" rotation="90"/>'
    data = bundle(tmx(objects(thing), (2, 2)))
    assert colours(data, (0.8, 1.8), (0.2, 0.2), (1.5, 1.5)) == [WHITE, BLUE, VOID]


def test_a_template_fills_an_object_in():
    template = '<template><tileset firstgid="1" source="tiles.tsx"/><object gid="2"/></template>'
    text = tmx(
        objects('<object template="bush.tx" x="16" y="16"/>'),
        tilesets='<tileset firstgid="50" source="tiles.tsx"/>',
    )
    assert colours(bundle(text, tiles_tsx=tileset(head=""), bush_tx=template)) == [VOID, GREEN]


def test_a_tile_that_no_tileset_has_is_skipped_and_named():
    assert imported(bundle(tmx(layer("1,9")))).warnings == ["Skipped as in no tileset: tile 9."]
