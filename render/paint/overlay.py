"""Passing effects. Each is painted once, and the GPU plays it."""

from collections.abc import Callable
from dataclasses import dataclass

from render.clock import Clock
from render.paint.canvas import Canvas
from render.paint.quads import NO_QUADS, Quads, joined


@dataclass(slots=True)
class Effect:
    paint: Callable[[Canvas], None]
    start: float
    end: float
    quads: Quads | None = None

    def is_due(self, now: float) -> bool:
        """It is time to paint it, or to drop it."""
        return self.end <= now or (self.quads is None and self.start <= now)


class Overlay:
    """`quads` is the same array from frame to frame, unless an effect has begun or ended."""

    def __init__(self, clock: Clock) -> None:
        self.quads = NO_QUADS
        self._clock = clock
        self._effects: list[Effect] = []
        self._is_stale = False

    def add(self, paint: Callable[[Canvas], None], start: float, end: float) -> Effect:
        """`paint` is called at the start, so that a long run of cues is spread over frames."""
        self._effects.append(Effect(paint, start, end))
        return self._effects[-1]

    def repaint(self) -> None:
        self.quads = NO_QUADS
        for effect in self._effects:
            effect.quads = None

    def paint(self, canvas: Canvas) -> None:
        now = self._clock.now
        for effect in [each for each in self._effects if each.is_due(now)]:
            self._is_stale = True
            if effect.end > now:
                own = canvas.blank()
                effect.paint(own)
                effect.quads = own.drawing.quads()
                self._clock.budget.checkpoint()
        if self._is_stale:
            canvas.atlas.collect()
            self._effects = [effect for effect in self._effects if effect.end > now]
            self.quads = joined([each.quads for each in self._effects if each.quads is not None])
            self._is_stale = False
