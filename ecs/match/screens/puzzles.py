"""The nodes that are worked on with the fingers, and only then sent."""

from typing import Any

from ecs.errors import Refused
from ecs.match.screens.nodes import Tappable
from ecs.values import Cell


class Letters(Tappable):
    """A grid of letter tiles. Each finger traces a word of its own through neighbouring tiles.

    The action is called with the cells, in order. Tapping tiles one by one, and the last one
    again, does the same.
    """

    rows: tuple[str, ...]

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        rows = self.rows
        if not cells or not all(0 <= r < len(rows) and 0 <= c < len(rows[r]) for r, c in cells):
            raise Refused("Trace a word through the letters.")
        return (cells,)


class Ordering(Tappable):
    """Items to drag into order, or to swap by tapping two, and a button labelled `submit`.

    The action is called with the items' indices, from top to bottom. A client sends each as the
    row of a cell.
    """

    items: tuple[str, ...]
    submit: str

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        order = tuple(row for row, _ in cells)
        if sorted(order) != list(range(len(self.items))):
            raise Refused("Put every item in its place.")
        return (order,)
