"""A finger that draws. Its ink is the table's own until the host has answered."""

import math
from collections.abc import Iterator

from ecs.match.screens.scene import Pen, Scene
from ecs.values import Cell
from render.geometry import Frame, Rect
from render.look import color_named
from render.paint.canvas import Canvas
from render.paint.curves import simplified, stroke
from render.paint.quads import NO_QUADS, Quads, joined
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.taps import Sent
from render.widgets.widget import Widget

MOST_POINTS = 400
_TOLERANCE = 1.0
"""How far, in a scene's units, what is sent may stray from what was drawn."""
_SPACING = 3
"""In those units. A fast touch frame reports many more points than a line needs."""
_SHORTEST_PIECE = 4
"""In pixels, of a stroke that is still being drawn."""
_LONGEST_RUN = 16


class Ink(Grip):
    """It shows on every copy of its scene."""

    def __init__(self, scene: Widget[Scene], hand: Hand) -> None:
        self._scene = scene
        self._hand = hand
        self._points = list(hand.spot.cells_at(hand.touch.position))
        self._pieces: list[tuple[tuple[Cell, ...], Sent]] = []
        self._wet: dict[int, _Wet] = {}

    def move(self, touch: Touch) -> Grip:
        paper = self._hand.parts().get(None, self._hand.spot)
        point = (paper.cells_at(touch.position) or self._points)[-1]
        if point != self._points[-1]:
            if len(self._points) > 1 and math.dist(*self._points[-2:]) < _SPACING:
                self._points.pop()
            self._points.append(point)
        return self

    def lift(self, _: Touch) -> None:
        if self._scene.is_dropped or self._scene.node.pen is None:
            return
        pixel = 1 / (self._hand.spot.plane or Frame()).scale
        points = simplified(self._points, max(_TOLERANCE, pixel))
        for first in range(0, max(len(points) - 1, 1), MOST_POINTS - 1):
            piece = tuple(points[first : first + MOST_POINTS])
            self._pieces.append((piece, self._hand.send(piece, is_heard=False)))

    def linger(self, _now: float) -> bool:
        return any(sent.is_accepted is None for _, sent in self._pieces)

    def draw(self, canvas: Canvas) -> None:
        for paper, wet in self._copies(canvas):
            wet.draw(paper, self._points)

    def draw_lingering(self, canvas: Canvas) -> None:
        for paper, wet in self._copies(canvas):
            for piece, sent in self._pieces:
                if sent.is_accepted is None:
                    wet.draw_as_sent(paper, piece)

    def _copies(self, canvas: Canvas) -> Iterator[tuple[Canvas, "_Wet"]]:
        pen = self._scene.node.pen
        if pen is None or self._scene.is_dropped:
            return
        for spot in self._hand.spots():
            if spot.plane:
                clip = spot.frame.pixels(spot.rect).cut_to(spot.clip)
                wet = self._wet.get(spot.plane.turns)
                if wet is None or wet.setting != (spot.plane, clip, pen):
                    wet = self._wet[spot.plane.turns] = _Wet((spot.plane, clip, pen))
                yield Canvas(canvas.atlas, canvas.screen, spot.plane, clip, canvas.drawing), wet


class _Wet:
    """A growing stroke on one copy. A frame adds to its end, which is smoothed a run at a time."""

    def __init__(self, setting: tuple[Frame, Rect, Pen]) -> None:
        self.setting = setting
        self._smooth = self._rough = NO_QUADS
        self._run: list[Cell] = []
        self._read = 0
        self._as_sent: dict[tuple[Cell, ...], Quads] = {}

    def draw_as_sent(self, paper: Canvas, points: tuple[Cell, ...]) -> None:
        """Exactly as the host's line will be."""
        if points not in self._as_sent:
            pen = self.setting[2]
            self._as_sent[points] = stroke(paper, points, pen.width, color_named(pen.color))
        paper.drawing.add(self._as_sent[points])

    def draw(self, paper: Canvas, points: list[Cell]) -> None:
        pen, run = self.setting[2], self._run
        color, width = color_named(pen.color), max(pen.width, 1 / paper.frame.scale)
        for point in points[self._read :]:
            if not run or math.dist(run[-1], point) * paper.frame.scale >= _SHORTEST_PIECE:
                own = paper.blank()
                own.line(run[-1] if run else point, point, color, width)
                self._rough = joined([self._rough, own.drawing.quads()])
                run.append(point)
        self._read = len(points) - 1
        if len(run) > _LONGEST_RUN:
            self._smooth = joined([self._smooth, stroke(paper, run, width, color)])
            self._rough, run[:] = NO_QUADS, run[-1:]
        paper.drawing.add(self._smooth)
        paper.drawing.add(self._rough)
        paper.line(run[-1], points[-1], color, width)
