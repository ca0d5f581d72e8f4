"""A private X server for a test, and a mouse on it."""

import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import ImageGrab


@dataclass(frozen=True)
class Display:
    """With no window manager, a window sits at (0, 0), so its pixels are the screen's."""

    name: str

    @property
    def environment(self):
        """For a child process that should open its window here."""
        inherited = {key: value for key, value in os.environ.items() if key != "ARCADE_HEADLESS"}
        return inherited | {"DISPLAY": self.name, "ALSOFT_DRIVERS": "null"}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True, timeout=30
        )
        return done.stdout.strip()

    def click(self, pixel):
        self.xdotool("mousemove", *pixel, "click", 1)

    def drag(self, first, *others):
        moves = [word for pixel in others for word in ("mousemove", *pixel)]
        self.xdotool("mousemove", *first, "mousedown", 1, *moves, "mouseup", 1)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.name)

    def wait_for(self, condition, seconds=30):
        """Wait until a function of the screen's picture is true."""
        deadline = time.monotonic() + seconds
        while not condition(self.picture()):
            assert time.monotonic() < deadline, "The screen never showed what was expected."
            time.sleep(0.1)


@contextmanager
def xvfb(size=(1280, 720)):
    """Start a server on a free display, which listens on no network port."""
    reading, writing = os.pipe()
    screen = ["-screen", "0", f"{size[0]}x{size[1]}x24"]
    command = ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", "-noreset", *screen]
    with os.fdopen(reading) as announcement:
        try:
            server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
        finally:
            os.close(writing)
        try:
            number = announcement.readline().strip()
            assert number, "Xvfb did not start."
            yield Display(f":{number}")
        finally:
            server.terminate()
            server.wait()
