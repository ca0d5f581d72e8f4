import asyncio
import sys
from pathlib import Path

import pytest

import switchscreen as ss
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401
from tests.devices.bluez import BlueZ, private_bus
from tests.host.conftest import House
from tests.tablet_client import PATIENCE

DICE_GAME = Path(__file__).with_name("dice_game.py")
race = sys.modules[ss.load_catalog([DICE_GAME])["race"].draw.__module__]


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


class Den(House):
    """A house whose people do everything on the table."""

    plugins = (DICE_GAME,)

    @property
    def pairing(self):
        return self.room.pairing

    @property
    def log(self):
        return self.match.view(None).resource(race.Track).log

    def device(self, gadget):
        return self.pairing.devices.get(gadget.address)

    def open_devices(self):
        if self.table.find("Menu"):
            self.table.press("Menu")
        self.table.press("Dice and buttons")

    async def adopt(self, *gadgets, seat="Amber"):
        """Search, give each to a seat, and wait until all are connected."""
        self.open_devices()
        self.table.press("Search")
        for gadget in gadgets:
            await self.table.sees(gadget.name, "host")
            self.table.press(gadget.name, f"Give it to {seat}")
        self.table.press("Stop searching")
        await self.linked(*gadgets)

    async def linked(self, *gadgets, is_up=True):
        await until(lambda: all(self.device(each).link.is_up == is_up for each in gadgets))

    async def reads(self, gadget, words):
        await until(lambda: getattr(self.device(gadget).latest, "words", "") == words)

    def ask(self, *dice, seat=0):
        self.room.stage.play.submit(seat, race.Run(dice))

    async def shut(self):
        """The stand-in shares this loop, so the radio's farewells must not block it."""
        await asyncio.to_thread(self.pairing.close)
        self.close()


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr("net.bluetooth.station.STEADY_SECONDS", 0)
    monkeypatch.setattr("net.bluetooth.station.RETRY_SECONDS", 0.05)
    monkeypatch.setattr("switchscreen.host.devices.pairing.REDRAW_SECONDS", 0.01)


@pytest.fixture
def bus(monkeypatch):
    with private_bus() as address:
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        yield address


@pytest.fixture
def bluez(bus, runner):  # noqa: F811
    bluez = runner.run(BlueZ().start(bus))
    yield bluez
    runner.run(bluez.stop())


@pytest.fixture
def den(tmp_path, runner):  # noqa: F811
    """Ask for it after `bluez`, so that it is closed first."""
    den = Den(tmp_path)
    yield den
    runner.run(den.shut())
