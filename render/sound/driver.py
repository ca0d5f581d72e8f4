"""Opens the sound device, or says why there is none."""

import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

_DRIVERS = ("xaudio2", "directsound", "openal", "pulse", "silent")


class NoSound(Exception):
    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(f"{reason} {remedy}")
        self.reason = reason
        self.remedy = remedy


def load_driver(*, is_wanted: bool) -> None:
    """pyglet chooses for good as it loads its media, so this comes before arcade is imported."""
    import pyglet

    pyglet.options.audio = _DRIVERS if is_wanted else ("silent",)
    pyglet.options.shadow_window = False  # Or loading sound would need a display.
    with _hushed():
        import_module("pyglet.media")


def driver_name() -> str:
    """The name of the driver that was loaded, or raise `NoSound`."""
    from pyglet.media import get_audio_driver

    driver = get_audio_driver()  # type: ignore[no-untyped-call]
    name = type(driver).__name__.removesuffix("Driver")
    if name != "Silent":
        return name
    if sys.platform == "linux" and not any(map(ctypes.util.find_library, ("openal", "pulse"))):
        raise NoSound("No sound library is installed.", "On Debian or Ubuntu, install libopenal1.")
    raise NoSound(
        "No sound device answers.", "Connect one, and choose it in the system's settings."
    )


@contextmanager
def _hushed() -> Iterator[None]:
    """With no device, ALSA writes a screenful straight to standard error."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
