"""A finger that carries a piece."""

from typing import TYPE_CHECKING

from render.geometry import Frame, Point
from render.grid import CELL
from render.look import BLACK
from render.paint.canvas import Canvas
from render.paint.magnifier import Magnifier
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.press import Press
from render.touch.route import Route
from render.touch.spots import Spot
from render.widgets.board.trail import Trail

if TYPE_CHECKING:
    from render.widgets.board.piece import PieceWidget

_SHADOW = BLACK.faded(0.5)
_RAISED = 1.15
_CLEAR_OF_THE_FINGER = 44


class Grasp(Press):
    """A finger on a piece that can be carried. It is a tap until it strays, and never zooms."""

    def __init__(self, piece: "PieceWidget", hand: Hand) -> None:
        super().__init__(hand.surface, hand.hit, hand.touch)
        self._piece = piece
        self._hand = hand
        self._viewport = None

    def act(self, spot: Spot, pixel: Point) -> None:
        """Marks have the first claim on a tap, as over any piece."""
        if marks := self._surface.marks_at(self._hit.layer, pixel):
            self._surface.taps.send(marks, marks.spots[0], pixel, marks.spots[0].cells_at(pixel))
        else:
            super().act(spot, pixel)

    def _following(self) -> Grip | None:
        piece = self._piece
        return Carry(piece, self._hand) if piece.can_be_carried and not piece.is_in_hand else None


class Carry(Grip):
    """It follows its board as others pan that, and lets go if the piece is no longer to be had."""

    def __init__(self, piece: "PieceWidget", hand: Hand) -> None:
        self._piece = piece
        self._hand = hand
        self._board_path, self._side = piece.path.rpartition("/")[0], hand.side
        self._position = hand.touch.position
        self._route = Route(piece.node.cell)
        self._trail: Trail | None = None
        piece.pick_up()

    def move(self, touch: Touch) -> Grip:
        """A frame may bring several reports, and the route goes through them all."""
        self._position = touch.position
        if board := self._board():
            self._follow(board)
        return self

    def lift(self, touch: Touch) -> None:
        if self._board():
            cell = self._route.cells[-1]
            self._piece.put_down(cell, self._hand.send((cell,), at=touch.position))

    def release(self) -> None:
        self._piece.let_go()

    def draw(self, canvas: Canvas) -> None:
        board = self._board()
        if board is None or (grid := board.grid) is None:
            return
        self._follow(board)
        side, turns = CELL * grid.frame.scale, (grid.frame.turns + grid.facing) % 4
        trail = self._trail = self._trail or Trail(grid.frame)
        trail.lead(canvas, self._route.cells, self._piece.node.reach, turns)
        trail.draw(canvas, grid.frame, board.clip)

        pixels = Canvas(canvas.atlas, canvas.screen, Frame(), board.clip, canvas.drawing)
        pixels.disc(self._position, side * 1.3, _SHADOW, blur=side / 2)
        frame, quads = self._piece.likeness
        held = Frame(*self._position, grid.frame.scale * _RAISED)
        canvas.drawing.add(Magnifier.between(frame, held, board.clip).quads(quads))

        unit = canvas.unit
        rise = max(side / unit * _RAISED / 2, _CLEAR_OF_THE_FINGER) + 30
        trail.draw_length(canvas, Frame(*self._position, unit, turns).pixel((0, -rise)))

    def _board(self) -> Spot | None:
        """The cells of the copy that the finger landed on, where they are now."""
        if self._piece.can_be_carried:
            for spot in self._hand.surface.shown(self._hand.hit.layer)[1].of(self._board_path):
                if spot.grid and spot.frame.turns == self._side:
                    return spot
        return None

    def _follow(self, board: Spot) -> None:
        if self._route.cells[0] != self._piece.node.cell:
            self._route = Route(self._piece.node.cell)
        if (grid := board.grid) and (cell := grid.cell_at(self._position)) != self._route.cells[-1]:
            row, column = cell
            self._route.lead_to(
                (min(max(row, 0), grid.rows - 1), min(max(column, 0), grid.columns - 1))
            )
