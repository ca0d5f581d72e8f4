"""The real program, on the private bus."""

import asyncio
import json
import os
import socket
from functools import partial

import aiohttp

from switchscreen.program import examination
from tests.devices import gadgets
from tests.devices.bluez import Gadget
from tests.devices.conftest import DICE_GAME, until
from tests.program import Program, run
from tests.tablet_client import Tablet

LOOPBACK = "--host", "127.0.0.1", "--port", 0


async def test_a_die_is_back_on_its_seat_after_a_kill_and_after_a_restart(bluez, tmp_path):
    die = bluez.add(gadgets.die())
    serve = partial(Program, "serve", "race", "--plugin", DICE_GAME, data=tmp_path)
    token, place = "", 0
    async with aiohttp.ClientSession() as session:
        for end in (Program.kill, Program.stop, Program.stop):
            with await asyncio.to_thread(serve) as program:
                if token:
                    ada = await Tablet.connect(session, program.origin, token=token)
                else:
                    ada = await Tablet.join(session, program, "Ada")
                token = ada.token
                for label in ("Run", "Menu", "Dice and buttons"):
                    assert await ada.press(label) == ""
                if not place:
                    await ada.press("Search")
                    await ada.until(partial(ada.find, die.name))
                    await ada.press(die.name)
                    await ada.press("Give it to Ada")
                await ada.until(lambda ada=ada: "Connected" in ada.text())
                bluez.notify(die, gadgets.ROLLING, gadgets.rolled(11))
                place += 11
                await ada.until(lambda ada=ada, at=place: f"Ada is at {at}" in ada.text("game"))
                await ada.socket.close()
                await asyncio.to_thread(end, program)
                assert "Traceback" not in program.errors
            # BlueZ keeps the connection of a program that was killed.
            await until(lambda end=end: die.is_connected == (end is Program.kill))
            die.subscriptions.clear()
    assert die.connections == 2
    assert run("replay", *program.saves, "--verify", "--plugin", DICE_GAME).returncode == 0


async def test_devices_lists_what_is_near_and_what_is_remembered(bluez, den):
    die = bluez.add(gadgets.die())
    await den.adopt(die, seat="Sky")
    await den.shut()
    den.open()
    die.is_awake = False
    tag, _ = bluez.add(gadgets.itag()), bluez.add(Gadget("A neighbour's television", {}))
    options = "--data-dir", den.folder, "--seconds", 1, "--json"
    result = await asyncio.to_thread(run, "devices", *options)
    assert json.loads(result.stdout) == {
        "problem": "",
        "remedy": "",
        "near": [{"address": tag.address, "name": "iTAG", "kind": "iTag button", "seat": None}],
        "remembered": [{"address": die.address, "name": "Aurora", "kind": "Pixels d20", "seat": 1}],
    }
    assert (tag.connections, bluez.scanners) == (0, set())


def test_devices_says_why_it_cannot_scan_or_read(tmp_path):
    result = run("devices", "--data-dir", tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Bluetooth needs D-Bus")
    (tmp_path / "devices.json").write_text("{")
    result = run("devices", "--data-dir", tmp_path, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("devices.json cannot be read")


async def test_the_doctor_says_how_to_mend_each_fault_and_does_not_scan(bluez):
    bare = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "ARCADE_HEADLESS": None}
    result = await asyncio.to_thread(run, "doctor", *LOOPBACK, "--json", env=bare)
    findings = json.loads(result.stdout)
    assert list(findings) == ["graphics", "touch", "sound", "network", "bluetooth"]
    assert [findings[name]["ok"] for name in ("graphics", "touch", "network")] == [False] * 3
    assert all(each["ok"] or each["remedy"] for each in findings.values())
    assert not any("The check" in each["summary"] for each in findings.values())
    assert (result.returncode, findings["bluetooth"]["ok"], bluez.scans) == (0, True, 0)


def test_the_doctor_reports_a_port_in_use_no_bus_and_a_check_that_crashes():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in examination.network(*taken.getsockname()).remedy
    assert "needs D-Bus" in examination.bluetooth().summary
    assert examination.apart(partial(os._exit, 1)).summary == "The check crashed."
