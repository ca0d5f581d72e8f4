"""A place of the campaign, and what stands on its Battle Map. All of it is the Master's secret."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ecs import Cell, Component, Entity, Layer, Resource, Seat
from ecs.ui import Area
from systems.rpg.plans import Backdrop, Border, Condition, Lamp
from systems.rpg.records import Picture

MASTER: Seat = 0
MOST_SEATS = 9
FINE = 4
"""Sight is worked out for so many parts along a cell's side."""


class Place(Component):
    name: str
    rows: int
    columns: int
    text: str = ""
    art: str = ""
    picture: Picture | None = None
    """The Game Map is this, or else `art`."""
    backdrop: Backdrop | None = None
    is_dark: bool = False
    entry: Cell = (0, 0)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.rows, self.columns)


class Surfaces(Component):
    """A string for each row, with a surface's letter for each cell."""

    rows: tuple[str, ...]


class Borders(Component):
    """Those of a place that never open."""

    borders: tuple[Border, ...]


class Explored(Component):
    """The bits of a `Mask`: what the party has seen of a place."""

    bits: Layer


class On(Component):
    """The place where a thing or a pawn is."""

    place: Entity


class Door(Component, tag=True):
    """A door, a secret door or a gate; or an imported opening, of which the Master says which."""

    border: Border
    is_open: bool = False


class Prop(Component, tag=True):
    item: str
    cell: Cell
    holds: Mapping[str, int] = {}
    hidden: bool = False
    is_unlocked: bool = False


class Light(Component, tag=True):
    lamp: Lamp


class Zone(Component, tag=True):
    """If its property is the name of an effect, that falls on whoever enters."""

    area: Area
    property: str


class Veil(Component, tag=True):
    area: Area
    until: Condition = "master"


class Pawn(Component, tag=True):
    """On a creature."""

    cell: Cell
    hidden: bool = False
    shown_as: str = ""
    """What players are told of a copy, whose own name would say how many others there are."""


Thing: TypeAlias = Door | Prop | Light | Zone | Veil | Pawn
THINGS: tuple[type[Thing], ...] = (Pawn, Prop, Door, Light, Zone, Veil)


class Showing(Resource):
    """What is on the table. The party is there."""

    place: Entity | None = None
    map: Literal["game", "battle"] = "game"
    true_scale: bool = False
