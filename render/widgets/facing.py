"""A column that fills its room, turned to one place or shown to both long sides."""

from ecs.match.screens.nodes import Facing
from render.geometry import TURNS, Rect
from render.look import LINE
from render.paint.canvas import Canvas
from render.widgets.stack import Stack
from render.widgets.widget import Span, Widget, draws

_ALL_THERE_IS = Span(200, 4000)
_AISLE = 28


@draws(Facing)
class FacingWidget(Widget[Facing]):
    def measure_width(self) -> Span:
        return _ALL_THERE_IS

    def measure_height(self, _width: float) -> Span:
        return _ALL_THERE_IS

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        stack = Stack(self.children)
        if self.node.place != "center":
            stack.draw_fitted(*canvas.turned(rect, TURNS[self.node.place]), stretch=True)
            return
        canvas.line(rect.at(0.04, 0.5), rect.at(0.96, 0.5), LINE.faded(0.7), 2)
        for turns in (2, 0):
            turned, room = canvas.turned(rect, turns)
            near_half = Rect.between((room.left, _AISLE / 2), room.at(1, 1))
            stack.draw_fitted(turned, near_half, stretch=True)
