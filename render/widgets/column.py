"""Columns, and those that scroll."""

from functools import cached_property

from ecs.match.screens.nodes import Column, Haze
from render.geometry import Rect
from render.look import SPACE
from render.paint.canvas import Canvas
from render.widgets.scrolling import Scrolling
from render.widgets.stack import Stack
from render.widgets.widget import Span, Widget, draws


@draws(Column)
class ColumnWidget(Widget[Column]):
    @property
    def stack(self) -> Stack:
        return Stack(self.children, SPACE[self.node.gap], self.node.align)

    def measure_width(self) -> Span:
        return self.stack.width()

    def measure_height(self, width: float) -> Span:
        return self.stack.height(width)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        self.stack.draw(canvas, rect)


@draws(Haze)
class HazeWidget(Widget[Haze]):
    """Only a tablet blurs it."""

    def measure_width(self) -> Span:
        return Stack(self.children).width()

    def measure_height(self, width: float) -> Span:
        return Stack(self.children).height(width)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        Stack(self.children).draw(canvas, rect)


@draws(Column, when=lambda node, _: node.scroll)
class ListWidget(ColumnWidget):
    @cached_property
    def scrolling(self) -> Scrolling:
        return Scrolling(self)

    def measure_height(self, width: float) -> Span:
        return Scrolling.height(self.stack, width)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        self.scrolling.draw(canvas, self.stack, rect, from_end=self.node.from_end)
