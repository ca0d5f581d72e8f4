"""Passing effects. Each is painted once, and the GPU plays it."""

from collections.abc import Callable
from dataclasses import dataclass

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
    def __init__(self) -> None:
        self._quads = NO_QUADS
        self._effects: list[Effect] = []

    def add(self, paint: Callable[[Canvas], None], start: float, end: float) -> Effect:
        """`paint` is called at the start, so that a long run of cues is spread over frames."""
        self._effects.append(Effect(paint, start, end))
        return self._effects[-1]

    def repaint(self) -> None:
        self._quads = NO_QUADS
        for effect in self._effects:
            effect.quads = None

    def quads(self, canvas: Canvas, now: float) -> Quads:
        """The same array as last time, unless an effect has begun or ended."""
        if any(effect.is_due(now) for effect in self._effects):
            self._quads = self._gather(canvas, now)
        return self._quads

    def _gather(self, canvas: Canvas, now: float) -> Quads:
        self._effects = [effect for effect in self._effects if effect.end > now]
        for effect in self._effects:
            if effect.is_due(now):
                own = canvas.blank()
                effect.paint(own)
                effect.quads = own.drawing.quads()
        return joined([effect.quads for effect in self._effects if effect.quads is not None])
