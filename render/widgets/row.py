"""Rows, on one line or flowing onto more."""

from ecs.match.screens.nodes import Row
from render.geometry import Rect
from render.look import SPACE
from render.paint.canvas import SHARE, Canvas
from render.widgets.stack import share_out
from render.widgets.widget import AnyWidget, Span, Widget, draws

_Line = list[tuple[AnyWidget, float]]
"""Widgets side by side, and the width of each."""


@draws(Row)
class RowWidget(Widget[Row]):
    @property
    def gap(self) -> float:
        return SPACE[self.node.gap]

    def measure_width(self) -> Span:
        spans = [child.width() for child in self.children] or [Span(0, 0)]
        gaps = self.gap * (len(spans) - 1)
        least = [span.least for span in spans]
        ideals = [span.ideal for span in spans]
        ideal = (max(ideals) * len(ideals) if self.node.even else sum(ideals)) + gaps
        return Span(max(least) if self.node.wrap else sum(least) + gaps, ideal)

    def measure_height(self, width: float) -> Span:
        spans = [_height(line) for line in self._lines(width)]
        total = Span(sum(span.least for span in spans), sum(span.ideal for span in spans))
        return total.plus(self.gap * max(len(spans) - 1, 0))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        lines = self._lines(rect.width)
        room = rect.height - self.gap * (len(lines) - 1)
        heights = share_out([_height(line) for line in lines], [True] * len(lines), room)
        top = rect.top
        for line, height in zip(lines, heights, strict=True):
            self._paint_line(canvas, line, Rect(rect.left, top, rect.width, height))
            top += height + self.gap

    def _paint_line(self, canvas: Canvas, line: _Line, rect: Rect) -> None:
        gap, left = self.gap, rect.left
        spare = rect.width - sum(width for _, width in line) - gap * (len(line) - 1)
        if self.node.justify == "between":
            gap += spare / max(len(line) - 1, 1)
        else:
            left += spare * SHARE[self.node.justify]
        for child, width in line:
            height = rect.height if self.node.even else min(child.height(width).ideal, rect.height)
            child.draw(canvas, Rect(left, rect.center[1] - height / 2, width, height))
            left += width + gap

    def _lines(self, width: float) -> list[_Line]:
        lines: list[list[AnyWidget]] = []
        used = 0.0
        for child in self.children:
            used += self.gap + child.width().ideal
            if not lines or (self.node.wrap and used > width + 0.01):
                lines.append([])
                used = child.width().ideal
            lines[-1].append(child)
        return [self._spread(line, width - self.gap * (len(line) - 1)) for line in lines]

    def _spread(self, children: list[AnyWidget], room: float) -> _Line:
        """Children that grow come out equally wide, unless one of them would then be squeezed."""
        if self.node.even:
            return [(child, room / len(children)) for child in children]
        spans = [child.width() for child in children]
        growing = [child.node.grow for child in children]
        widest = max((child.width().ideal for child in children if child.node.grow), default=0)
        levelled = [
            span._replace(ideal=widest) if grows else span
            for span, grows in zip(spans, growing, strict=True)
        ]
        if sum(span.ideal for span in levelled) <= room:
            spans = levelled
        return list(zip(children, share_out(spans, growing, room), strict=True))


def _height(line: _Line) -> Span:
    spans = [child.height(width) for child, width in line]
    return Span(max(span.least for span in spans), max(span.ideal for span in spans))
