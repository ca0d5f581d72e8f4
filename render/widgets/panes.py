"""Panes and tabs, which on the table are plain rows."""

from ecs.match.screens.nodes import Panes, Tabs
from render.geometry import Rect
from render.look import SPACE
from render.paint.canvas import Canvas
from render.widgets.widget import AnyWidget, Span, Widget, draws


@draws(Panes)
@draws(Tabs)
class SharedRow(Widget[Panes | Tabs]):
    """Each child has a fixed share of the width, and all of the height."""

    @property
    def gap(self) -> float:
        return SPACE["medium" if isinstance(self.node, Panes) else "small"]

    def measure_width(self) -> Span:
        shares = self._shares()
        least = max((child.width().least / share for child, share in shares), default=0)
        ideal = max((child.width().ideal / share for child, share in shares), default=0)
        return Span(least, ideal).plus(self._gaps)

    def measure_height(self, width: float) -> Span:
        room = max(width - self._gaps, 1)
        spans = [child.height(room * share) for child, share in self._shares()] or [Span(0, 0)]
        return Span(max(span.least for span in spans), max(span.ideal for span in spans))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        left, room = rect.left, max(rect.width - self._gaps, 1)
        for child, share in self._shares():
            child.draw(canvas, Rect(left, rect.top, room * share, rect.height))
            left += room * share + self.gap

    @property
    def _gaps(self) -> float:
        return self.gap * max(len(self.children) - 1, 0)

    def _shares(self) -> list[tuple[AnyWidget, float]]:
        if isinstance(self.node, Panes) and len(self.children) == 2:
            second = min(max(self.node.share, 5), 95) / 100
            return list(zip(self.children, (1 - second, second), strict=True))
        return [(child, 1 / len(self.children)) for child in self.children]
