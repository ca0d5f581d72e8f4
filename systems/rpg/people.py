"""Who plays which character, and what is worked out about a creature."""

from collections.abc import Mapping

from ecs import Component, Entity, Seat


class Player(Component):
    """On the character that a seat plays."""

    seat: Seat


class Applicant(Component):
    """On a character that a seat has asked to play."""

    seat: Seat
    is_new: bool


class Affliction(Component):
    """An effect on a creature."""

    bearer: Entity
    effect: str
    turns: int


class Statistics(Component):
    """A creature's numbers, with its equipment, abilities and effects counted in."""

    values: Mapping[str, int]
    move: int = 0
    initiative: int = 0
    light: int = 0
    darksight: int = 0
    next_level: int = 0
    is_down: bool = False
    is_invisible: bool = False
    effects: tuple[str, ...] = ()
    """Those that anyone can see."""
