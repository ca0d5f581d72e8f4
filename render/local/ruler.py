"""The page on which true scale is checked against a ruler, and corrected."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ecs import ui
from render.preferences import Memory
from render.true_scale import LARGEST_DIAGONAL, SMALLEST_DIAGONAL, USUAL_DIAGONAL

_STEPS = (-10, -1, -0.1, 0.1, 1, 10)
_INCHES = 140
_ADVICE = (
    "Each square should be one inch wide, and the bright lines ten inches (254 mm) apart. "
    "If they are not, set the length of the screen's diagonal."
)


@dataclass(slots=True)
class Ruler:
    """`reported` is the diagonal that the display gives, if that can be believed."""

    memory: Memory
    reported: float | None = None

    @property
    def diagonal(self) -> float:
        return self.memory.now.diagonal or self.reported or USUAL_DIAGONAL

    @property
    def summary(self) -> str:
        source = "as the display reports" if self.reported else "a guess"
        return f"{self.diagonal:.1f} inches, {'as set here' if self._is_set else source}"

    def tree(self, close: ui.Action, facing: Callable[[ui.Node], ui.Node]) -> ui.Node:
        steps = [
            ui.Button(f"{step:+g}".replace("-", "−"), action=partial(self._add, step), grow=True)
            for step in _STEPS
        ]
        forget = partial(self.memory.change, diagonal=None)
        why_not = "" if self._is_set else "It has not been changed."
        buttons = [
            ui.Button("Reset", action=forget, why_not=why_not, grow=True),
            ui.Button("Done", style="primary", action=close, grow=True),
        ]
        parts = [
            ui.Text("True scale", "title"),
            ui.Text(_ADVICE),
            ui.Text(self.summary, "heading"),
            ui.Row(steps),
            ui.Row(buttons),
        ]
        lines = [_lines(1, "muted", 2), _lines(10, "accent", 5)]
        squares = ui.Board(lines, _INCHES, _INCHES, roams=True, true_scale=True, grow=True)
        return ui.Stage([squares, ui.Dock([facing(ui.Card(parts, "medium"))])])

    @property
    def _is_set(self) -> bool:
        return self.memory.now.diagonal is not None

    def _add(self, inches: float) -> None:
        diagonal = min(max(self.diagonal + inches, SMALLEST_DIAGONAL), LARGEST_DIAGONAL)
        self.memory.change(diagonal=round(diagonal, 1))


def _lines(every: int, color: str, width: int) -> ui.Node:
    marks = range(0, _INCHES + 1, every)
    upright, level = [(at, 0, at, _INCHES) for at in marks], [(0, at, _INCHES, at) for at in marks]
    return ui.Segments((*upright, *level), color, width)
