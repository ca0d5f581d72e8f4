"""The one scanner, and a task for each device that is wanted. It all runs on the radio's loop."""

import asyncio
from contextlib import suppress

from bleak import BleakAdapter, BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData

from ecs.devices import Advertisement, Driver
from net.bluetooth.condition import PATIENCE_SECONDS, explain
from net.bluetooth.connection import Connection
from net.bluetooth.drivers import Drivers
from net.bluetooth.reports import Condition, Sighted, Tell, Wishes

SCAN_SECONDS = 10.0
"""A scan is begun afresh this often, since one that dies with its adapter says nothing."""
_STOPPING_SECONDS = 2
RETRY_SECONDS = 3.0
STEADY_SECONDS = 0.5
"""The least time between two connections to one device."""


class Station:
    """Scans while someone searches, or while a wanted device is missing."""

    def __init__(self, drivers: Drivers, tell: Tell) -> None:
        self._drivers = drivers
        self._tell = tell
        self._wishes = Wishes()
        self._connections: dict[str, asyncio.Task[None]] = {}
        self._told: dict[str, Advertisement] = {}
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()

    def wish(self, wishes: Wishes) -> None:
        self._told.clear()
        self._wishes = wishes
        for address, task in self._connections.items():
            if address not in wishes.devices and not task.cancelling():
                task.cancel()
        self._changed.set()

    async def run(self) -> None:
        """Until it is cancelled. Then every device is let go."""
        try:
            while True:
                await self._until_scan_is_needed(True)
                try:
                    await self._scan()
                except Exception as error:
                    self._tell(explain(error))
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self.wish(Wishes())
            await asyncio.gather(*self._connections.values(), return_exceptions=True)

    def _needs_scan(self) -> bool:
        wishes = self._wishes
        return wishes.is_searching or not wishes.devices.keys() <= self._connections.keys()

    async def _until_scan_is_needed(self, is_needed: bool) -> None:
        while self._needs_scan() != is_needed:
            self._changed.clear()
            await self._changed.wait()

    async def _scan(self) -> None:
        scanner = BleakScanner(self._see)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await scanner.start()
        try:
            self._tell(Condition())
            await self._adopt()
            with suppress(TimeoutError):
                async with asyncio.timeout(SCAN_SECONDS):
                    await self._until_scan_is_needed(False)
        finally:
            with suppress(Exception):  # If the adapter has gone, the next start says so.
                async with asyncio.timeout(_STOPPING_SECONDS):
                    await scanner.stop()

    async def _adopt(self) -> None:
        """The system keeps the connections of a host that was killed, and those never advertise."""
        with suppress(NotImplementedError):
            for device in await (await BleakAdapter.get()).get_connected_devices():
                remembered = self._wishes.devices.get(device.address)
                if remembered and (driver := self._drivers.find(remembered)):
                    self._connect(device, driver)

    def _see(self, device: BLEDevice, data: AdvertisementData) -> None:
        address = device.address
        if not (self._wishes.is_searching or address in self._wishes.devices):
            return
        advertisement = Advertisement(
            data.local_name or device.name or "",
            tuple(uuid.lower() for uuid in data.service_uuids),
            dict(data.manufacturer_data),
            dict(data.service_data),
        )
        if driver := self._drivers.find(advertisement):
            if self._told.get(address) != advertisement:
                self._told[address] = advertisement
                self._tell(Sighted(address, driver.kind, advertisement))
            self._connect(device, driver)

    def _connect(self, device: BLEDevice, driver: Driver) -> None:
        address = device.address

        def forget(_: object) -> None:
            del self._connections[address]
            self._changed.set()

        if address in self._wishes.devices and address not in self._connections:
            self._connections[address] = asyncio.create_task(self._keep(device, driver))
            self._connections[address].add_done_callback(forget)
            self._changed.set()

    async def _keep(self, device: BLEDevice, driver: Driver) -> None:
        was_up = await Connection(device, driver, self._tell).run(self._turn)
        await asyncio.sleep(STEADY_SECONDS if was_up else RETRY_SECONDS)
