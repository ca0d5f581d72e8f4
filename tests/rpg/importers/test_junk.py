"""Whatever comes in is a `BadFile`, or an import that a campaign takes."""

import json
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ecs import BadFile, File
from switchscreen import load_catalog, new_match
from switchscreen.imports.reading import read_file
from systems.rpg.atlas import Bring
from systems.rpg.plans import Imports
from tests.imports.test_junk import edited, edits
from tests.rpg.importers.bringing import encoded, png, zipped
from tests.rpg.importers.test_sheets import ITEMS, NPCS
from tests.rpg.importers.test_universal_vtt import LIGHT, chain, vtt
from tests.rpg.importers.tiled_maps import SHEET, bundle, layer, objects, tileset, tmx
from tests.rpg.primo.test_imports import ANTAGONISTS, TOOLS

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
GAMES = list(load_catalog().values())
CLASSIC, PRIMO = (new_match(game, 2, 1, {"start": "empty"}) for game in ("rpg", "primo"))
VTT = vtt(
    picture=png(8, 6),
    line_of_sight=[chain(0, 0, 9, 2)],
    portals=[{"bounds": chain(1, 1, 2, 1), "closed": True, "rotation": 0}],
    lights=[LIGHT],
    environment={"ambient_light": "ff000000"},
)
SHAPE = '<object type="door" x="1" y="2" width="9" height="9" rotation="0"/>'
TMX = tmx(
    layer("1,3", 'name="Walls" width="2" height="1" offsetx="0" opacity="1" tintcolor="#ffffff"')
    + objects(SHAPE + '<object gid="2" width="5" height="5" rotation="9" template=""/>')
    + objects('<object><polygon points="0,0 9,9 0,9"/></object>', 'name="Walls"')
    + '<imagelayer repeatx="1" offsety="3"><image source="tiles.png" trans="ff0000"/></imagelayer>',
    tilesets=tileset(
        f'<tileoffset x="0" y="0"/><tile id="2" x="0" width="0">{objects(SHAPE)}</tile>',
        'firstgid="1" margin="0" spacing="0"',
    ),
    head='infinite="0"',
)
THING = {"gid": 1, "x": 1, "name": "door", "properties": [{"name": "wall", "value": 1}]}
TMJ = {
    **dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 2),
    "infinite": True,
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "image": "tiles.png", "x": 1, "width": 4}]}],
    "layers": [
        {"name": "walls", "chunks": [{"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}]},
        {"layers": [{"objects": [THING, {"name": "a", "polyline": chain(0, 0, 1, 1)}]}]},
    ],
}
PICTURE = Image.new("RGB", (90, 80), "teal")
SAMPLES = [
    *(text.encode() for text in (VTT, TMX, ITEMS, NPCS, TOOLS, ANTAGONISTS)),
    *(encoded(PICTURE, form) for form in ("PNG", "JPEG", "WEBP")),
    bundle(TMX),
]
ODD = [
    0,
    1,
    -1,
    0.001,
    1e-300,
    999_999,
    2**31 + 1,
    2**70,
    1e308,
    float("nan"),
    "",
    "é",
    "..",
    "door",
]
odd_values = st.sampled_from([*ODD, None, True, [], {}, [[]], [{}], "\ud800", "a\0"])


def check(data):
    try:
        reading = read_file(File("file", data.encode() if isinstance(data, str) else data), GAMES)
    except BadFile as fault:
        assert str(fault).encode().endswith((b".", b"?"))
        return
    result, content = reading.imported, reading.imported.content
    assert msgspec.json.decode(msgspec.json.encode(content), type=type(content)) == content
    assert msgspec.json.encode([result.report, result.warnings, result.preview])
    if isinstance(content, Imports):
        campaign = (PRIMO if reading.game.name == "primo" else CLASSIC).clone()
        campaign.submit(0, Bring(content))
    for plan in getattr(content, "plans", ()):
        assert 1 <= min(plan.rows, plan.columns) <= max(plan.rows, plan.columns) <= 256
        assert all(0 <= each <= 256 for border in plan.borders for each in border.line)
        assert not plan.backdrop or plan.backdrop.picture.attachment in result.attachments


def places(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def altered(text, changes):
    value = json.loads(text)
    every = list(places(value))
    for index, new in changes:
        holder, key = every[index % len(every)]
        holder[key] = new
    return json.dumps(value)


alterations = st.lists(st.tuples(st.integers(0, 999), odd_values), min_size=1, max_size=2)


@pytest.mark.parametrize("sample", range(len(SAMPLES)))
def test_each_sample_is_sound_before_it_is_damaged(sample):
    assert read_file(File("file", SAMPLES[sample]), GAMES).game.name in ("rpg", "primo")


@pytest.mark.parametrize("sample", range(len(SAMPLES)))
@seeded
@given(edits)
def test_a_damaged_file(sample, changes):
    check(edited(SAMPLES[sample], changes))


@seeded
@given(alterations)
def test_json_with_odd_values(changes):
    check(altered(VTT, changes))
    check(zipped({"map.tmj": altered(json.dumps(TMJ), changes), "tiles.png": SHEET}))


@seeded
@given(st.dictionaries(st.integers(0, TMX.count("=") - 1), st.sampled_from(ODD), max_size=3))
def test_xml_with_odd_values(changes):
    numbers = iter(range(TMX.count("=")))
    text = re.sub('"(.*?)"', lambda found: f'"{changes.get(next(numbers), found[1])}"', TMX)
    check(bundle(text))


@seeded
@given(
    st.sampled_from(["Item", "Npc"]),
    st.sampled_from(["damage", "weight", "restores", "bonuses", "details", "loot", "hp", "art"]),
    st.lists(st.sampled_from([*"019²٣x×:,;|+-.()/ d", "Hp", "9" * 5000]), max_size=6),
)
def test_a_cell_of_anything(subject, column, pieces):
    check(f"{subject}\t{column}\nRope\t{''.join(pieces)}\n")
