"""Picks the one source that a window's touches come from."""

from collections.abc import Callable
from typing import Any

import pyglet

from render.geometry import Rect
from render.touch.events import Touch
from render.touch.sources.source import NoTouch, Source
from render.touch.sources.tuio import Tuio
from render.touch.sources.windows import WindowsPointers
from render.touch.sources.xinput import XInput


def system_source(window: Any) -> Source:
    """Or raise `NoTouch`. pyglet has no public way to the native view that touches land on."""
    if pyglet.compat_platform == "win32":
        return WindowsPointers(window._view_event_handlers, window.get_location)
    if pyglet.compat_platform == "darwin":
        raise NoTouch("macOS passes on no touches. For a TUIO tracker, add --tuio 3333.")
    return XInput(lambda: int(window._view))


class TuioOnly:
    """The system's touches are still taken, and dropped, or it would make clicks of them."""

    name = Tuio.name

    def __init__(self, window: Any, address: tuple[str, int], display: Callable[[], Rect]) -> None:
        self._tuio = Tuio(*address, display)
        try:
            self._system: Source | None = system_source(window)
        except NoTouch:
            self._system = None

    def poll(self, now: float) -> list[Touch]:
        if self._system:
            self._system.poll(now)
        return self._tuio.poll(now)

    def close(self) -> None:
        self._tuio.close()
        if self._system:
            self._system.close()
