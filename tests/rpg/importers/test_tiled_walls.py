"""Where a Tiled map's walls and doors come from."""

import pytest

from tests.rpg.importers.bringing import imported, lines, plan
from tests.rpg.importers.tiled_maps import bundle, layer, objects, tileset, tmx

BOTH_CELLS = [(0, 0, 0, 1), (0, 0, 2, 0), (0, 1, 2, 1), (2, 0, 2, 1)]
LINE = '<polyline points="0,0 16,8"/>'
DOOR_TILE = tileset(
    '<tile id="1"><properties><property name="door" value="true"/></properties></tile>'
)


def walls(*arguments, **keywords):
    return lines(plan(bundle(tmx(*arguments, **keywords))))


@pytest.mark.parametrize(
    "head", ['name="Walls"', 'name="collisionLayer" visible="0"', 'class="wall"', 'name="WALL_2"']
)
def test_a_layer_that_says_so_is_outlined_as_one_wall(head):
    assert walls(layer("1,2", head)) == BOTH_CELLS


@pytest.mark.parametrize("name", ["Wallpaper", "Wall shadows", "Outdoors", "No collision"])
def test_other_layers_are_not(name):
    assert plan(bundle(tmx(layer("1,2", f'name="{name}"')))).borders == ()


@pytest.mark.parametrize(("value", "expected"), [("true", BOTH_CELLS), ("false", [])])
def test_a_property_counts_for_more_than_a_name(value, expected):
    said = f'<properties><property name="collides" type="bool" value="{value}"/></properties><data'
    name = "Ground" if expected else "Walls"
    assert walls(layer("1,2", f'name="{name}"').replace("<data", said)) == expected


def test_collision_shapes_that_fill_their_tiles_have_no_seams():
    box = objects('<object x="0.3" y="0" width="15.5" height="16"/>')
    assert walls(layer("1,1"), tilesets=tileset(f'<tile id="0">{box}</tile>')) == BOTH_CELLS


@pytest.mark.parametrize(
    ("layer_name", "head", "is_wall"),
    [
        ("Walls", 'name="north"', True),
        ("Things", 'type="Wall"', True),
        ("Object Layer 1", "", True),
        ("Object Layer 1", 'name="patrol"', False),
        ("Triggers", "", False),
    ],
)
def test_a_shape_is_a_wall_unless_it_is_for_something_else(layer_name, head, is_wall):
    things = objects(f'<object {head} x="8">{LINE}</object>', f'name="{layer_name}" offsety="4"')
    result = imported(bundle(tmx(layer("1,1") + things)))
    assert lines(result.content.plans[0]) == [(0.5, 0.25, 1.5, 0.75)] * is_wall
    assert ("neither a wall nor a door" in str(result.warnings)) != is_wall


def test_polygons_and_ellipses_are_closed_and_turn_with_their_object():
    polygon = '<object x="16" rotation="90"><polygon points="0,0 16,0 0,16"/></object>'
    assert walls(objects(polygon, 'name="Walls"')) == [(0, 0, 1, 0), (1, 0, 1, 1), (1, 1, 0, 0)]
    ring = walls(objects('<object width="32" height="16"><ellipse/></object>', 'name="Walls"'))
    assert {line[:2] for line in ring} == {line[2:] for line in ring} > {(0, 0.5), (1, 1)}


@pytest.mark.parametrize("is_upright", [False, True])
def test_a_long_row_of_door_tiles_runs_from_wall_to_wall(is_upright):
    size = (1, 11) if is_upright else (11, 1)
    made = plan(bundle(tmx(layer("1," + "2," * 9 + "1", 'name="Walls"'), size, DOOR_TILE)))
    assert lines(made, "door") == [
        (0.5, at, 0.5, at + 1) if is_upright else (at, 0.5, at + 1, 0.5) for at in range(1, 10)
    ]
    assert len(lines(made)) == 8


@pytest.mark.parametrize(
    "door",
    [
        layer("0,2,0", 'name="Doors"'),
        objects('<object name="Cellar door" x="16" y="6" width="16" height="4"/>'),
        objects('<object gid="2" x="16" y="16"/>', 'name="doors"'),
        objects('<object type="door" x="16" y="8"><polyline points="0,0 16,0"/></object>'),
    ],
)
def test_a_door_makes_its_own_gap_in_wall_tiles(door):
    made = plan(bundle(tmx(layer("1,1,1", 'name="Walls"') + door, (3, 1))))
    assert lines(made, "door") == [(1, 0.5, 2, 0.5)]
    assert [line for line in lines(made) if line[1] == line[3] == 0] == [(0, 0, 1, 0), (2, 0, 3, 0)]
