"""The nodes of a board of square cells."""

from collections.abc import Iterator
from typing import Any, Literal

from ecs.errors import Refused
from ecs.match.screens.nodes import Children, Node, Tappable, Tone
from ecs.match.screens.places import Place
from ecs.match.seats import Seat
from ecs.values import Cell, Value


class Area(Value):
    """A rectangle of cells."""

    top: int
    left: int
    rows: int
    columns: int

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.rows and 0 <= cell[1] - self.left < self.columns

    def __iter__(self) -> Iterator[Cell]:
        for row in range(self.top, self.top + self.rows):
            for column in range(self.left, self.left + self.columns):
                yield row, column

    @property
    def slices(self) -> tuple[slice, slice]:
        """Indexes this area of an array."""
        return slice(self.top, self.top + self.rows), slice(self.left, self.left + self.columns)


class Board(Tappable):
    """Ground, then pins, pieces and marks, and rings on top. Row 0 is north on every screen.

    The table shows all of it. A tablet shows `opening` first, and again whenever that changes;
    it pans and zooms by itself. A tap goes to a ring's button, else to marks, else to the top
    piece that has an action, else to the board, whose action is called with a tuple of that one
    cell. With `lasso`, a loop drawn on the table calls it with the cells inside.
    """

    children: Children = ()
    rows: int = 1
    columns: int = 1
    opening: Area | None = None
    facing: Place = "south"
    """Whom the numbers and words on the table's board are turned to."""
    lasso: bool = False
    label: str = ""
    roams: bool = False
    """It is a map on black, of up to 2,048 × 2,048 cells. The table too shows `opening` first,
    pans and zooms. Both glide to a new `opening`."""
    true_scale: bool = False
    """On the table, a cell of a board that roams is one inch wide, for miniatures."""
    grid: bool = False
    brush: Literal["", "cells", "box", "line"] = ""
    """One finger paints, and two pan. The action gets the cells that it crossed; or the two
    opposite cells of a box; or the two ends of a line, as corners of cells. Tapping one end and
    then the other does the same. The stroke shows until the host has answered."""

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        if self.brush in ("box", "line") and len(cells) != 2:
            raise Refused("Drag from one end to the other.")
        corners = self.brush == "line"
        whole = Area(0, 0, self.rows + corners, self.columns + corners)
        if not cells or not all(cell in whole for cell in cells):
            raise Refused("Tap a cell of the board.")
        return (cells,)


class Terrain(Value):
    """How a kind of cell looks: a texture that spans 8×8 cells, and a picture standing on it.

    Textures blend softly into their neighbours'. One that is "" is a hole in the board. On a
    board of more than 65,536 cells, the table draws no props.
    """

    texture: str
    prop: str = ""


class Ground(Node):
    """The look of every cell, row by row: `chr(48 + n)` in `cells` stands for `terrains[n]`.

    `fog` is as long, with "1" where the texture `fog_art` drifts over the cell and "2" where a
    thin veil of it does; or it is empty.
    """

    terrains: tuple[Terrain, ...]
    cells: str
    fog: str = ""
    fog_art: str = ""


class Gauge(Value):
    """A small bar under a piece."""

    value: int
    most: int
    tone: Tone


class Piece(Tappable):
    """A picture on a cell, with its seat's colour and emblem. Give it a key: it glides.

    Pieces are drawn in order, `flat` ones first. One that `turns` is drawn facing north, and is
    rotated towards where it last walked or struck.
    """

    cell: Cell
    art: str
    label: str
    seat: Seat | None = None
    gauges: tuple[Gauge, ...] = ()
    cargo: str = ""
    """Art for what it carries, drawn small."""
    stars: int = 0
    flat: bool = False
    """It lies on the ground and shimmers, and others may stand on it."""
    turns: bool = False
    selected: bool = False
    spent: bool = False
    """It has nothing left to do, and is dimmed."""
    still: bool = False
    """A flat one does not shimmer."""
    rim: Tone | None = None
    """It is a round token, ringed in this tone unless it has a seat."""
    caption: str = ""
    """A word or two under it, on one line or two."""
    badges: tuple[str, ...] = ()
    """Small icons along its top."""
    reach: int | None = None
    """It can be carried, by as many fingers as there are such pieces. The finger leaves a trail,
    with its length in cells, which turns red beyond `reach` unless that is 0. The action is called
    with the cell where it was put down, and for a tap with its own."""

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        return () if self.reach is None else (cells[-1] if cells else self.cell,)


class Marks(Tappable):
    """Highlighted cells, each with a short label if there are any. The action gets the cell."""

    cells: tuple[Cell, ...]
    labels: tuple[str, ...] = ()
    tone: Tone = "accent"
    label: str = ""
    """What tapping one does, for screen readers: "Move here"."""

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        if len(cells) != 1 or cells[0] not in self.cells:
            raise Refused("Tap one of the marked cells.")
        return cells


class Pin(Node):
    """A picture stretched over an area, with a column centred on it that faces a place."""

    children: Children = ()
    area: Area = Area(0, 0, 1, 1)
    art: str = ""
    seat: Seat | None = None
    facing: Place = "south"
    glow: bool = False


class Ring(Node):
    """Round buttons about a cell, each with its icon or art, label and detail, kept on screen.

    On the table they face the board's `facing`. A tablet lines them up along the board's foot.
    """

    children: Children = ()
    cell: Cell = (0, 0)
