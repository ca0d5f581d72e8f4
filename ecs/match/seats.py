"""Who plays, whose turn it is, and how it ended."""

from typing import TypeAlias

from ecs.values import Component, Resource

Seat: TypeAlias = int
"""One person's place in a match, counted from 0."""

Viewer: TypeAlias = Seat | None
"""A seat, or the table."""

TABLE: None = None
"""The viewer that everyone can look at."""


class Seats(Resource):
    """How many play. The platform sets it before a game's setup runs."""

    count: int

    @property
    def all(self) -> range:
        return range(self.count)

    @property
    def viewers(self) -> tuple[Viewer, ...]:
        """Every seat, then the table."""
        return (*self.all, TABLE)


class Owner(Component):
    """The seat that an entity belongs to. A game that uses it declares its audience."""

    seat: Seat


class Turn(Resource):
    """Who may act, unless a prompt is pending. It is public, and starts with seat 0."""

    seats: tuple[Seat, ...]
    round: int = 1


class Outcome(Resource):
    """Setting this ends the match. `scores` has one number for each seat."""

    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
