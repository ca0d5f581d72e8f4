"""The shape of the planet: its nine sections, and what is near what."""

from functools import cache

from ecs import Cell, Seat
from ecs.ui import Area, place_of

ROWS, COLUMNS = SHAPE = 26, 32

CENTER = Area(top=5, left=12, rows=16, columns=8)
CARDINALS = {
    "West": Area(top=5, left=0, rows=16, columns=12),
    "East": Area(top=5, left=20, rows=16, columns=12),
    "North": Area(top=1, left=12, rows=4, columns=8),
    "South": Area(top=21, left=12, rows=4, columns=8),
}
SECTIONS = {"Center": CENTER, **CARDINALS}
"""The sections that belong to nobody."""

_CORNERS = {
    "north-west": Area(top=0, left=2, rows=5, columns=10),
    "north-east": Area(top=0, left=20, rows=5, columns=10),
    "south-west": Area(top=21, left=2, rows=5, columns=10),
    "south-east": Area(top=21, left=20, rows=5, columns=10),
}
_SECTION_AT = {cell: name for name, area in SECTIONS.items() for cell in area}
MIDDLE = ((ROWS - 1) / 2, (COLUMNS - 1) / 2)


@cache
def homes(seats: int) -> tuple[Area, ...]:
    """Each seat's Player Section: the corner at which it sits."""
    return tuple(_CORNERS[place_of(seat, seats)] for seat in range(seats))


@cache
def hosts(seats: int) -> dict[Cell, Seat]:
    """Whose home each cell of a Player Section is."""
    return {cell: seat for seat, home in enumerate(homes(seats)) for cell in home}


@cache
def border(home: Area) -> tuple[Cell, ...]:
    """The cells of a home that touch the open planet."""
    return tuple(cell for cell in home if any(section_at(near) for near in beside(cell)))


@cache
def doorstep(home: Area) -> tuple[Cell, ...]:
    """The cells of the open planet that touch a home."""
    return tuple(near for cell in border(home) for near in beside(cell) if section_at(near))


def section_at(cell: Cell) -> str:
    """The name of the open section that a cell is in, or "" in a home or off the map."""
    return _SECTION_AT.get(cell, "")


def mirrored(cell: Cell, home: Area) -> Cell:
    """The cell of `home` that matches a cell of the north-west one."""
    row, column = cell
    return (
        row if home.top < MIDDLE[0] else ROWS - 1 - row,
        column if home.left < MIDDLE[1] else COLUMNS - 1 - column,
    )


@cache
def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four neighbours, those nearer the middle first, so that no corner is favoured."""
    return within(cell, 1)[1:]


@cache
def within(cell: Cell, steps: int) -> tuple[Cell, ...]:
    """The cells of the grid at most `steps` away: nearest first, then towards the middle."""
    around = Area(cell[0] - steps, cell[1] - steps, 2 * steps + 1, 2 * steps + 1)
    cells = [
        (row, column)
        for row, column in around
        if 0 <= row < ROWS and 0 <= column < COLUMNS and distance(cell, (row, column)) <= steps
    ]
    return tuple(sorted(cells, key=lambda near: (distance(cell, near), off_middle(near))))


def distance(one: Cell, other: Cell) -> int:
    """Steps between two cells, if nothing were in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def off_middle(cell: Cell) -> tuple[float, float]:
    """A key that sorts cells from the middle outwards, alike in all four corners."""
    rows, columns = abs(cell[0] - MIDDLE[0]), abs(cell[1] - MIDDLE[1])
    return rows + columns, rows
