"""A panel that shows how long the table's last frames took, and in which of their two halves."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.cover import Cover
from render.geometry import Point, Rect
from render.look import DANGER, GROUND, LINE, MUTED, PLAIN, TONES
from render.paint.canvas import Canvas
from render.paint.curves import rods
from render.paint.lettering import Type
from render.paint.parts import Part

_FRAMES, _BARS = 960, 120
_REFRESH_SECONDS = 0.5
_PANEL = Rect(-200, 12, 400, 204)
"""From the middle of the table's north edge."""
_INNER = _PANEL.inset(16, 12)
_CHART = Rect(_INNER.left, _INNER.bottom - 56, _INNER.width, 56)
_FAST_FRAME = 1000 / 240
"""In milliseconds. The chart is twice as high."""
_STYLE, _LEADING = Type(17), 23
_COLUMNS = {"median": 0.6, "99%": 0.8, "worst": 1.0}


class Timing(NamedTuple):
    """One frame: when it ended, the seconds to compose it and to draw it, and its draw calls."""

    end: float
    composing: float
    drawing: float
    calls: int


class FrameTimes(Cover):
    """It takes no touches. It is painted twice a second, so that it hardly shows in its figures."""

    def __init__(self) -> None:
        self.is_shown = False
        self._timings = np.zeros((_FRAMES, len(Timing._fields)))
        self._count = 0
        self._is_due, self._painted_at = True, 0.0
        self._parts: list[Part] = []

    def note(self, timing: Timing) -> None:
        self._timings[self._count % _FRAMES] = timing
        self._count += 1
        if timing.end - self._painted_at >= _REFRESH_SECONDS:
            self._is_due, self._painted_at = True, timing.end

    def rows(self) -> dict[str, list[str]]:
        """The median, the 99th percentile and the worst of the last frames."""
        ends, composing, drawing, calls = self._recent().T
        series = {
            "Frame, ms": np.diff(ends) * 1000,
            "Composing, ms": composing * 1000,
            "Drawing, ms": drawing * 1000,
        }
        times = {name: [f"{each:.2f}" for each in _ranked(row)] for name, row in series.items()}
        return times | {"Draw calls": [f"{each:.0f}" for each in _ranked(calls)]}

    def parts(self, screen: Canvas) -> list[Part]:
        if not self.is_shown or self._count < 2:
            return []
        if self._is_due:
            canvas = screen.blank().about(screen.bounds.at(0.5, 0))
            canvas.box(_PANEL, GROUND.faded(0.92), 12, edge=LINE, edge_width=1.25)
            self._paint_rows(canvas)
            self._paint_chart(canvas)
            self._is_due, self._parts = False, canvas.drawing.shown()
        return self._parts

    def repaint(self) -> None:
        self._is_due = True

    def _recent(self) -> NDArray[np.float64]:
        return np.roll(self._timings[: self._count], -self._count, axis=0)

    def _paint_rows(self, canvas: Canvas) -> None:
        edges = [_INNER.at(share, 0)[0] for share in _COLUMNS.values()]
        y = _INNER.top + _LEADING / 2
        for heading, x in zip(_COLUMNS, edges, strict=True):
            canvas.text(heading, (x, y), _STYLE, MUTED, "end")
        for name, numbers in self.rows().items():
            y += _LEADING
            canvas.text(name, (_INNER.left, y), _STYLE, MUTED, "start")
            for number, x in zip(numbers, edges, strict=True):
                _paint_number(canvas, number, (x, y))

    def _paint_chart(self, canvas: Canvas) -> None:
        """Each bar is the most work of a few frames. Over the line, it is too much for 240 Hz."""
        work = self._recent()[:, 1:3].sum(axis=1) * 1000
        peaks = np.maximum.reduceat(work, np.arange(0, len(work), _FRAMES // _BARS))
        x = _CHART.left + (np.arange(len(peaks)) + 0.5) * _CHART.width / _BARS
        top = _CHART.bottom - np.minimum(peaks / (2 * _FAST_FRAME), 1) * _CHART.height
        bars = np.column_stack([x, np.full_like(x, _CHART.bottom), x, top]).reshape(-1, 2, 2)
        canvas.drawing.add(rods(canvas, bars[peaks <= _FAST_FRAME], 2, TONES["good"]))
        canvas.drawing.add(rods(canvas, bars[peaks > _FAST_FRAME], 2, DANGER))
        canvas.line(_CHART.at(0, 0.5), _CHART.at(1, 0.5), PLAIN.faded(0.6), 1)


def _ranked(values: NDArray[np.float64]) -> list[float]:
    ranked: list[float] = np.sort(values)[[len(values) // 2, len(values) * 99 // 100, -1]].tolist()
    return ranked


def _paint_number(canvas: Canvas, number: str, end: Point) -> None:
    """Figure by figure, or every new number would take room in the atlas."""
    x, y = end
    for figure in reversed(number):
        width = _STYLE.width("." if figure == "." else "0")
        canvas.text(figure, (x - width / 2, y), _STYLE, PLAIN)
        x -= width
