"""How large a display says it is. pyglet knows the calls, but does not make them."""

import ctypes
import sys
from typing import Any

from pyglet.display.base import Screen

_WIDTH_IN_MILLIMETRES, _HEIGHT_IN_MILLIMETRES = 4, 6
"""For Windows' GetDeviceCaps."""


def millimetres(screen: Screen) -> tuple[float, float] | None:
    native: Any = screen
    if sys.platform == "win32":
        gdi = ctypes.WinDLL("gdi32")
        gdi.CreateDCW.restype = ctypes.c_void_p
        device = ctypes.c_void_p(gdi.CreateDCW(native.get_device_name(), None, None, None))
        width = gdi.GetDeviceCaps(device, _WIDTH_IN_MILLIMETRES)
        height = gdi.GetDeviceCaps(device, _HEIGHT_IN_MILLIMETRES)
        gdi.DeleteDC(device)
        return width, height
    if sys.platform == "darwin":
        from pyglet.libs.darwin.cocoapy import quartz

        size = quartz.CGDisplayScreenSize(native.get_display_id())
        return size.width, size.height
    return _from_xrandr(native) if hasattr(native, "output_id") else None


def _from_xrandr(screen: Any) -> tuple[float, float] | None:
    from pyglet.libs.x11 import xlib, xrandr

    connection = screen.display._display
    resources = xrandr.XRRGetScreenResourcesCurrent(connection, xlib.XDefaultRootWindow(connection))
    if not resources:
        return None
    size = None
    if output := xrandr.XRRGetOutputInfo(connection, resources, screen.output_id):
        size = output.contents.mm_width, output.contents.mm_height
        xrandr.XRRFreeOutputInfo(output)
    xrandr.XRRFreeScreenResources(resources)
    return size
