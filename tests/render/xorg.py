"""A private Xorg with no hardware, and a touch screen on it that a test moves the fingers of."""

import os
import socket
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.render.xvfb import Display

BEGIN, UPDATE, END = 18, 19, 20

_VERSION, _SYNC, _TOUCH = 0, 1, 6
_AXIS = 0xFFFF
_CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
    Option "Monitor-DUMMY0" "left"
    Option "Monitor-DUMMY1" "right"
EndSection
Section "Monitor"
    Identifier "left"
    Modeline "wide" 74.25 1280 1390 1430 1650 720 725 730 750
    Option "PreferredMode" "wide"
    Option "Primary" "true"
EndSection
Section "Monitor"
    Identifier "right"
    Modeline "small" 40.0 800 840 968 1056 600 601 605 628
    Option "PreferredMode" "small"
    Option "Enable" "true"
    Option "RightOf" "left"
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Virtual 2080 720
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "Test frame"
    Driver "inputtest"
    Option "SocketPath" "{socket}"
    Option "DeviceType" "Touch"
    Option "TouchCount" "20"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "Test frame"
EndSection
"""
LEFT, RIGHT, DESKTOP = (1280, 720), (800, 600), (2080, 720)


class TouchFrame:
    """It speaks the protocol of `man 4 inputtestdrv`, and covers the whole desktop."""

    def __init__(self, connection):
        self._connection = connection
        connection.sendall(struct.pack("=IIHH", 12, _VERSION, 1, 1))
        connection.recv(12, socket.MSG_WAITALL)

    def send(self, *events):
        """Each is a kind, a finger and a pixel. Returns once the server has dealt with them."""
        self._connection.sendall(b"".join(map(_touch, events)) + struct.pack("=II", 8, _SYNC))
        assert self._connection.recv(8, socket.MSG_WAITALL), "The X server has gone."

    def tap(self, pixel, finger=19):
        self.send((BEGIN, finger, pixel), (END, finger, pixel))


def _touch(event):
    kind, finger, pixel = event
    axes = [place / side * _AXIS for place, side in zip(pixel, DESKTOP, strict=True)]
    body = struct.pack("=III8s4x128d", finger + 1, kind, 0, b"\x03", *axes, *[0] * 126)
    return struct.pack("=II", 8 + len(body), _TOUCH) + body


@contextmanager
def xorg():
    """Gives a display of two monitors, and its touch frame. It listens on no network port."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="xorg")))
        (folder / "xorg.conf").write_text(_CONFIGURATION.format(socket=folder / "touch"))
        reading, writing = os.pipe()
        announcement = stack.enter_context(os.fdopen(reading))
        command = [
            "Xorg", "-displayfd", str(writing), "-config", folder / "xorg.conf",
            "-configdir", folder / "none", "-logfile", folder / "log",
            "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts",
        ]  # fmt: skip
        environment = os.environ | {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/none"}
        try:
            server = subprocess.Popen(
                command, pass_fds=[writing], env=environment, stderr=subprocess.DEVNULL
            )
        finally:
            os.close(writing)
        stack.callback(_stop, server)
        connection = stack.enter_context(socket.socket(socket.AF_UNIX))
        deadline = time.monotonic() + 60
        while connection.connect_ex(str(folder / "touch")):
            assert server.poll() is None, (folder / "log").read_text()
            assert time.monotonic() < deadline, "Xorg never opened its touch device."
            time.sleep(0.05)
        connection.settimeout(60)
        frame = TouchFrame(connection)
        yield Display(f":{announcement.readline().strip()}"), frame


def _stop(server):
    server.terminate()
    try:
        server.wait(10)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()
