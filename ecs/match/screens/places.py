"""Where people sit around the table. South is the bottom of the picture."""

from typing import Literal, TypeAlias

from assets.theme import THEME
from ecs.match.seats import Seat

Place: TypeAlias = Literal[
    "south-west", "west", "north-west", "north", "north-east", "east", "south-east", "south",
    "center",
]  # fmt: skip
"""The corners belong to the long sides: "north-west" faces north, and "south-west" south."""

_CLOCKWISE: tuple[Place, ...] = (
    "south-west", "west", "north-west", "north", "north-east", "east", "south-east", "south",
)  # fmt: skip
_BY_PREFERENCE: tuple[Place, ...] = (
    "south-west", "north-east", "north-west", "south-east", "south", "north", "west", "east",
    "center",
)  # fmt: skip


def place_of(seat: Seat, seats: int) -> Place:
    """A seat's place: clockwise from the south-west, corners first, two on a diagonal.

    There are nine places. With more seats than that, neighbours share the eight on the rim.
    """
    if seats > len(_BY_PREFERENCE):
        return _CLOCKWISE[seat * len(_CLOCKWISE) // seats]
    taken = _BY_PREFERENCE[:seats]
    return [place for place in (*_CLOCKWISE, "center") if place in taken][seat]


def color_of(seat: Seat) -> str:
    """A seat's colour, as "#rrggbb", for the few nodes that take no seat."""
    return THEME.seats[seat].color


def opposite(place: Place) -> Place:
    """The place across the table."""
    return place if place == "center" else _CLOCKWISE[(_CLOCKWISE.index(place) + 4) % 8]
