"""The events that the score and the missions count."""

from typing import Literal

from ecs import Cell, Event, Seat


class Deed(Event):
    """A seat did something to an element: a kind of piece, some goods, or a Meteor.

    `cell` is where; for goods, where they were extracted. A repeat scores nothing for War.
    """

    seat: Seat
    verb: Literal["build", "destroy", "capture", "gather"]
    element: str
    cell: Cell
    amount: int = 1
    repeat: bool = False
