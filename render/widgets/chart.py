"""A line for each seat."""

from itertools import pairwise

from ecs.match.screens.nodes import Chart
from render.geometry import Rect
from render.look import GROUND, LINE, MUTED, RADIUS, color_of, emblem_of
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES
from render.widgets.gauges import fullness
from render.widgets.widget import Span, Widget, draws

_CAPTION = STYLES["caption"]
_APART = 2.5
"""Lines are nudged apart by this much, so that level seats do not hide each other."""


@draws(Chart)
class ChartWidget(Widget[Chart]):
    def measure_width(self) -> Span:
        return Span(220, 560)

    def measure_height(self, width: float) -> Span:
        return Span.exactly(min(max(width * 0.42, 130), 260))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node = self.node
        canvas.box(rect, GROUND.faded(0.55), RADIUS["small"])
        indent = _CAPTION.width(str(node.most)) + 22
        plot = Rect.between(
            (rect.left + indent, rect.top + 20), (rect.right - 24, rect.bottom - 34)
        )
        for value in {0, node.most // 2, node.most}:
            y = plot.at(0, 1 - fullness(value, node.most))[1]
            canvas.line((plot.left, y), (plot.right, y), LINE, 1.25)
            canvas.text(str(value), (plot.left - 10, y), _CAPTION, MUTED, "end")
        label = _CAPTION.shorten(node.label, plot.width)
        canvas.text(label, (plot.center[0], rect.bottom - 16), _CAPTION, MUTED)

        steps = max([1, *(len(values) - 1 for values in node.lines)])
        for seat, values in enumerate(node.lines):
            own = plot.shifted(0, (seat - (len(node.lines) - 1) / 2) * _APART)
            points = [
                own.at(step / steps, 1 - fullness(value, node.most))
                for step, value in enumerate(values)
            ]
            for start, end in pairwise(points):
                canvas.line(start, end, color_of(seat), 3)
            if points:
                canvas.disc(points[-1], 22, GROUND)
                canvas.icon(emblem_of(seat), points[-1], 17, color_of(seat))
