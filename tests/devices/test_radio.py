"""Unpatched bleak, against the stand-in, from the pairing screen to the match."""

import asyncio
from pathlib import Path

from bleak.backends.bluezdbus.manager import _global_instances

from ecs.match.history import Landed
from tests.devices import gadgets
from tests.devices.bluez import Gadget
from tests.devices.conftest import race, until
from tests.devices.gadgets import ROLLING, rolled

JOLT, STILL = "D0 07 00 00 00 04", "00 00 00 00 00 04"


async def test_a_die_is_found_and_connected_and_its_roll_moves_the_match(bluez, den):
    die = bluez.add(gadgets.die())
    den.begin("race", "", "")
    await den.adopt(die)
    assert [message[0] for message in die.written] == [0x21, 0x1D]
    bluez.notify(die, "22 55 02", ROLLING, rolled(3))
    await den.table.sees("Pixels d20\nConnected\nBattery 85%, charging\nRolled 3", "host")
    assert den.match.history == []
    den.table.press("Run")
    bluez.notify(die, ROLLING, rolled(20))
    await den.table.sees("Amber is at 20")
    assert den.match.history[-1].input == Landed(0, 20, 20)
    await until(lambda: not bluez.scanners)


async def test_nothing_is_scanned_for_until_someone_asks_and_nothing_connects_unasked(bluez, den):
    die = bluez.add(gadgets.die())
    den.pairing.reconnect()
    den.open_devices()
    await asyncio.sleep(0.2)
    assert (bluez.scans, await bluez.clients()) == (0, 1)
    den.table.press("Search")
    await den.table.sees("Nearby", "host")
    assert (bluez.scans, die.connections) == (1, 0)


async def test_a_button_ends_a_turn_in_insectoid(bluez, den):
    button = bluez.add(gadgets.nordic())
    await den.adopt(button)
    den.begin("insectoid", "", "")
    bluez.notify(button, "01", "00", "01", "00")
    await den.reads(button, "Pressed 2 times")
    assert [step.input.command for step in den.match.history] == ["EndTurn"]
    assert den.match.waiting_on() == [1]


async def test_a_drop_in_mid_roll_gives_no_result_and_the_die_comes_back_on_its_seat(bluez, den):
    die = bluez.add(gadgets.die())
    den.begin("race", "", "")
    await den.adopt(die, seat="Sky")
    den.ask(20, seat=1)
    bluez.notify(die, ROLLING)
    await den.reads(die, "Rolling")
    die.is_awake = False
    bluez.drop(die)
    await den.table.sees("Looking for it", "host")
    die.is_awake = True
    await den.linked(die)
    bluez.notify(die, rolled(20))
    await den.reads(die, "Rolled 20")
    assert den.log == ()
    bluez.notify(die, ROLLING, rolled(7))
    await den.table.sees("Sky is at 7")


async def test_a_hundred_reconnects_leak_nothing(bluez, den):
    tag = bluez.add(gadgets.itag())
    await den.adopt(tag)

    async def reconnect():
        count = tag.connections
        bluez.drop(tag)
        await until(lambda: tag.connections > count and tag.subscriptions[gadgets.BATTERY])

    async def holdings():
        await den.linked(tag)
        await until(lambda: not bluez.scanners)
        await asyncio.sleep(0.05)
        ((loop, manager),) = (each for each in _global_instances.items() if each[0].is_running())
        return {
            "descriptors": len(list(Path("/proc/self/fd").iterdir())),
            "tasks": len(asyncio.all_tasks(loop)) + len(asyncio.all_tasks()),
            "clients of the bus": await bluez.clients(),
            "watchers": sum(map(len, manager._device_watchers.values())),
            "scan callbacks": sum(map(len, manager._advertisement_callbacks.values())),
            "subscriptions": tag.subscriptions.total(),
        }

    await reconnect()
    before = await holdings()
    for _ in range(100):
        await reconnect()
    after = await holdings()
    assert {name: after[name] for name in after if after[name] > before[name]} == {}
    bluez.notify(tag, "01")
    await den.reads(tag, "Pressed once")


async def test_six_devices_work_at_once_and_connect_one_at_a_time(bluez, den):
    kinds = "die", "old_die", "keyboard", "microbit", "nordic", "itag"
    six = d20, d6, keys, bit, button, tag = [bluez.add(getattr(gadgets, kind)()) for kind in kinds]
    den.begin("race", "", "")
    await den.adopt(*six)
    assert bluez.most_connecting == 1
    for dice in ((6, 20), (20, 20), (20, 20)):
        count = len(den.log)
        den.ask(*dice)
        if count == 0:
            for die, packet in ((d6, ROLLING), (d20, ROLLING), (d6, rolled(2)), (d20, rolled(19))):
                bluez.notify(die, packet)
        elif count == 2:
            bluez.notify(keys, "80 81 90 3C 64 3E 50")
            bluez.notify(bit, STILL, JOLT, JOLT, JOLT, STILL, on=gadgets.ACCELEROMETER)
        else:
            bluez.notify(button, "01")
            bluez.notify(tag, "01")
        await until(lambda count=count: len(den.log) == count + 2)
    assert den.log[:2] == ("leg 0: 2 on a d6", "leg 1: 19 on a d20")
    for words in ("Played C4 D4", "Shaken · Tilted 0°", "Battery 64%", "Pressed once"):
        await den.table.sees(words, "host")
    assert den.table.text().count("Connected") == 6


async def test_a_device_that_hangs_or_offers_nothing_keeps_no_other_out(bluez, den, monkeypatch):
    monkeypatch.setattr("net.bluetooth.connection.CONNECT_SECONDS", 0.5)
    monkeypatch.setattr("net.bluetooth.station.RETRY_SECONDS", 60)
    stuck, claimed, die = map(bluez.add, (gadgets.nordic(), gadgets.keyboard(), gadgets.die()))
    stuck.hangs, claimed.characteristics = True, {}
    den.open_devices()
    den.table.press("Search")
    await until(lambda: all(den.table.find(each.name) for each in bluez.gadgets))
    den.table.press(stuck.name, "No seat")
    await den.table.sees("It did not answer", "host")
    monkeypatch.setattr("net.bluetooth.connection.CONNECT_SECONDS", 30)
    den.table.press(claimed.name, "No seat", die.name, "No seat")
    await den.table.sees("may have claimed it", "host")
    await den.linked(die)


async def test_a_forgotten_device_is_let_go(bluez, den):
    die = bluez.add(gadgets.die())
    await den.adopt(die)
    den.table.press(die.name, "Forget")
    await until(lambda: not die.is_connected)
    await den.shut()
    den.open()
    assert list(den.pairing.devices) == []


async def test_devices_return_when_bluetooth_is_turned_on_again(bluez, den, monkeypatch):
    monkeypatch.setattr("net.bluetooth.station.SCAN_SECONDS", 0.2)
    die = bluez.add(gadgets.die())
    await den.adopt(die)
    bluez.power(False)
    await den.table.sees("Bluetooth is turned off", "host")
    await den.table.sees("Looking for it", "host")
    bluez.power(True)
    await den.table.sees("Connected", "host")
    assert "turned off" not in den.table.text()


async def test_a_plug_in_adds_a_device_and_its_faults_stop_nothing(bluez, den, caplog):
    bluez.add(Gadget("Cursed", {}))
    pedal = bluez.add(Gadget("Stomp", {race.PEDAL: b""}))
    den.begin("race", "", "")
    await den.adopt(pedal)
    den.ask(0)
    bluez.notify(pedal, "", "", "01")
    await until(lambda: den.log == ("hooray",))
    assert caplog.text.count("could not be recognised") == 1
    assert caplog.text.count("The decoder of Pedal failed") == 1
