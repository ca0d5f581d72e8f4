"""Words that come and go: toasts for both long sides, and refusals and names beside a finger."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ecs.match.screens.cues import Toast
from render.clock import Clock
from render.geometry import Point, Rect
from render.look import DANGER, MUTED, RADIUS, Color, Palette, emblem_of, palette_named
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.overlay import Effect, Overlay
from render.paint.quads import Ease, Motion, Pose
from render.touch.taps import Refusal
from render.widgets.card import paint_panel

_SHELVES = 3
_SHELF_HEIGHT = 62
_LOWEST_SHELF = 48
_PADDING = 13
_FADING_SECONDS = 0.3
_SAME_FINGER_PIXELS = 160


@dataclass(frozen=True, slots=True)
class _Notice:
    text: str
    style: Type
    icon: str
    color: Color
    start: float
    widest: float
    palette: Palette

    @property
    def end(self) -> float:
        return self.start + min(2 + len(self.text) * 0.04, 6)

    def paint(self, canvas: Canvas, place: Callable[[float, float], Rect]) -> None:
        """`place` gives a rectangle of a width and a height its position."""
        style, indent = self.style, self.style.size * 1.6 if self.icon else 0
        lines = style.wrap(self.text, self.widest)[:4]
        width = max(map(style.width, lines)) + indent + 3 * _PADDING
        rect = place(width, len(lines) * style.leading + 2 * _PADDING)
        inner = rect.inset(1.5 * _PADDING, _PADDING)
        fading = Motion(self.end - _FADING_SECONDS, _FADING_SECONDS, after=Pose(alpha=0))
        coming = Motion(self.start, 0.2, canvas.pose(y=14, scale=0.9, alpha=0), ease=Ease.SPRING)
        staying = Motion(coming.end, fading.start - coming.end)
        with canvas.playing([coming, staying, fading], rect.center):
            canvas.shadow(rect, RADIUS["large"], 10)
            paint_panel(canvas, rect, self.color, self.palette.surface)
            if self.icon:
                center = inner.left + style.size * 0.55, inner.center[1]
                canvas.icon(self.icon, center, style.size * 1.1, self.color)
            canvas.paragraph(lines, inner.shifted(indent, 0), style, self.palette.tones["plain"])


class Notices:
    def __init__(self, overlay: Overlay, clock: Clock) -> None:
        self._clock = clock
        self.overlay = overlay
        self.palette = palette_named("")
        self._shelves: dict[int, Effect] = {}
        self._asides: list[tuple[Point, Effect]] = []

    def toast(self, toast: Toast, start: float) -> None:
        """It takes the lowest free shelf, or else the oldest toast's."""
        free = (
            shelf
            for shelf in range(_SHELVES)
            if shelf not in self._shelves or self._shelves[shelf].end <= start
        )
        shelf = next(free, None)
        if shelf is None:
            shelf = min(self._shelves, key=lambda shelf: self._shelves[shelf].start)
            self._shelves[shelf].end = start
        is_plain = toast.seat is None and toast.tone == "plain"
        palette = self.palette
        quiet = palette.line.mixed(palette.tones["muted"], 0.5)
        color = quiet if is_plain else palette.color_of(toast.seat, toast.tone)
        emblem = "" if toast.seat is None else emblem_of(toast.seat)
        style = self._clock.style("heading")
        notice = _Notice(toast.text, style, emblem, color, start, 1100, palette)
        effect = self.overlay.add(partial(_paint_toast, notice, shelf), start, notice.end)
        self._shelves[shelf] = effect

    def refuse(self, refusal: Refusal, now: float) -> None:
        style = self._clock.style("body")
        notice = _Notice(refusal.reason, style, "warning", DANGER, now, 360, self.palette)
        self._show_beside(notice, refusal.pixel, refusal.turns)

    def explain(self, words: str, finger: Point, turns: int, now: float) -> None:
        notice = _Notice(words, self._clock.style("body"), "info", MUTED, now, 360, self.palette)
        self._show_beside(notice, finger, turns)

    def _show_beside(self, notice: _Notice, finger: Point, turns: int) -> None:
        """It replaces any that is still showing near the same finger."""
        now = notice.start
        for pixel, effect in self._asides:
            if math.dist(pixel, finger) < _SAME_FINGER_PIXELS:
                effect.end = now
        self._asides = [(pixel, effect) for pixel, effect in self._asides if effect.end > now]
        effect = self.overlay.add(partial(_paint_aside, notice, finger, turns), now, notice.end)
        self._asides.append((finger, effect))


def _paint_toast(notice: _Notice, shelf: int, screen: Canvas) -> None:
    for turns in (0, 2):
        canvas, table = screen.turned(screen.bounds, turns)
        center = 0, table.bottom - _LOWEST_SHELF - shelf * _SHELF_HEIGHT
        notice.paint(canvas, partial(Rect.around, center))


def _paint_aside(notice: _Notice, finger: Point, turns: int, screen: Canvas) -> None:
    canvas = screen.about(screen.frame.local(finger), turns)

    def beyond_the_finger(width: float, height: float) -> Rect:
        return Rect(-width / 2, -height - 44, width, height).pushed_into(canvas.bounds.inset(8))

    notice.paint(canvas, beyond_the_finger)
