"""What all of a board's children share."""

from enum import IntEnum, auto

from ecs.match.screens.board import Board
from ecs.match.screens.nodes import Node
from render.geometry import TURNS, Frame
from render.grid import Grid
from render.widgets.widget import NodeType, Widget


class Level(IntEnum):
    """The order of drawing, and so of who gets a touch: the last first."""

    GROUND = auto()
    PINS = auto()
    FLAT_PIECES = auto()
    PIECES = auto()
    MARKS = auto()
    RINGS = auto()


def is_on_a_board(_node: Node, parent: Node | None) -> bool:
    return isinstance(parent, Board)


def grid_of(board: Board, frame: Frame) -> Grid:
    return Grid(frame, board.rows, board.columns, TURNS[board.facing])


class Fixture(Widget[NodeType]):
    """It is drawn in its board's frame, and given the room that the board is in."""

    @property
    def level(self) -> Level:
        raise NotImplementedError

    def grid(self, frame: Frame) -> Grid:
        assert self.parent is not None
        return grid_of(self.parent.node, frame)
