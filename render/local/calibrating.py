"""The course of a calibration. It asks only for touches in turn, so any axes will do."""

import math
from collections.abc import Hashable

from ecs import ui
from render.geometry import Point, Rect
from render.touch.calibration import TOLERANCE, Calibration, fit
from render.touch.events import Phase, Touch

TARGETS = ((0.12, 0.15), (0.88, 0.15), (0.88, 0.85), (0.12, 0.85))
PROOF = (0.35, 0.8)
"""On no axis of symmetry, so that targets touched in the wrong order cannot pass."""

PATIENCE_SECONDS = 20
CORNER_SECONDS = 5

_CORNER = 0.15
_STILL = 0.02


class Calibrating:
    """Four targets give a map, and a fifth proves it. Then `result` is set."""

    def __init__(self, now: float) -> None:
        self.result: Calibration | None = None
        self.gives_up_at = now + PATIENCE_SECONDS
        self._reported: list[Point] = []
        self._fingers: set[Hashable] = set()
        self._has_failed = False

    def target(self, window: Rect) -> Point:
        return window.at(*(*TARGETS, PROOF)[len(self._reported)])

    def feel(self, touch: Touch, window: Rect, display: Rect) -> None:
        """Take a touch as it was reported. It counts where it lifts, unless it has company."""
        if touch.phase is Phase.BEGIN:
            self._fingers.add(touch.id)
        elif touch.phase is not Phase.MOVE and touch.id in self._fingers:
            self._fingers.remove(touch.id)
            if touch.phase is Phase.END and not self._fingers:
                self.gives_up_at = touch.time + PATIENCE_SECONDS
                self._count(touch.position, window, display)

    def tree(self) -> ui.Node:
        step = len(self._reported)
        title = f"Touch target {step + 1} of 4" if step < len(TARGETS) else "One more, to check"
        failure = "Those touches did not agree. Start again." * (self._has_failed and not step)
        parts = [
            ui.Text(title, "title", align="center"),
            ui.Text(failure, tone="danger", align="center") if failure else None,
            ui.Text("Use one finger, on the middle of the target.", align="center"),
            ui.Text(
                f"To change nothing, wait {PATIENCE_SECONDS} seconds, or click the mouse.",
                tone="muted",
                align="center",
            ),
        ]
        return ui.Card(parts, "medium")

    def _count(self, pixel: Point, window: Rect, display: Rect) -> None:
        if len(self._reported) < len(TARGETS):
            self._reported.append(display.share(pixel))
            return
        found = fit(self._reported, [display.share(window.at(*target)) for target in TARGETS])
        if found and math.dist(window.share(found.mended(pixel, display)), PROOF) < 1.5 * TOLERANCE:
            self.result = found
        else:
            self._reported, self._has_failed = [], True


class CornerHold:
    """The way in when no button can be hit: mirrored or turned, a corner is still a corner."""

    def __init__(self) -> None:
        self._held: dict[Hashable, tuple[Point, float]] = {}

    def feel(self, touch: Touch, window: Rect) -> None:
        share, held = window.share(touch.position), self._held.pop(touch.id, None)
        if touch.phase is Phase.BEGIN and all(abs(part - 0.5) > 0.5 - _CORNER for part in share):
            self._held[touch.id] = share, touch.time
        elif held and touch.phase is Phase.MOVE and math.dist(held[0], share) < _STILL:
            self._held[touch.id] = held

    def is_complete(self, now: float) -> bool:
        """True once for each hold."""
        if not any(now - since >= CORNER_SECONDS for _, since in self._held.values()):
            return False
        self._held.clear()
        return True
