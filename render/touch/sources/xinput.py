"""Touches from an X server."""

import math
from collections.abc import Callable

from render.touch.events import Phase, Touch
from render.touch.sources.xlib import TOUCH_BEGIN, TOUCH_END, TOUCH_UPDATE, Connection

_PHASES = {TOUCH_BEGIN: Phase.BEGIN, TOUCH_UPDATE: Phase.MOVE, TOUCH_END: Phase.END}
_LONGEST_DELAY = 60


class XInput:
    """`view` gives the X window that is drawn on, which is a new one after each full screen."""

    name = "XInput"

    def __init__(self, view: Callable[[], int]) -> None:
        self._connection = Connection()
        self._view = view
        self._selected = view()
        self._connection.select_touches(self._selected)
        self._clock_offset = math.inf

    def poll(self, now: float) -> list[Touch]:
        if self._view() != self._selected:
            self._selected = self._view()
            self._connection.select_touches(self._selected)
        events = list(self._connection.events())
        if events:
            self._set_clock(now - events[-1].milliseconds / 1000)
        return [
            Touch(finger, _PHASES[kind], position, milliseconds / 1000 + self._clock_offset)
            for kind, finger, position, milliseconds in events
        ]

    def close(self) -> None:
        self._connection.close()

    def _set_clock(self, offset: float) -> None:
        """The server's times keep a flick's speed through a slow frame. They wrap in 49 days."""
        has_wrapped = offset - self._clock_offset > _LONGEST_DELAY
        self._clock_offset = offset if has_wrapped else min(offset, self._clock_offset)
