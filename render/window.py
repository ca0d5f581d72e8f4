"""The window: it feeds the tabletop with messages and touches, and has it painted and heard."""

import gc
import sys
import time
from contextlib import ExitStack, closing, suppress

import arcade
import pyglet

from render.budget import Budget
from render.displays import WindowDisplays, chosen_screen, fitting_size, screens
from render.gpu.painter import Painter
from render.heap import release_free_memory
from render.link import Link, NoDisplay
from render.local.frame_times import Timing
from render.local.settings import Equipment
from render.options import TableOptions
from render.pacing import SoftwarePacing, is_software
from render.preferences import Memory
from render.scene import Scene
from render.sound.driver import NoSound
from render.sound.speaker import Speaker
from render.tabletop import Tabletop
from render.touch.mouse import Mouse
from render.touch.sources.choice import TuioOnly, system_source
from render.touch.sources.source import NoTouch, Source

_FRAME_SECONDS = 1 / 300
"""A cap for where vsync does not block. It is above 240 Hz, so that vsync sets the pace."""

_SMALLEST = (320, 180)
_SURVEY_SECONDS = 0.5
_WHEEL_ZOOM = 1.2


class TableWindow(arcade.Window):
    def __init__(self, link: Link, size: tuple[int, int] | None, options: TableOptions) -> None:
        self._warnings: list[str] = []
        memory = Memory(options.data_folder, self._warn)
        screen = chosen_screen(options.display, memory.now.display)
        super().__init__(
            *(size or fitting_size(screen)),
            title="Switch Screen",
            resizable=True,
            antialiasing=False,  # The shaders smooth their own edges.
            vsync=True,
            update_rate=_FRAME_SECONDS,
            draw_rate=_FRAME_SECONDS,
        )
        self.set_minimum_size(*_SMALLEST)
        self._displays = WindowDisplays(self)
        is_full = memory.now.fullscreen and not size
        is_full = is_full if options.fullscreen is None else options.fullscreen
        if is_full or options.display or memory.now.display:
            corners = [(each.x, each.y) for each in screens()]
            self._displays.show(corners.index((screen.x, screen.y)) + 1, is_full=is_full)

        self._link = link
        self._pacing = SoftwarePacing() if is_software(self.ctx.info.RENDERER) else None
        # Where drawing takes far longer than any update, spreading one would only delay it.
        budget = Budget.unlimited() if self._pacing else Budget()
        self._scene = Scene(self.get_framebuffer_size(), self._send, budget)
        self._painter = Painter(self.ctx)
        self._devices = ExitStack()
        self._source, why_no_touch = self._open_touch(options.tuio)
        self._speaker, why_no_sound = self._open_sound()
        equipment = Equipment(self._source.name if self._source else "", why_no_touch, why_no_sound)
        self._tabletop = Tabletop(self._scene, memory, self._displays, equipment)
        self._tabletop.frame_times.is_shown = options.frame_times
        self._composing = 0.0
        """The seconds spent since the last frame was drawn."""
        self._surveyed_at, self._backdrop = 0.0, ""
        self._finger = Mouse(self)  # pyglet holds handlers only weakly.
        self.push_handlers(self._finger)
        self._open_gamepads()

    def play(self) -> None:
        gc.collect()
        gc.freeze()
        with closing(self), self._devices:
            self.run()

    def on_update(self, _delta_time: float) -> None:
        start = time.perf_counter()
        try:
            messages = self._link.receive()
        except EOFError:
            pyglet.app.exit()
            return
        now = time.monotonic()
        self._survey(now)
        touches = self._source.poll(now) if self._source else []
        sounds = self._tabletop.advance(now, messages, touches, self._finger.poll())
        if self._speaker:
            self._speaker.play(sounds, now)
            self._speaker.perform(self._tabletop.performance, now)
        while self._warnings:
            self._scene.warn(self._warnings.pop())
        self._composing += time.perf_counter() - start

    def draw(self, dt: float) -> None:
        start = time.monotonic()
        if self._pacing is None:
            super().draw(dt)
        elif self._pacing.is_due(start, self._scene.changed_at):
            super().draw(dt)
            self._pacing.drew(start, time.monotonic())

    def on_draw(self) -> None:
        start = time.perf_counter()
        calls = self._painter.paint(self._scene)
        end = time.perf_counter()
        self._tabletop.note(Timing(end, self._composing, end - start, calls))
        self._composing = 0

    def on_mouse_scroll(self, x: int, y: int, _across: float, up: float) -> None:
        self._scene.zoom(self._finger.pixel(x, y), _WHEEL_ZOOM ** max(min(up, 5), -5))

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        # Not on the press: the window is made anew, would miss the release, and think the key held.
        if symbol == arcade.key.F11:
            self._tabletop.settings.toggle_full_screen()
            self._tabletop.sheet.refresh()

    def _update_exclusivity(self) -> None:
        """In full screen on X11, pyglet would grab the pointer, and with it the first finger."""

    def _survey(self, now: float) -> None:
        """Asking where the window is takes a round trip to the desktop, so not in every frame."""
        size = self.get_framebuffer_size()
        if size != self._scene.size or now - self._surveyed_at > _SURVEY_SECONDS:
            self._surveyed_at = now
            self._scene.resize(size)
            self._tabletop.display = self._displays.rect()
            self._tabletop.ruler.reported = self._displays.diagonal()
            self._tabletop.sheet.refresh()
            if self._scene.backdrop != self._backdrop:
                self._backdrop = self._scene.backdrop
                release_free_memory()

    def _open_touch(self, tuio: tuple[str, int] | None) -> tuple[Source | None, str]:
        try:
            source = (
                TuioOnly(self, tuio, lambda: self._tabletop.display)
                if tuio
                else system_source(self)
            )
        except NoTouch as problem:
            if tuio:
                raise NoDisplay(str(problem)) from problem
            print(f"Only the mouse will work: {problem}", file=sys.stderr)
            return None, str(problem)
        self._devices.callback(source.close)
        return source, ""

    def _open_sound(self) -> tuple[Speaker | None, str]:
        try:
            return self._devices.enter_context(closing(Speaker())), ""
        except NoSound as problem:
            print(f"The table will be silent. {problem}", file=sys.stderr)
            return None, str(problem)

    def _open_gamepads(self) -> None:
        with suppress(OSError):  # A Linux with no input devices has no folder to look in.
            self._controllers = pyglet.input.ControllerManager()
            self._controllers.push_handlers(self._tabletop.gamepads)
            for controller in self._controllers.get_controllers():
                self._tabletop.gamepads.on_connect(controller)

    def _warn(self, words: str) -> None:
        print(words, file=sys.stderr)
        self._warnings.append(words)

    def _send(self, data: bytes) -> None:
        try:
            self._link.send(data)
        except (EOFError, ConnectionError):
            pyglet.app.exit()
