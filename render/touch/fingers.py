"""Every finger on the table. Each belongs to what it first touched, whatever the others do."""

from collections.abc import Hashable

from render.paint.canvas import Canvas
from render.paint.quads import Quads
from render.touch.events import Phase, Touch
from render.touch.grips import Grip, Surface
from render.touch.hand import Hand
from render.touch.pan import Pan
from render.touch.press import Press


class Fingers:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._down: dict[Hashable, Grip] = {}
        self._lifted: list[Grip] = []

    def feel(self, touch: Touch) -> None:
        grip = self._down.pop(touch.id, None)
        if grip and touch.phase is Phase.MOVE:
            self._down[touch.id] = self._paired(grip, touch).move(touch)
        elif grip and touch.phase is Phase.END:
            grip = grip.move(touch)
            grip.lift(touch)
            grip.release()
            self._lifted.append(grip)
        elif grip:
            grip.cancel(touch)
            grip.release()
        if touch.phase is Phase.BEGIN and (hit := self._surface.hit_at(touch.position)):
            grips, surface = hit.spots[0].grips, self._surface
            grip = grips(Hand(surface, hit, touch)) if grips else Press(surface, hit, touch)
            self._down[touch.id] = grip

    def advance(self, now: float) -> None:
        """Notice long presses, let lists coast, and drop what was waiting for the host."""
        for grip in self._down.values():
            grip.hold(now)
        self._lifted = [grip for grip in self._lifted if grip.linger(now)]

    def cancel(self) -> None:
        """Forget every finger: what they were touching has moved."""
        for grip in self._down.values():
            grip.release()
        self._down.clear()
        self._lifted.clear()

    def quads(self, canvas: Canvas) -> Quads:
        for grip in self._lifted:
            grip.draw_lingering(canvas)
        for grip in self._down.values():
            grip.draw(canvas)
        return canvas.drawing.quads()

    def _paired(self, grip: Grip, touch: Touch) -> Grip:
        """A press that strays takes the nearest that landed with it into a pinch."""
        if not (isinstance(grip, Press) and grip.strays(touch)):
            return grip
        partners = {
            finger: other
            for finger, other in self._down.items()
            if isinstance(other, Press) and grip.pinches_with(other)
        }
        if not partners:
            pans = (other for other in self._down.values() if isinstance(other, Pan))
            return next(filter(None, map(grip.join, pans)), grip)
        nearest = min(partners, key=lambda finger: grip.gap_to(partners[finger]))
        pinch = self._down[nearest] = grip.pinch(partners[nearest])
        return pinch
