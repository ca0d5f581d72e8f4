"""A window onto a stack that may be taller than it."""

from dataclasses import dataclass

from render.geometry import Rect
from render.look import MUTED
from render.paint.canvas import Canvas
from render.touch.spots import Spot
from render.widgets.stack import Stack
from render.widgets.widget import AnyWidget, Span

_SHORTEST = 140
_OVERHANG = 12
"""Room at the sides for shadows, and for the bar."""


@dataclass(slots=True)
class _Position:
    owner: AnyWidget
    offset: float = 0
    most: float = 0

    @property
    def coasts(self) -> bool:
        return not self.owner.clock.is_calm

    def scroll_by(self, distance: float) -> None:
        offset = min(max(self.offset + distance, 0), self.most)
        if offset != self.offset:
            self.offset = offset
            self.owner.respond()


class Scrolling:
    """Each side of the table that is shown a copy scrolls its own."""

    def __init__(self, owner: AnyWidget) -> None:
        self._owner = owner
        self._positions: dict[int, _Position] = {}

    @staticmethod
    def height(stack: Stack, width: float) -> Span:
        ideal = stack.height(width).ideal
        return Span(min(ideal, _SHORTEST), ideal)

    def draw(self, canvas: Canvas, stack: Stack, rect: Rect, *, from_end: bool = False) -> None:
        height = stack.height(rect.width).least
        position = self._positions.setdefault(canvas.frame.turns, _Position(self._owner))
        follows = from_end and position.offset > position.most - 1
        position.most = max(height - rect.height, 0)
        position.offset = position.most if follows else min(position.offset, position.most)
        if position.most < 1:
            stack.draw(canvas, rect)
            return
        window = rect.inset(-_OVERHANG, 0)
        spot = Spot(self._owner.path, canvas.frame, window, canvas.clip, scrolls=position)
        canvas.drawing.spots.append(spot)
        content = Rect(rect.left, rect.top - position.offset, rect.width, height)
        stack.draw(canvas.clipped(window), content)

        length = max(rect.height**2 / height, 24)
        top = rect.top + (rect.height - length) * position.offset / position.most
        canvas.box(Rect(rect.right + 5, rect.top, 4, rect.height), MUTED.faded(0.12), 2)
        canvas.box(Rect(rect.right + 5, top, 4, length), MUTED.faded(0.7), 2)
