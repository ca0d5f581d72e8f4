"""A finger that carries a piece, and the trail that it leaves."""

from itertools import pairwise
from typing import TYPE_CHECKING

from render.geometry import Frame, Point, Rect
from render.grid import CELL, square
from render.look import BLACK, GROUND, PLAIN, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.magnifier import Magnifier
from render.paint.quads import NO_QUADS, Quads
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.press import Press
from render.touch.route import Route
from render.touch.spots import Spot

if TYPE_CHECKING:
    from render.widgets.board.piece import PieceWidget

_TOO_FAR = Color.parse("#e02430")
_RAISED = 1.15
_LENGTH = Type(26, bold=True)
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
        self._position = hand.touch.position
        self._route = Route(piece.node.cell)
        self._trail: tuple[object, Frame, Quads] = None, Frame(), NO_QUADS
        """What it was painted for, the frame that it was painted in, and its quads."""
        piece.pick_up()

    def move(self, touch: Touch) -> Grip:
        self._position = touch.position
        self._follow()
        return self

    def hold(self, _now: float) -> None:
        self._follow()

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
        canvas = Canvas(canvas.atlas, canvas.screen, canvas.frame, board.clip, canvas.drawing)
        self._draw_trail(canvas.within(grid.frame))
        side = CELL * grid.frame.scale
        canvas.within(Frame()).disc(self._position, side * 1.3, BLACK.faded(0.5), blur=side / 2)
        frame, quads = self._piece.likeness
        drawn = frame.about(square(self._piece.node.cell).center)
        held = Frame(*self._position, grid.frame.scale * _RAISED)
        canvas.drawing.add(Magnifier.between(drawn, held, canvas.clip).quads(quads))
        turns = (grid.frame.turns + grid.facing) % 4
        self._draw_length(canvas.within(Frame(*self._position, canvas.unit, turns)), side)

    def _board(self) -> Spot | None:
        """The cells of the copy that the finger landed on, where they are now."""
        if not self._piece.can_be_carried:
            return None
        _, spots = self._hand.surface.shown(self._hand.hit.layer)
        path, side = self._piece.path.rpartition("/")[0], self._hand.side
        return next((s for s in spots.of(path) if s.grid and s.frame.turns == side), None)

    def _follow(self) -> None:
        if (board := self._board()) and (grid := board.grid):
            if self._route.cells[0] != self._piece.node.cell:
                self._route = Route(self._piece.node.cell)
            row, column = grid.cell_at(self._position)
            self._route.lead_to(
                (min(max(row, 0), grid.rows - 1), min(max(column, 0), grid.columns - 1))
            )

    def _color(self, steps: int) -> Color:
        reach = self._piece.node.reach
        return _TOO_FAR if reach and steps > reach else PLAIN

    def _draw_trail(self, canvas: Canvas) -> None:
        """It is painted only when the route has changed, and follows a pan or a pinch meanwhile."""
        subject = tuple(self._route.cells), self._piece.node.reach
        if subject != self._trail[0]:
            own = canvas.blank()
            self._paint_trail(own)
            self._trail = subject, canvas.frame, own.drawing.quads()
        _, painted, quads = self._trail
        canvas.drawing.add(Magnifier.between(painted, canvas.frame, canvas.clip).quads(quads))

    def _paint_trail(self, canvas: Canvas) -> None:
        squares = [square(cell) for cell in self._route.cells]
        for steps, rect in enumerate(squares[1:], start=1):
            canvas.box(rect.inset(1), self._color(steps).faded(0.2), 4)
        legs = list(pairwise(rect.center for rect in squares))
        for start, end in legs:
            canvas.line(start, end, BLACK.faded(0.7), 4.5)
        for steps, (start, end) in reversed(list(enumerate(legs, start=1))):
            canvas.line(start, end, self._color(steps), 2.2)
            canvas.disc(end, 6, self._color(steps))
        color = self._color(self._route.length)
        canvas.box(squares[-1], color.faded(0.12), 4, edge=color, edge_width=1.5)

    def _draw_length(self, canvas: Canvas, side: float) -> None:
        length, reach = self._route.length, self._piece.node.reach
        words = f"{length} / {reach}" if reach else str(length)
        rise = max(side / canvas.unit * _RAISED / 2, _CLEAR_OF_THE_FINGER) + 30
        plate = Rect.around((0, -rise), _LENGTH.width(words) + 28, 42)
        plate = plate.pushed_into(canvas.bounds)
        fill = _TOO_FAR if self._color(length) == _TOO_FAR else GROUND.faded(0.92)
        canvas.box(plate, fill, 21, edge=WHITE.faded(0.6), edge_width=1.5)
        canvas.text(words, plate.center, _LENGTH, WHITE)
