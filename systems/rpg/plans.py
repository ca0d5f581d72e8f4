"""A map as it is imported or shipped, before it becomes a place of a campaign.

A point is (x, y) in cells from the map's top left corner, and a cell is (row, column).
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ecs import Cell, Resource, Value
from ecs.ui import Area, Segment
from systems.rpg.primo.records import Tool
from systems.rpg.records import Creature, Item, Picture

LONGEST_SIDE = 256
SMALLEST_CELL = 4
"""In a backdrop's pixels."""

BorderKind: TypeAlias = Literal[
    "wall", "window", "curtain", "chasm", "magic", "door", "secret door", "gate", "opening"
]
"""An "opening" is an imported portal that was not closed: the Master says what it is."""
Condition: TypeAlias = Literal["master", "enters", "door", "check"]


class Border(Value):
    line: Segment
    kind: BorderKind = "wall"
    lock: int = 0
    """How hard a door or a gate is to pick; 0 if it is not locked."""


class Lamp(Value):
    x: float
    y: float
    reach: float
    color: str = "#ffd9a0"


class Backdrop(Value):
    """A picture under a map. The grid's corner is at its pixel (`left`, `top`)."""

    picture: Picture
    cell: float
    """A cell's side, in its pixels."""
    left: float = 0
    top: float = 0


class PlannedProp(Value):
    item: str
    cell: Cell
    holds: Mapping[str, int] = {}
    hidden: bool = False


class PlannedPawn(Value):
    creature: str
    cell: Cell
    hidden: bool = False


class PlannedZone(Value):
    area: Area
    property: str


class PlannedVeil(Value):
    """An area that is black on the table until its condition is met."""

    area: Area
    until: Condition = "master"


class Plan(Value):
    name: str
    rows: int
    columns: int
    text: str = ""
    """For the Master alone."""
    art: str = ""
    """The Game Map, if it is one that we ship."""
    backdrop: Backdrop | None = None
    surfaces: tuple[str, ...] = ()
    """A string for each row, with a surface's letter for each cell. With none, it is all bare."""
    is_dark: bool = False
    entry: Cell | None = None
    """Where the party arrives."""
    borders: tuple[Border, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    props: tuple[PlannedProp, ...] = ()
    pawns: tuple[PlannedPawn, ...] = ()
    zones: tuple[PlannedZone, ...] = ()
    veils: tuple[PlannedVeil, ...] = ()


class Imports(Resource):
    """What files have brought. A plain picture is a plan with a guessed grid, and nothing on it."""

    plans: tuple[Plan, ...] = ()
    items: tuple[Item, ...] = ()
    creatures: tuple[Creature, ...] = ()
    tools: tuple[Tool, ...] = ()
