import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.devices.bluez import BlueZ, private_bus


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("bus", "needs D-Bus"),
        ("service", "service is not running"),
        ("adapter", "no Bluetooth adapter"),
        ("permission", "no permission"),
    ],
)
async def test_without_bluetooth_one_line_says_why_and_the_screen_throws_the_die(
    lack, words, den, monkeypatch, caplog
):
    async with AsyncExitStack() as stack:
        if lack != "bus":
            address = stack.enter_context(private_bus(forbids_bluez=lack == "permission"))
            monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        if lack in ("adapter", "permission"):
            bluez = await BlueZ(has_adapter=lack != "adapter").start(address)
            stack.push_async_callback(bluez.stop)
        den.begin("race", "", "")
        den.open_devices()
        den.table.press("Search")
        await den.table.sees(words, "host")
        assert "Play on the screens instead" in den.table.text()
        await asyncio.sleep(0.2)  # It tries again meanwhile.
        (line,) = caplog.messages
        assert words in line
        assert "\n" not in line
        den.table.press("Run", "Roll a d20")
        assert len(den.log) == 1
        await asyncio.to_thread(den.pairing.close)
