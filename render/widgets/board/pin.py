"""A picture over an area of the board, with a column on it."""

from ecs.match.screens.board import Pin
from render.geometry import TURNS, Frame, Rect
from render.look import RADIUS, SPACE, color_of
from render.paint.canvas import Canvas
from render.widgets.board.fixture import Fixture, Level, is_on_a_board, rect_of
from render.widgets.stack import Stack
from render.widgets.widget import draws

_FRAME = 0.16
"""The share of a picture, on each side, that the column stays clear of."""


@draws(Pin, when=is_on_a_board)
class PinWidget(Fixture[Pin]):
    @property
    def level(self) -> Level:
        return Level.PINS

    @property
    def bounds(self) -> Rect:
        return rect_of(self.node.area)

    def extent(self, canvas: Canvas, _room: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, self.bounds

    def paint(self, canvas: Canvas, room: Rect) -> None:
        node, (_, rect) = self.node, self.extent(canvas, room)
        if node.glow:
            canvas.glow(rect.inset(4), RADIUS["large"], color_of(node.seat), reach=34)
        if node.art:
            canvas.art(node.art, rect, node.seat)
            rect = rect.inset(rect.width * _FRAME, rect.height * _FRAME)
        turned, room = canvas.turned(rect, TURNS[node.facing])
        Stack(self.children, SPACE["small"]).draw_fitted(turned, room)
