"""Lays widgets out from top to bottom. Columns, cards, docks, dialogs and pins all use it."""

from collections.abc import Sequence
from typing import NamedTuple

from ecs.match.screens.nodes import Align
from render.geometry import Point, Rect
from render.look import SPACE
from render.paint.canvas import SHARE, Canvas
from render.widgets.widget import AnyWidget, Span

_SMALLEST_ZOOM = 0.2
_ZOOM_STEP = 0.96


def share_out(spans: Sequence[Span], growing: Sequence[bool], room: float) -> list[float]:
    """Lengths for some room. Those that grow share what is spare; all share a shortage."""
    spare = room - sum(span.ideal for span in spans)
    if spare >= 0:
        share = spare / max(sum(growing), 1)
        return [span.ideal + share * grows for span, grows in zip(spans, growing, strict=True)]
    give = sum(span.ideal - span.least for span in spans)
    squeeze = min(-spare / give, 1) if give else 0
    return [span.ideal - (span.ideal - span.least) * squeeze for span in spans]


class Stack(NamedTuple):
    widgets: Sequence[AnyWidget]
    gap: float = SPACE["medium"]
    align: Align | None = None

    def width(self) -> Span:
        spans = [widget.width() for widget in self.widgets] or [Span(0, 0)]
        return Span(max(span.least for span in spans), max(span.ideal for span in spans))

    def height(self, width: float) -> Span:
        spans = self._heights(width)
        total = Span(sum(span.least for span in spans), sum(span.ideal for span in spans))
        return total.plus(self._gaps)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        growing = [widget.node.grow for widget in self.widgets]
        heights = share_out(self._heights(rect.width), growing, rect.height - self._gaps)
        in_view = canvas.frame.locals(canvas.clip)
        top = rect.top
        for widget, height in zip(self.widgets, heights, strict=True):
            width = self._width_of(widget, rect.width)
            left = rect.left + (rect.width - width) * SHARE[self.align or "start"]
            if top < in_view.bottom and top + height > in_view.top:
                widget.draw(canvas, Rect(left, top, width, height))
            top += height + self.gap

    def draw_fitted(
        self, canvas: Canvas, room: Rect, anchor: Point = (0.5, 0.5), *, stretch: bool = False
    ) -> None:
        """Draw at a point of some room, given in shares of it, and smaller if it would not fit."""
        zoom = 1.0
        while True:
            most_width, most_height = room.width / zoom, room.height / zoom
            width = most_width if stretch else min(self.width().ideal, most_width)
            fits = self.width().least <= most_width and self.height(width).least <= most_height
            if fits or zoom < _SMALLEST_ZOOM:
                break
            zoom *= _ZOOM_STEP
        grows = any(widget.node.grow for widget in self.widgets)
        height = most_height if grows else min(self.height(width).ideal, most_height)
        rect = Rect(-width * anchor[0], -height * anchor[1], width, height)
        self.draw(canvas.about(room.at(*anchor), zoom=zoom), rect)

    @property
    def _gaps(self) -> float:
        return self.gap * max(len(self.widgets) - 1, 0)

    def _heights(self, width: float) -> list[Span]:
        return [widget.height(self._width_of(widget, width)) for widget in self.widgets]

    def _width_of(self, widget: AnyWidget, width: float) -> float:
        return min(widget.width().ideal, width) if self.align else width
