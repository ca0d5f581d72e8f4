"""The window: it feeds the scene with messages and touches, and has it painted."""

import gc
import time

import arcade
import pyglet

from render.gpu.painter import Painter
from render.link import Link
from render.look import FULL_HD
from render.pacing import SoftwarePacing
from render.scene import Scene
from render.touch.mouse import Mouse

_FRAME_SECONDS = 1 / 300
"""A cap for where vsync does not block. It is above 240 Hz, so that vsync sets the pace."""

_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_SMALLEST = (320, 180)


class TableWindow(arcade.Window):
    def __init__(self, link: Link, size: tuple[int, int] | None) -> None:
        super().__init__(
            *(size or _fitting_size()),
            title="Switch Screen",
            resizable=True,
            antialiasing=False,  # The shaders smooth their own edges.
            vsync=True,
            update_rate=_FRAME_SECONDS,
            draw_rate=_FRAME_SECONDS,
        )
        self.set_minimum_size(*_SMALLEST)
        self._link = link
        self._scene = Scene(self.get_framebuffer_size(), self._send)
        self._painter = Painter(self.ctx)
        is_software = any(name in self.ctx.info.RENDERER.lower() for name in _SOFTWARE_RENDERERS)
        self._pacing = SoftwarePacing() if is_software else None
        self._finger = Mouse(self, self._scene.touch)  # pyglet holds handlers only weakly.
        self.push_handlers(self._finger)

    def play(self) -> None:
        gc.collect()
        gc.freeze()
        try:
            self.run()
        finally:
            self.close()

    def on_update(self, _delta_time: float) -> None:
        try:
            messages = self._link.receive()
        except EOFError:
            pyglet.app.exit()
            return
        self._scene.resize(self.get_framebuffer_size())
        self._scene.advance(time.monotonic(), messages)

    def draw(self, dt: float) -> None:
        start = time.monotonic()
        if self._pacing is None:
            super().draw(dt)
        elif self._pacing.is_due(start, self._scene.changed_at):
            super().draw(dt)
            self._pacing.drew(start, time.monotonic())

    def on_draw(self) -> None:
        self._painter.paint(self._scene)

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        # Not on the press: the window is made anew, would miss the release, and think the key held.
        if symbol == arcade.key.F11:
            self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        if not self.fullscreen:
            # On X11, pyglet comes back at the size last asked for, and not the one dragged to.
            self.set_size(*self.get_size())
        self.set_fullscreen(not self.fullscreen)

    def _send(self, data: bytes) -> None:
        try:
            self._link.send(data)
        except (EOFError, ConnectionError):
            pyglet.app.exit()


def _fitting_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    # Except on macOS, a screen is measured in pixels and a window in the desktop's scaled points.
    density = 1 if pyglet.compat_platform == "darwin" else screen.get_scale()
    width, height = FULL_HD
    return min(width, int(screen.width / density)), min(height, int(screen.height / density))
