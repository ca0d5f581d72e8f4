"""Joins the world of devices to the radio, the table's gamepads, and the data folder."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from ecs import ButtonReading, Refused, Seat
from ecs.devices import Recogniser
from ecs.match.screens.messages import Gamepad
from net.bluetooth.drivers import Drivers
from net.bluetooth.radio import Radio
from net.bluetooth.reports import Condition, Heard, Linked, Report, Sighted, Wishes
from switchscreen.host.devices.components import Identity, Link, Paired
from switchscreen.host.devices.memory import Memory, Remembered, Unreadable
from switchscreen.host.devices.world import Device, DeviceWorld

log = logging.getLogger(__name__)

SEARCH_SECONDS = 60.0
REDRAW_SECONDS = 0.25
"""Readings come far faster than this, and each redraw ages the taps that are on their way."""
TWIN = "Play on the screens instead: they can do all that a device does."
_GAMEPAD = "gamepad:"


class Pairing:
    """A step that cannot be taken raises `Refused`."""

    def __init__(
        self, data_folder: Path, recognisers: Iterable[Recogniser], on_change: Callable[[], None]
    ) -> None:
        self.devices = DeviceWorld()
        self.condition = Condition()
        self.memory_problem = ""
        self._memory = Memory(data_folder)
        self._radio = Radio(Drivers(recognisers), self.hear)
        self._on_change = on_change
        self._search: asyncio.TimerHandle | None = None
        self._redraw: asyncio.TimerHandle | None = None
        try:
            for each in self._memory.read():
                self.devices.meet(each.identity)
                self.devices.set(each.identity.address, Paired(each.seat))
        except Unreadable as error:
            self.memory_problem = str(error)
            log.warning("%s", error)

    def reconnect(self) -> None:
        """Have the radio keep the paired devices. With none, and no search, it stays off."""
        wanted = {
            device.identity.address: device.identity.advertisement
            for device in self.devices
            if device.paired and device.identity.advertisement
        }
        self._radio.wish(Wishes(wanted, self.is_searching))

    def close(self) -> None:
        self._radio.close()
        for timer in (self._search, self._redraw):
            if timer:
                timer.cancel()

    # What people ask for

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    def search(self) -> None:
        """List what is near afresh, for a while."""
        if self._search:
            return
        for device in self.devices:
            if device.identity.advertisement and not device.paired:
                self.devices.remove(device.identity.address)
        self._search = asyncio.get_running_loop().call_later(SEARCH_SECONDS, self.stop_searching)
        self.reconnect()

    def stop_searching(self) -> None:
        if self._search:
            self._search.cancel()
            self._search = None
            self.reconnect()
            self._changed()

    def pair(self, address: str, seat: Seat | None) -> None:
        """Remember a device, keep it connected, and let it act for a seat."""
        self._remember(self._known(address), Paired(seat))
        self.devices.set(address, Paired(seat))
        self.reconnect()

    def forget(self, address: str) -> None:
        device = self._known(address)
        self._remember(device, None)
        if device.link.is_up:
            self.devices.unpair(address)
        else:
            self.devices.remove(address)
        self.reconnect()

    # What devices do

    @property
    def gamepad_seats(self) -> dict[str, Seat]:
        return {
            device.identity.address.removeprefix(_GAMEPAD): device.paired.seat
            for device in self.devices
            if not device.identity.advertisement and device.paired
            if device.paired.seat is not None
        }

    def hear_gamepad(self, gamepad: Gamepad) -> None:
        address = _GAMEPAD + gamepad.id
        self.devices.meet(Identity(address, gamepad.name, "Gamepad", None))
        self.devices.set(address, Link(gamepad.connected))
        if gamepad.connected:
            self.devices.sense(address, ButtonReading(gamepad.pressed))
        elif (device := self.devices.get(address)) and not device.paired:
            self.devices.remove(address)
        self._changed()

    def hear(self, report: Report) -> None:
        match report:
            case Sighted(address, kind, advertisement):
                self.devices.meet(Identity(address, advertisement.name, kind, advertisement))
            case Linked(address, is_up, problem):
                self.devices.set(address, Link(is_up, problem))
                if is_up:  # No later scan may come to say that the trouble is over.
                    self.condition = Condition()
            case Heard(address, reading):
                self.devices.sense(address, reading)
            case Condition():
                if report.problem and report != self.condition:
                    log.warning("%s %s %s", report.problem, report.remedy, TWIN)
                self.condition = report
        self._changed()

    def _known(self, address: str) -> Device:
        device = self.devices.get(address)
        if device is None:
            raise Refused("That device has gone.")
        return device

    def _remember(self, changed: Device, paired: Paired | None) -> None:
        pairs = ((each, paired if each == changed else each.paired) for each in self.devices)
        self._memory.write(Remembered(each.identity, kept.seat) for each, kept in pairs if kept)
        self.memory_problem = ""

    def _changed(self) -> None:
        def redraw() -> None:
            self._redraw = None
            self._on_change()

        if self._redraw is None:
            self._redraw = asyncio.get_running_loop().call_later(REDRAW_SECONDS, redraw)
