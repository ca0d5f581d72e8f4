"""Meters and countdowns."""

import math

from ecs.match.screens.nodes import Countdown, Meter
from render.geometry import Rect
from render.look import ACCENT, DANGER, LINE, color_of
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES
from render.paint.quads import Ease, Habit, Motion, Pose
from render.widgets.widget import Span, Widget, draws

_THICKNESS = 9
_TRACK = LINE.faded(0.75)


def fullness(value: float, most: float) -> float:
    return min(max(value / most, 0), 1) if most > 0 else 0


@draws(Meter)
class MeterWidget(Widget[Meter]):
    _MOST_PIPS = 12
    _PIP_GAP = 3.5

    def measure_width(self) -> Span:
        return Span(60, 160)

    def measure_height(self, _width: float) -> Span:
        return Span.exactly(_THICKNESS)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, bar = self.node, Rect.around(rect.center, rect.width, _THICKNESS)
        if 0 < node.most <= self._MOST_PIPS:
            step = (bar.width + self._PIP_GAP) / node.most
            first = bar._replace(width=step - self._PIP_GAP)
            track = [first.shifted(step * index, 0) for index in range(node.most)]
            filled = track[: max(node.value, 0)]
        else:
            width = bar.width * fullness(node.value, node.most)
            track, filled = [bar], [bar._replace(width=max(width, _THICKNESS))] if width else []
        color = color_of(node.seat, node.tone)
        for part in track:
            canvas.box(part, _TRACK, _THICKNESS)
        for part in filled:
            canvas.box(part, color, _THICKNESS, sheen=0.15)
        if filled and self.changed_at > self.born:
            with canvas.moving(Motion(self.changed_at, 0.9, after=Pose(alpha=0), ease=Ease.STEADY)):
                canvas.box(filled[-1].inset(-4), color.as_light(), _THICKNESS, blur=16)


@draws(Countdown)
class CountdownWidget(Widget[Countdown]):
    ticks = True
    _STYLE = STYLES["heading"]
    _NUMBER_WIDTH = 46
    _URGENT_SECONDS = 3
    _painted: tuple[int, bool] | None = None

    def measure_width(self) -> Span:
        return Span(120, 220)

    def measure_height(self, _width: float) -> Span:
        return Span.exactly(self._STYLE.leading)

    def tick(self) -> None:
        if self._painted != self._reading():
            self._painted = self._reading()
            self.repaint()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        left = self.clock.seconds_until(self.node.due)
        color = DANGER if left <= self._URGENT_SECONDS else ACCENT
        canvas.text(str(math.ceil(left)), rect.at(0, 0.5), self._STYLE, color, "start")
        bar = Rect.around(rect.center, rect.width - self._NUMBER_WIDTH, _THICKNESS)
        bar = bar.shifted(self._NUMBER_WIDTH / 2, 0)
        canvas.box(bar, _TRACK, _THICKNESS)
        if left:
            filled = bar._replace(width=bar.width * fullness(left * 1000, self.node.length))
            habit = Habit.DRAIN if self.clock.running else Habit.NONE
            with canvas.moving(Motion(self.clock.now, left)):
                canvas.box(filled, color, _THICKNESS, sheen=0.15, habit=habit)

    def _reading(self) -> tuple[int, bool]:
        return math.ceil(self.clock.seconds_until(self.node.due)), self.clock.running
