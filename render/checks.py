"""What `switchscreen doctor` asks of the table. Importing this loads no graphics.

The checks load libraries and open devices for good, so call them in a child process.
"""

import ctypes
import sys
from contextlib import closing
from dataclasses import dataclass

from render.graphics import explaining_failures, has_desktop, load_arcade
from render.link import NoDisplay
from render.pacing import is_software
from render.sound.driver import NoSound, driver_name, load_driver
from render.touch.sources.source import NoTouch
from render.touch.sources.xlib import Connection

_MAXIMUM_TOUCHES = 95
_OTHER_WAYS = "A mouse works as one finger, and a TUIO tracker with --tuio 3333."
_PLUG_IN = f"Plug in the touch screen's USB cable. {_OTHER_WAYS}"


@dataclass(frozen=True, slots=True)
class Finding:
    ok: bool
    summary: str
    remedy: str = ""


def graphics() -> Finding:
    """Opens a hidden window, and compiles the table's shaders."""
    try:
        load_arcade(needs_desktop=True)
        with explaining_failures():
            from render.gpu.offscreen import offscreen

            context = offscreen().window.ctx
    except NoDisplay as problem:
        return Finding(False, "The table cannot open.", str(problem))
    summary = f"OpenGL draws with {context.info.RENDERER}."
    if is_software(context.info.RENDERER):
        return Finding(True, summary, "The processor draws, slowly. Install the graphics driver.")
    return Finding(True, summary)


def touch() -> Finding:
    """Lists the touch screens that the system knows."""
    if sys.platform == "win32":
        fingers = ctypes.windll.user32.GetSystemMetrics(_MAXIMUM_TOUCHES)
        return _touch_screens([f"A touch screen ({fingers} fingers)"] if fingers else [])
    if sys.platform == "darwin":
        return Finding(False, "macOS passes on no touches.", _OTHER_WAYS)
    if not has_desktop():
        return Finding(False, "There is no display to ask.", "Run this from the table's desktop.")
    try:
        with closing(Connection()) as connection:
            found = connection.touch_screens()
    except NoTouch as problem:
        return Finding(False, str(problem), _OTHER_WAYS)
    return _touch_screens([f"{name} ({count} fingers)" if count else name for name, count in found])


def sound() -> Finding:
    """Opens the sound device, and plays nothing."""
    try:
        load_driver(is_wanted=True)
        return Finding(True, f"Sound plays through {driver_name()}.")
    except ImportError as error:
        return Finding(False, f"Sound cannot be loaded: {error}", "Mend the graphics first.")
    except NoSound as problem:
        return Finding(False, problem.reason, problem.remedy)


def _touch_screens(names: list[str]) -> Finding:
    if not names:
        return Finding(False, "No touch screen was found.", _PLUG_IN)
    return Finding(True, f"{', '.join(names)}.")
