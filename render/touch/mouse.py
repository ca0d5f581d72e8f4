"""The mouse, as one finger."""

import time

from pyglet.window import BaseWindow, mouse

from render.geometry import Point
from render.touch.events import Phase, Touch


class Mouse:
    """Handlers for a window's mouse events: push it onto the window."""

    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._touches: list[Touch] = []

    def poll(self) -> list[Touch]:
        touches, self._touches = self._touches, []
        return touches

    def pixel(self, x: float, y: float) -> Point:
        width, height = self._window.get_size()
        ratio = self._window.get_framebuffer_size()[0] / width
        return x * ratio, (height - y) * ratio

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == mouse.LEFT:
            self._report(Phase.BEGIN, x, y)

    def on_mouse_drag(self, x: float, y: float, *_: object) -> None:
        self._report(Phase.MOVE, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == mouse.LEFT:
            self._report(Phase.END, x, y)

    def on_deactivate(self) -> None:
        self._report(Phase.CANCEL, 0, 0)

    def _report(self, phase: Phase, x: float, y: float) -> None:
        self._touches.append(Touch("mouse", phase, self.pixel(x, y), time.monotonic()))
