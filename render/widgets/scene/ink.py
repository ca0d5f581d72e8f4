"""A finger that draws. Its ink is the table's own until the host has answered."""

from dataclasses import dataclass, replace

from ecs.match.screens.scene import Scene
from ecs.values import Cell
from render.geometry import Frame, Point, Rect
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


def point_at(scene: Scene, frame: Frame, pixel: Point) -> Cell:
    """The nearest of a scene's points."""
    x, y = frame.local(pixel)
    return max(min(round(x), scene.width), 0), max(min(round(y), scene.height), 0)


@dataclass(frozen=True, slots=True)
class _Piece:
    points: tuple[Cell, ...]
    sent: Sent


class Ink(Grip):
    """`copies` holds the frame and the clip of each copy of the scene, and it shows on them all."""

    def __init__(
        self, hand: Hand, scene: Widget[Scene], copies: dict[int, tuple[Frame, Rect]]
    ) -> None:
        self._hand = hand
        self._scene = scene
        self._copies = copies
        self._frame = copies[hand.side][0]
        self._points = [point_at(scene.node, self._frame, hand.touch.position)]
        self._pieces: list[_Piece] = []

    def move(self, touch: Touch) -> Grip:
        self._frame = self._copies.get(self._hand.side, (self._frame,))[0]
        point = point_at(self._scene.node, self._frame, touch.position)
        if point != self._points[-1]:
            self._points.append(point)
        return self

    def lift(self, _: Touch) -> None:
        if self._scene.is_dropped or self._scene.node.pen is None:
            return
        points = simplified(self._points, max(_TOLERANCE, _TOLERANCE / self._frame.scale))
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
        if pen and not self._scene.is_dropped:
            for frame, clip in self._copies.values():
                paper = replace(canvas, frame=frame, clip=clip)
                canvas.drawing.add(stroke(paper, points, pen.width, color_named(pen.color)))
