"""What lies on the ground, and can be stood on: sources, dropped loads and prizes."""

from typing import Literal

from ecs import Cell, Component, Turn
from systems.insectoid.rules import Goods

TURNS_PER_ROUND = 4


class Spot(Component):
    """Where a feature lies. Pieces have a `Position` instead."""

    cell: Cell


class Source(Component):
    goods: Goods
    reserve: int
    radiant: bool = False


class Load(Component):
    """Goods on their way. `origin` is the cell of their source."""

    goods: Goods
    amount: int
    origin: Cell


class Prize(Component):
    """Taken by ending a move on it. Before the moment `ready`, it is solid."""

    kind: Literal["meteor", "comet", "column"]
    ready: int = 0


def moment(turn: Turn) -> int:
    """A number for each turn, that grows by `TURNS_PER_ROUND` in a round."""
    return turn.round * TURNS_PER_ROUND + turn.seats[0]
