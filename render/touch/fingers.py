"""Every finger on the table. Each belongs to what it first touched, whatever the others do."""

from collections.abc import Hashable

from render.paint.canvas import Canvas
from render.paint.quads import Quads
from render.touch.events import Phase, Touch
from render.touch.grips import Grip, Press, Surface


class Fingers:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._down: dict[Hashable, Grip] = {}
        self._lifted: list[Grip] = []

    def feel(self, touch: Touch) -> None:
        grip = self._down.pop(touch.id, None)
        if touch.phase is Phase.BEGIN:
            if hit := self._surface.hit_at(touch.position):
                self._down[touch.id] = Press(self._surface, hit, touch)
        elif grip and touch.phase is Phase.MOVE:
            self._down[touch.id] = grip.move(touch)
        elif grip and touch.phase is Phase.END:
            grip = grip.move(touch)
            grip.lift(touch)
            self._lifted.append(grip)

    def advance(self, now: float) -> None:
        """Let lists coast, and drop what was waiting for the host."""
        self._lifted = [grip for grip in self._lifted if grip.linger(now)]

    def cancel(self) -> None:
        """Forget every finger: what they were touching has moved."""
        self._down.clear()
        self._lifted.clear()

    def quads(self, canvas: Canvas) -> Quads:
        for grip in self._down.values():
            grip.draw(canvas)
        return canvas.drawing.quads()
