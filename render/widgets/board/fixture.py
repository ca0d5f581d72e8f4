"""What all of a board's children share."""

from enum import IntEnum, auto

from ecs.match.screens.board import Area, Board
from ecs.match.screens.nodes import Node
from render.geometry import TURNS, Frame, Rect
from render.grid import CELL, Grid
from render.widgets.widget import NodeType, Widget


class Level(IntEnum):
    """The order of drawing. A touch goes to the last first, but to marks before any piece."""

    PATCHES = auto()
    GROUND = auto()
    GRID = auto()
    REGIONS = auto()
    PINS = auto()
    FLAT_PIECES = auto()
    CROWDS = auto()
    SEGMENTS = auto()
    SHADE = auto()
    MARKS_ON_A_MAP = auto()
    PIECES = auto()
    CAPTIONS = auto()
    MARKS = auto()
    RINGS = auto()


def is_on_a_board(_node: Node, parent: Node | None) -> bool:
    return isinstance(parent, Board)


def grid_of(board: Board, frame: Frame) -> Grid:
    return Grid(frame, board.rows, board.columns, TURNS[board.facing])


def rect_of(area: Area) -> Rect:
    """An area, in its board's units."""
    return Rect(area.left * CELL, area.top * CELL, area.columns * CELL, area.rows * CELL)


class Fixture(Widget[NodeType]):
    """It is drawn in its board's frame, and given the room that the board is in."""

    @property
    def level(self) -> Level:
        raise NotImplementedError

    @property
    def bounds(self) -> Rect | None:
        """Where on the board it is, unless it may be anywhere."""
        return None

    @property
    def is_read(self) -> bool:
        """Whether any of it is turned to whom the board faces."""
        return False

    @property
    def board(self) -> Board:
        assert self.parent is not None
        board: Board = self.parent.node
        return board

    def is_within(self, view: Rect) -> bool:
        bounds = self.bounds
        return bounds is None or bounds.overlaps(view)

    def grid(self, frame: Frame) -> Grid:
        return grid_of(self.board, frame)
