"""The little of libX11 and libXi that touch needs, on a connection of its own."""

import ctypes
from collections.abc import Iterator
from ctypes import POINTER, Structure, byref, c_char_p, c_double, c_int, c_ulong, c_void_p
from typing import Any, NamedTuple

from render.geometry import Point
from render.touch.sources.source import NoTouch

TOUCH_BEGIN, TOUCH_UPDATE, TOUCH_END = 18, 19, 20

_GENERIC_EVENT = 35
_ALL_DEVICES, _ALL_MASTER_DEVICES = 0, 1
_SLAVE_POINTER = 3
_TOUCH_CLASS, _DIRECT_TOUCH = 8, 1
_EVENT_LONGS = 24

_HEADER: list[tuple[str, Any]] = [
    ("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p),
    ("extension", c_int), ("evtype", c_int),
]  # fmt: skip


class _Cookie(Structure):
    _fields_ = (*_HEADER, ("cookie", ctypes.c_uint), ("data", c_void_p))


class _DeviceEvent(Structure):
    """The start of an XIDeviceEvent."""

    _fields_ = (
        *_HEADER, ("time", c_ulong), ("deviceid", c_int), ("sourceid", c_int), ("detail", c_int),
        ("root", c_ulong), ("event", c_ulong), ("child", c_ulong),
        ("root_x", c_double), ("root_y", c_double), ("event_x", c_double), ("event_y", c_double),
    )  # fmt: skip


class _EventMask(Structure):
    _fields_ = (("deviceid", c_int), ("mask_len", c_int), ("mask", c_char_p))


class _TouchClass(Structure):
    """Every class of a device starts with `type`. Only a touch class has the last two."""

    _fields_ = (("type", c_int), ("sourceid", c_int), ("mode", c_int), ("num_touches", c_int))


class _Device(Structure):
    _fields_ = (
        ("deviceid", c_int), ("name", c_char_p), ("use", c_int), ("attachment", c_int),
        ("enabled", c_int), ("num_classes", c_int), ("classes", POINTER(POINTER(_TouchClass))),
    )  # fmt: skip


class TouchEvent(NamedTuple):
    kind: int
    finger: tuple[int, int]
    position: Point
    milliseconds: int


class TouchScreen(NamedTuple):
    """`fingers` is 0 if the device does not say how many it follows."""

    name: str
    fingers: int


class Connection:
    """To the display in `DISPLAY`. Raises `NoTouch` unless it speaks XInput 2.2."""

    def __init__(self) -> None:
        try:
            self._x, self._xi = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXi.so.6")
        except OSError as error:
            raise NoTouch("libXi is missing. On Debian or Ubuntu, install libxi6.") from error
        self._x.XOpenDisplay.restype = c_void_p
        self._xi.XIQueryDevice.restype = POINTER(_Device)
        self._display = c_void_p(self._x.XOpenDisplay(None))
        if not self._display:
            raise NoTouch("No X display answers.")
        self._opcode = c_int()
        if not self._agree_on_touch():
            self.close()
            raise NoTouch("The X server is older than XInput 2.2, which brought touch.")

    def touch_screens(self) -> list[TouchScreen]:
        count = c_int()
        devices = self._xi.XIQueryDevice(self._display, _ALL_DEVICES, byref(count))
        found = [
            TouchScreen(device.name.decode(errors="replace"), kind.contents.num_touches)
            for device in devices[: count.value]
            if device.use == _SLAVE_POINTER and device.enabled
            for kind in device.classes[: device.num_classes]
            if kind.contents.type == _TOUCH_CLASS and kind.contents.mode == _DIRECT_TOUCH
        ]
        self._xi.XIFreeDeviceInfo(devices)
        return found

    def select_touches(self, window: int) -> None:
        """From now on, the server no longer turns a touch on this window into a click."""
        bits = (1 << TOUCH_BEGIN | 1 << TOUCH_UPDATE | 1 << TOUCH_END).to_bytes(4, "little")
        mask = _EventMask(_ALL_MASTER_DEVICES, len(bits), bits)
        self._xi.XISelectEvents(self._display, c_ulong(window), byref(mask), 1)
        self._x.XSync(self._display, 0)

    def events(self) -> Iterator[TouchEvent]:
        """Those that are waiting."""
        while self._x.XPending(self._display):
            event = (ctypes.c_long * _EVENT_LONGS)()
            self._x.XNextEvent(self._display, event)
            cookie = _Cookie.from_buffer(event)
            is_ours = cookie.type == _GENERIC_EVENT and cookie.extension == self._opcode.value
            if is_ours and self._x.XGetEventData(self._display, event):
                data = _DeviceEvent.from_address(cookie.data)
                finger, position = (data.deviceid, data.detail), (data.event_x, data.event_y)
                touch = TouchEvent(data.evtype, finger, position, data.time)
                self._x.XFreeEventData(self._display, event)
                yield touch

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _agree_on_touch(self) -> bool:
        unused, major, minor = c_int(), c_int(2), c_int(2)
        answers = byref(self._opcode), byref(unused), byref(unused)
        if not self._x.XQueryExtension(self._display, b"XInputExtension", *answers):
            return False
        refusal = self._xi.XIQueryVersion(self._display, byref(major), byref(minor))
        return not refusal and (major.value, minor.value) >= (2, 2)
