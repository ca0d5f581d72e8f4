"""A finger that draws. Its ink is the table's own until the host has answered."""

from dataclasses import dataclass, replace

from ecs.match.screens.scene import Scene
from ecs.values import Cell
from render.geometry import Frame
from render.look import color_named
from render.paint.canvas import Canvas
from render.paint.curves import simplified, stroke
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.taps import Sent
from render.widgets.widget import Widget

MOST_POINTS = 400
_TOLERANCE = 1.0
"""How far, in a scene's units, what is sent may stray from what was drawn."""


@dataclass(frozen=True, slots=True)
class _Piece:
    points: tuple[Cell, ...]
    sent: Sent


class Ink(Grip):
    """It shows on every copy of its scene."""

    def __init__(self, scene: Widget[Scene], hand: Hand) -> None:
        self._scene = scene
        self._hand = hand
        self._points = list(hand.spot.cells_at(hand.touch.position))
        self._pieces: list[_Piece] = []

    def move(self, touch: Touch) -> Grip:
        paper = self._hand.parts().get(None, self._hand.spot)
        point = (paper.cells_at(touch.position) or self._points)[-1]
        if point != self._points[-1]:
            self._points.append(point)
        return self

    def lift(self, _: Touch) -> None:
        if self._scene.is_dropped or self._scene.node.pen is None:
            return
        pixel = 1 / (self._hand.spot.plane or Frame()).scale
        points = simplified(self._points, max(_TOLERANCE, pixel))
        for first in range(0, max(len(points) - 1, 1), MOST_POINTS - 1):
            piece = tuple(points[first : first + MOST_POINTS])
            self._pieces.append(_Piece(piece, self._hand.send(piece, is_heard=False)))

    def linger(self, _now: float) -> bool:
        return any(piece.sent.is_accepted is None for piece in self._pieces)

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, tuple(self._points))

    def draw_lingering(self, canvas: Canvas) -> None:
        for piece in self._pieces:
            if piece.sent.is_accepted is None:
                self._draw(canvas, piece.points)

    def _draw(self, canvas: Canvas, points: tuple[Cell, ...]) -> None:
        pen = self._scene.node.pen
        if pen is None or self._scene.is_dropped:
            return
        for spot in self._hand.spots():
            if spot.plane:
                clip = spot.frame.pixels(spot.rect).cut_to(spot.clip)
                paper = replace(canvas, frame=spot.plane, clip=clip)
                canvas.drawing.add(stroke(paper, points, pen.width, color_named(pen.color)))
