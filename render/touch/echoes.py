"""Some drivers report a touch and also click the mouse there. The click is an echo."""

import math
from collections.abc import Hashable, Iterable, Iterator

from render.geometry import Point
from render.touch.events import Phase, Touch

_PIXELS = 40
_SECONDS = 0.5


class Echoes:
    """A mouse that is anywhere else is a real one, and goes on working among the fingers."""

    def __init__(self) -> None:
        self._down: dict[Hashable, Point] = {}
        self._recent: list[Touch] = []
        self._press: Touch | None = None

    def real(self, touches: Iterable[Touch], mouse: Iterable[Touch], now: float) -> Iterator[Touch]:
        """The mouse's events of one frame, less the echoes of that frame's and earlier touches."""
        self._recent = [touch for touch in self._recent if now - touch.time < _SECONDS]
        for touch in touches:
            self._note(touch)
            press = self._press
            if press and touch.phase is Phase.BEGIN and _is_near(press.position, touch.position):
                self._press = None
                yield Touch(press.id, Phase.CANCEL, press.position, now)
        for event in mouse:
            if event.phase is Phase.BEGIN:
                self._press = None if self._is_touched(event.position) else event
            if self._press:
                yield event
            if event.phase in (Phase.END, Phase.CANCEL):
                self._press = None

    def _note(self, touch: Touch) -> None:
        self._down.pop(touch.id, None)
        if touch.phase in (Phase.BEGIN, Phase.MOVE):
            self._down[touch.id] = touch.position
        if touch.phase in (Phase.BEGIN, Phase.END):
            self._recent.append(touch)

    def _is_touched(self, pixel: Point) -> bool:
        places = [*self._down.values(), *(touch.position for touch in self._recent)]
        return any(_is_near(pixel, place) for place in places)


def _is_near(one: Point, other: Point) -> bool:
    return math.dist(one, other) < _PIXELS
