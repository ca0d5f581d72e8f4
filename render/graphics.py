"""Loads arcade with the table's settings, and explains what is wrong when there is no picture."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from render.link import NoDisplay
from render.sound.driver import load_driver

_LIBRARIES = "libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1 libfontconfig1 libfreetype6"
_NO_DESKTOP = (
    "Start it from a desktop, or set DISPLAY. To play in browsers alone, run `switchscreen serve`."
)


def has_desktop() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def load_arcade(*, needs_desktop: bool) -> None:
    """Import arcade, which then draws off screen for good if there is no desktop."""
    if needs_desktop and not has_desktop():
        raise NoDisplay(f"There is no display to open the table on. {_NO_DESKTOP}")
    if "arcade" in sys.modules:
        return
    import pyglet

    pyglet.options.debug_gl = False
    # arcade reads this as it loads. It is unset again, or child processes would inherit it.
    is_ours = not has_desktop() and "ARCADE_HEADLESS" not in os.environ
    if is_ours:
        os.environ["ARCADE_HEADLESS"] = "1"
    if os.environ.get("ARCADE_HEADLESS"):
        pyglet.options.headless = True
    try:
        with explaining_failures():
            load_driver(is_wanted=needs_desktop)
            import_module("arcade")
    finally:
        if is_ours:
            del os.environ["ARCADE_HEADLESS"]


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Turns whatever goes wrong in opening a window into `NoDisplay`."""
    try:
        yield
    except NoDisplay:
        raise
    except (ImportError, OSError) as error:
        raise NoDisplay(
            f"A graphics library is missing: {error} On Debian or Ubuntu, install {_LIBRARIES}."
        ) from error
    except Exception as error:  # Each of pyglet's platforms has its own, with no common base.
        if type(error).__name__ == "NoSuchDisplayException" and has_desktop():
            display = os.environ.get("DISPLAY")
            raise NoDisplay(f"The display {display} does not answer. {_NO_DESKTOP}") from error
        raise NoDisplay(
            f"The table needs OpenGL 3.3, and could not start it ({error}). Update the graphics "
            f"driver. On Debian or Ubuntu, install {_LIBRARIES}."
        ) from error
