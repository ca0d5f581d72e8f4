"""One connection to one device, from its start to its end."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import get_args

from bleak import BleakClient
from bleak.backends.device import BLEDevice
from bleak.exc import BleakError

from ecs.devices import Decoder, Driver, Reading
from net.bluetooth.drivers import battery
from net.bluetooth.reports import Heard, Linked, Tell

log = logging.getLogger(__name__)

CONNECT_SECONDS = 20
_PARTING_SECONDS = 2


class Unusable(Exception):
    """The device is connected, but has nothing to listen to."""


class Connection:
    """Tells of readings only between its `Linked` going up and going down."""

    def __init__(self, device: BLEDevice, driver: Driver, tell: Tell) -> None:
        self._address = device.address
        self._driver = driver
        self._tell = tell
        self._dropped = asyncio.Event()
        self._client = BleakClient(device, lambda _: self._dropped.set(), timeout=CONNECT_SECONDS)
        self._early: list[Heard] | None = []
        """What comes while the connection is still being set up."""
        self._has_logged = False

    async def run(self, turn: asyncio.Lock) -> bool:
        """Return when it is over, with whether it was ever up. Connections take `turn` to start."""
        try:
            async with turn, asyncio.timeout(CONNECT_SECONDS):
                await self._open()
        except Exception as error:
            self._tell(Linked(self._address, is_up=False, problem=_problem(error)))
            return False
        else:
            await self._listen()
            return True
        finally:
            self._dropped.set()
            # Even after a drop, or bleak keeps a descriptor.
            with suppress(Exception):
                async with asyncio.timeout(_PARTING_SECONDS):
                    await self._client.disconnect()

    async def _open(self) -> None:
        client = self._client
        await client.connect()
        has = client.services.get_characteristic
        decoders = {uuid: each for uuid, each in self._driver.decoders.items() if has(uuid)}
        if not decoders:
            raise Unusable
        for uuid, decoder in decoders.items():
            await client.start_notify(uuid, partial(self._hear, decoder))
        for uuid, message in self._driver.greeting:
            if target := has(uuid):
                await client.write_gatt_char(target, message, "write" in target.properties)
        if has(battery.LEVEL) and battery.LEVEL not in decoders:
            with suppress(BleakError):  # Some only let it be read, and some not even that.
                self._hear(battery.decode, None, await client.read_gatt_char(battery.LEVEL))
                await client.start_notify(battery.LEVEL, partial(self._hear, battery.decode))

    async def _listen(self) -> None:
        early, self._early = self._early or [], None
        self._tell(Linked(self._address, is_up=True))
        for report in early:
            self._tell(report)
        try:
            await self._dropped.wait()
        finally:
            self._tell(Linked(self._address, is_up=False))

    def _hear(self, decoder: Decoder, _: object, data: bytearray) -> None:
        if self._dropped.is_set():
            return
        try:
            readings = list(decoder(bytes(data)))
            if not all(isinstance(reading, get_args(Reading)) for reading in readings):
                raise TypeError(f"A decoder must give readings, not {readings!r}.")
        except Exception:
            if not self._has_logged:
                self._has_logged = True
                log.exception("The decoder of %s failed on %s.", self._driver.kind, data.hex(" "))
            return
        deliver = self._tell if self._early is None else self._early.append
        for reading in readings:
            deliver(Heard(self._address, reading))


def _problem(error: Exception) -> str:
    log.info("A device could not be connected: %r", error)
    if isinstance(error, Unusable):
        return "It offers nothing to listen to. The system may have claimed it."
    if isinstance(error, TimeoutError):
        return "It did not answer. Trying again."
    return "It could not be connected. Trying again."
