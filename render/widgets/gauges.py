"""Meters."""

from ecs.match.screens.nodes import Meter
from render.geometry import Rect
from render.look import LINE, color_of
from render.paint.canvas import Canvas
from render.paint.quads import Ease, Motion, Pose
from render.widgets.widget import Span, Widget, draws

THICKNESS = 9
TRACK = LINE.faded(0.75)


def fullness(value: float, most: float) -> float:
    return min(max(value / most, 0), 1) if most > 0 else 0


@draws(Meter)
class MeterWidget(Widget[Meter]):
    _MOST_PIPS = 12
    _PIP_GAP = 3.5

    def measure_width(self) -> Span:
        return Span(60, 160)

    def measure_height(self, _width: float) -> Span:
        return Span.exactly(THICKNESS)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, bar = self.node, Rect.around(rect.center, rect.width, THICKNESS)
        if 0 < node.most <= self._MOST_PIPS:
            step = (bar.width + self._PIP_GAP) / node.most
            first = bar._replace(width=step - self._PIP_GAP)
            track = [first.shifted(step * index, 0) for index in range(node.most)]
            filled = track[: max(node.value, 0)]
        else:
            width = bar.width * fullness(node.value, node.most)
            track, filled = [bar], [bar._replace(width=max(width, THICKNESS))] if width else []
        color = color_of(node.seat, node.tone)
        for part in track:
            canvas.box(part, TRACK, THICKNESS)
        for part in filled:
            canvas.box(part, color, THICKNESS, sheen=0.15)
        if filled and self.changed_at > self.born:
            with canvas.moving(Motion(self.changed_at, 0.9, after=Pose(alpha=0), ease=Ease.STEADY)):
                canvas.box(filled[-1].inset(-4), color.as_light(), THICKNESS, blur=16)
