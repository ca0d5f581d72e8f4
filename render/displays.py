"""The displays that are connected, and a window's place on them."""

import arcade
import pyglet
from pyglet.display.base import Screen

from render.display_size import millimetres
from render.geometry import Rect
from render.link import NoDisplay
from render.look import FULL_HD
from render.true_scale import believed_diagonal


def screens() -> list[Screen]:
    """From left to right, which is how they are numbered."""
    found = pyglet.display.get_display().get_screens()
    return sorted(found, key=lambda screen: (screen.x, screen.y))


def chosen_screen(asked: int | None, remembered: int | None) -> Screen:
    """One that was asked for must be there. One that is only remembered may have been unplugged."""
    connected = screens()
    if asked and asked > len(connected):
        names = [f"{n} ({each.width}×{each.height})" for n, each in enumerate(connected, start=1)]
        raise NoDisplay(f"There is no display {asked}. Give --display {' or '.join(names)}.")
    number = asked or remembered
    if number and number <= len(connected):
        return connected[number - 1]
    return pyglet.display.get_display().get_default_screen()


def fitting_size(screen: Screen) -> tuple[int, int]:
    # Except on macOS, a screen is measured in pixels and a window in the desktop's scaled points.
    density = 1 if pyglet.compat_platform == "darwin" else screen.get_scale()
    width, height = FULL_HD
    return min(width, int(screen.width / density)), min(height, int(screen.height / density))


class WindowDisplays:
    """A `render.local.settings.Displays`. The window is on the display that holds its middle."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._screens = screens()
        self._diagonals = [
            believed_diagonal(Rect(0, 0, screen.width, screen.height), millimetres(screen))
            for screen in self._screens
        ]

    @property
    def count(self) -> int:
        return len(self._screens)

    @property
    def current(self) -> int:
        middle = Rect(0, 0, *self._window.get_framebuffer_size()).center
        holders = (n for n, rect in enumerate(self._rects(), start=1) if rect.holds(middle))
        return next(holders, 1)

    @property
    def is_full(self) -> bool:
        return bool(self._window.fullscreen)

    def diagonal(self) -> float | None:
        """What the window's display says it measures, in inches, if that can be believed."""
        return self._diagonals[self.current - 1]

    def rect(self) -> Rect:
        """The window's display, in the window's pixels."""
        return self._rects()[self.current - 1]

    def show(self, display: int, *, is_full: bool) -> None:
        window, screen, is_moving = (
            self._window,
            self._screens[display - 1],
            display != self.current,
        )
        if not is_full:
            window.set_fullscreen(False)
            if is_moving or display != self.current:
                window.set_location(screen.x, screen.y)
            return
        if not window.fullscreen:
            # On X11, pyglet comes back at the size last asked for, and not the one dragged to.
            window.set_size(*window.get_size())
        window.set_fullscreen(True, screen)

    def _rects(self) -> list[Rect]:
        left, top = self._window.get_location()
        density = self._window.get_pixel_ratio() if pyglet.compat_platform == "darwin" else 1
        sides = [(s.x - left, s.y - top, s.width, s.height) for s in self._screens]
        return [Rect(*(side * density for side in each)) for each in sides]
