"""Passing effects, over both layers. Each is painted once, and the GPU plays it."""

from collections.abc import Callable
from dataclasses import dataclass

from render.paint.canvas import Canvas
from render.paint.quads import NO_QUADS, Quads, joined


@dataclass(slots=True)
class Effect:
    paint: Callable[[Canvas], None]
    end: float
    quads: Quads | None = None


class Overlay:
    def __init__(self) -> None:
        self.quads = NO_QUADS
        self._effects: list[Effect] = []
        self._is_changed = False

    def add(self, paint: Callable[[Canvas], None], end: float) -> Effect:
        """`paint` is called once the layers are laid out."""
        self._effects.append(Effect(paint, end))
        self._is_changed = True
        return self._effects[-1]

    def needs_drawing(self, now: float) -> bool:
        return self._is_changed or any(effect.end <= now for effect in self._effects)

    def repaint(self) -> None:
        for effect in self._effects:
            effect.quads = None
        self._is_changed = True

    def draw(self, canvas: Canvas, now: float) -> None:
        self._effects = [effect for effect in self._effects if effect.end > now]
        arrays = []
        for effect in self._effects:
            if effect.quads is None:
                own = canvas.blank()
                effect.paint(own)
                effect.quads = own.drawing.quads()
            arrays.append(effect.quads)
        self.quads = joined(arrays)
        self._is_changed = False
