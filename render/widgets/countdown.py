"""Countdowns: a bar, and a dial. Each is painted once a second, and the GPU moves it between."""

import math
from itertools import pairwise

from ecs.match.screens.nodes import Countdown
from render.geometry import Point, Rect
from render.look import ACCENT, CLEAR, DANGER, GROUND, MUTED, PLAIN, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES, Type
from render.paint.quads import Ease, Habit, Motion, Pose
from render.widgets.gauges import THICKNESS, TRACK, fullness
from render.widgets.widget import Span, Widget, draws

_URGENT_SECONDS = 10


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


class CountdownWidget(Widget[Countdown]):
    ticks = True
    _painted: tuple[int, bool, bool] | None = None

    @property
    def left(self) -> float:
        """In seconds."""
        node = self.node
        return self.clock.seconds_until(node.due) if node.left is None else max(node.left, 0) / 1000

    @property
    def is_running(self) -> bool:
        return self.clock.running and self.node.left is None

    def tick(self) -> None:
        reading = math.ceil(self.left), self.is_running, self.clock.is_calm
        if self._painted != reading:
            self._painted = reading
            self.repaint()


@draws(Countdown)
class BarWidget(CountdownWidget):
    _STYLE = STYLES["heading"]

    def measure_width(self) -> Span:
        return Span(120, 220)

    def measure_height(self, _width: float) -> Span:
        return Span.exactly(self._STYLE.leading)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        left, is_long = self.left, self.node.length >= 60_000
        color = DANGER if left <= (_URGENT_SECONDS if is_long else 3) else ACCENT
        number = minutes_and_seconds(left) if is_long else str(math.ceil(left))
        indent = 70 if is_long else 46
        canvas.text(number, rect.at(0, 0.5), self._STYLE, color, "start")
        bar = Rect.around(rect.center, rect.width - indent, THICKNESS).shifted(indent / 2, 0)
        canvas.box(bar, TRACK, THICKNESS)
        if left:
            filled = bar._replace(width=bar.width * fullness(left * 1000, self.node.length))
            habit = Habit.DRAIN if self.is_running else Habit.NONE
            with canvas.moving(Motion(self.clock.now, left)):
                canvas.box(filled, color, THICKNESS, sheen=0.15, habit=habit)


@draws(Countdown, when=lambda node, _: node.style == "dial")
class DialWidget(CountdownWidget):
    """It is painted on a face whose radius is 100, whatever its size."""

    _DIAMETER = Span(110, 170)
    _RING, _RING_WIDTH, _PIECES = 88, 11, 180
    _NUMBERS = Type(50, bold=True)

    def measure_width(self) -> Span:
        return self._DIAMETER

    def measure_height(self, width: float) -> Span:
        ideal = max(width, self._DIAMETER.ideal) if self.node.grow else self._DIAMETER.ideal
        return self._DIAMETER._replace(ideal=ideal)

    def paint(self, table: Canvas, rect: Rect) -> None:
        canvas = table.about(rect.center, zoom=max(min(rect.width, rect.height), 1) / 200)
        is_urgent = self.left <= _URGENT_SECONDS
        color = DANGER if is_urgent else ACCENT
        canvas.disc((0, 0), 198, GROUND.mixed(color, 0.16 * is_urgent).faded(0.88))
        ring = Rect.around((0, 0), 2 * self._RING + self._RING_WIDTH)
        canvas.box(ring, CLEAR, ring.width, edge=TRACK, edge_width=self._RING_WIDTH)
        for mark in range(60):
            inner, strength = (71, 0.7) if mark % 5 == 0 else (74.5, 0.3)
            canvas.line(
                _on_face(mark / 60, inner), _on_face(mark / 60, 77), MUTED.faded(strength), 0.9
            )
        if self.left and self.node.length > 0:
            self._paint_arc(canvas, color)
        second_began = self.clock.now - (math.ceil(self.left) - self.left)
        swell = 1.16 if is_urgent and self.is_running and self.left else 1
        with canvas.moving(Motion(second_began, 0.45, Pose(scale=swell))):
            self._paint_numbers(canvas, color if is_urgent else PLAIN)

    def _paint_arc(self, canvas: Canvas, color: Color) -> None:
        """The pieces that will outlast this second, and a head that eats up the others."""
        now, length = self.clock.now, self.node.length / 1000
        share = fullness(self.left, length)
        soon = fullness(self.left - 1, length) if self.is_running else share
        stops = [piece / self._PIECES for piece in range(int(share * self._PIECES) + 1)]
        for start, end in pairwise(stops):
            ends = _on_face(start, self._RING), _on_face(end, self._RING)
            if end <= soon:
                canvas.line(*ends, color, self._RING_WIDTH)
                continue
            with canvas.playing([Motion(now, (share - end) * length)]):
                canvas.line(*ends, color, self._RING_WIDTH)
        places = [_on_face(share + (soon - share) * leg / 8, self._RING) for leg in range(9)]
        leg_seconds = min(self.left, 1) / 8
        legs = [
            Motion(
                now + index * leg_seconds,
                leg_seconds,
                canvas.pose(*one),
                canvas.pose(*other),
                Ease.STEADY,
            ).only()
            for index, (one, other) in enumerate(pairwise(places))
        ]
        resting = canvas.pose(*places[-1])
        legs.append(Motion(legs[-1].end, 1, resting, resting, shown_from=legs[-1].end))
        with canvas.through(legs):
            canvas.disc((0, 0), self._RING_WIDTH * 1.6, color.mixed(WHITE, 0.6))

    def _paint_numbers(self, canvas: Canvas, color: Color) -> None:
        """Figure by figure: they then stand still, and a large dial does not fill the atlas."""
        figures = minutes_and_seconds(self.left)
        style = self._NUMBERS._replace(size=self._NUMBERS.size * 4 / max(len(figures), 4))
        widths = [style.width(":" if figure == ":" else "0") for figure in figures]
        left = -sum(widths) / 2
        for figure, width in zip(figures, widths, strict=True):
            canvas.text(
                figure, (left + width / 2, -style.size * 0.08 * (figure == ":")), style, color
            )
            left += width


def _on_face(share: float, radius: float) -> Point:
    """Clockwise from the top."""
    return radius * math.sin(share * math.tau), -radius * math.cos(share * math.tau)
