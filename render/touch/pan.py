"""One finger that slides a zoomed board, or two that pinch it."""

import math

from render.camera import Camera
from render.geometry import Point
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.trail import Trail
from render.viewport import Viewport

_NARROWEST_SPAN = 20


class Pan(Grip):
    """Its fingers share it. What was under them stays under them, and coasts after a flick."""

    def __init__(self, viewport: Viewport | Camera, *touches: Touch) -> None:
        self._viewport = viewport
        self._fingers = {touch.id: touch.position for touch in touches}
        self._travel = Trail((0, 0), touches[0].time)

    def welcomes(self, camera: Camera) -> bool:
        """Whether it is one finger on this map, which a second would make a pinch."""
        return camera is self._viewport and len(self._fingers) == 1

    def join(self, touch: Touch) -> "Pan":
        self._fingers[touch.id] = touch.position
        return self

    def gap_to(self, pixel: Point) -> float:
        return math.dist(self._middle(), pixel)

    def move(self, touch: Touch) -> Grip:
        start, span = self._middle(), self._span()
        self._fingers[touch.id] = touch.position
        end, (x, y) = self._middle(), self._travel.last
        self._viewport.carry(start, end, self._span() / span)
        self._travel.add((x + end[0] - start[0], y + end[1] - start[1]), touch.time)
        return self

    def lift(self, touch: Touch) -> None:
        self._leave(touch, self._travel.velocity())

    def cancel(self, touch: Touch) -> None:
        self._leave(touch, (0, 0))

    def _leave(self, touch: Touch, velocity: Point) -> None:
        del self._fingers[touch.id]
        if not self._fingers:
            self._viewport.release(velocity)

    def _middle(self) -> Point:
        across, down = zip(*self._fingers.values(), strict=True)
        return sum(across) / len(across), sum(down) / len(down)

    def _span(self) -> float:
        positions = list(self._fingers.values())
        return max(math.dist(positions[0], positions[-1]), _NARROWEST_SPAN)
