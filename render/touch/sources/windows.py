"""Touches from Windows' pointer messages."""

import time
from collections.abc import Callable, MutableMapping
from typing import TypeAlias

from render.geometry import Point
from render.touch.events import Phase, Touch

Handler: TypeAlias = Callable[[int, int, int], int | None]

POINTER_UPDATE, POINTER_DOWN, POINTER_UP, POINTER_CAPTURE_CHANGED = 0x245, 0x246, 0x247, 0x24C

_IN_CONTACT, _CANCELED = 0x0004, 0x8000
_PHASES = {POINTER_DOWN: Phase.BEGIN, POINTER_UPDATE: Phase.MOVE, POINTER_UP: Phase.END}


class WindowsPointers:
    """Adds itself to a window's handlers. `origin` gives the window's top left on the desktop."""

    name = "Windows"

    def __init__(self, handlers: MutableMapping[int, Handler], origin: Callable[[], Point]) -> None:
        self._origin = origin
        self._touches: list[Touch] = []
        handlers.update(dict.fromkeys([*_PHASES, POINTER_CAPTURE_CHANGED], self._handle))

    def poll(self, _now: float) -> list[Touch]:
        touches, self._touches = self._touches, []
        return touches

    def close(self) -> None:
        """The handlers go with the window."""

    def _handle(self, message: int, pointer_and_flags: int, place: int) -> int:
        """Answering 0 keeps Windows from making a mouse click of the touch as well."""
        pointer, flags = pointer_and_flags & 0xFFFF, pointer_and_flags >> 16 & 0xFFFF
        if message == POINTER_CAPTURE_CHANGED or flags & _CANCELED:
            self._touches.append(Touch(pointer, Phase.CANCEL, (0, 0), time.monotonic()))
        elif message != POINTER_UPDATE or flags & _IN_CONTACT:  # A pen also updates as it hovers.
            left, top = self._origin()
            position = _signed(place) - left, _signed(place >> 16) - top
            self._touches.append(Touch(pointer, _PHASES[message], position, time.monotonic()))
        return 0


def _signed(word: int) -> int:
    """A display to the left of the main one, or above it, has negative coordinates."""
    return (word & 0x7FFF) - (word & 0x8000)
