"""A large map, of which the table opens on a small part."""

from ecs import ui
from tests.render.showcase import ACTION

OPENING = ui.Area(100, 100, 12, 16)
SMALL = 640, 360


def dungeon(*children, docks=(), **fields):
    fields = {"opening": OPENING, "roams": True, "grow": True, **fields}
    return ui.Stage([ui.Board(children, 256, 256, key="map", **fields), *docks])


def pawn(key, cell, **fields):
    fields = {"rim": "good", "reach": 3, "action": ACTION, **fields}
    return ui.Piece(cell, "logo", key.title(), key=key, **fields)


def battle_map():
    """One of each node that a role-playing table shows."""
    features = [
        ui.Patch(OPENING, stamp="hall"),
        ui.Segments(((100, 100, 116, 100),)),
        ui.Shade(OPENING, (400, 400)),
        ui.Region(ui.Area(108, 110, 3, 3), "violet", "Altar"),
        ui.Crowd.of([(102, 102), (103, 105)], ["insectoid/soldier"]),
        pawn("hero", (107, 104), caption="Hero", badges=("skull",)),
    ]
    panes = ui.Panes([ui.Tabs([ui.Button("Map", "map")]), ui.Photo(art="logo")])
    return dungeon(*features, docks=[ui.Dock([ui.Card([panes])], "south-west")], grid=True)


def side(rig):
    """Of a cell, in pixels."""
    return rig.cell((0, 1))[0] - rig.cell((0, 0))[0]


def at(rig, picture, row, column):
    """The colour at a point of the map, in cells from its corner."""
    x, y = rig.cell((row - 0.5, column - 0.5))
    return picture.getpixel((int(x), int(y)))
