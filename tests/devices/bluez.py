"""A private D-Bus, and a stand-in for BlueZ on it that bleak cannot tell from the real one."""

import asyncio
import subprocess
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from dbus_fast import Message, MessageType, Variant
from dbus_fast.aio import MessageBus

ADAPTER = "/org/bluez/hci0"
GENERIC_ATTRIBUTE = "00001801-0000-1000-8000-00805f9b34fb"
_DEVICE, _CHARACTERISTIC = "org.bluez.Device1", "org.bluez.GattCharacteristic1"
_ANNOUNCE_SECONDS = 0.01
_CONFIG = """<busconfig><listen>unix:path={socket}</listen><auth>EXTERNAL</auth>
<policy context="default"><allow own="*"/><allow send_destination="*"/>
<allow receive_sender="*"/>{rule}</policy></busconfig>"""


@contextmanager
def private_bus(*, forbids_bluez=False):
    """Start a bus, and give its address."""
    with tempfile.TemporaryDirectory(prefix="bus-") as folder:
        rule = '<deny send_destination="org.bluez"/>' * forbids_bluez
        config = Path(folder, "config")
        config.write_text(_CONFIG.format(socket=Path(folder, "socket"), rule=rule))
        command = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
            try:
                address = daemon.stdout.readline().decode().strip()
                assert address, "dbus-daemon did not start."
                yield address
            finally:
                daemon.terminate()


@dataclass
class Gadget:
    """A device in the room. `characteristics` holds what each one gives when it is read."""

    name: str
    characteristics: dict
    services: tuple = ()
    manufacturer_data: bytes = b""
    address: str = ""
    is_awake: bool = True
    hangs: bool = False
    is_connected: bool = False
    connections: int = 0
    subscriptions: Counter = field(default_factory=Counter)
    written: list = field(default_factory=list)

    @property
    def path(self):
        return f"{ADAPTER}/dev_{self.address.replace(':', '_')}"

    def path_of(self, uuid):
        return f"{self.path}/service0001/char{list(self.characteristics).index(uuid) + 2:04x}"


class BlueZ:
    def __init__(self, *, has_adapter=True, is_powered=True):
        self.has_adapter = has_adapter
        self.is_powered = is_powered
        self.gadgets = []
        self.scanners = set()
        self.scans = 0
        self.connecting = self.most_connecting = 0
        self._announced = set()

    async def start(self, address):
        self.bus = await MessageBus(address).connect()
        self.bus.add_message_handler(self._answer)
        await self.bus.request_name("org.bluez")
        self._announcing = asyncio.create_task(self._announce())
        return self

    async def stop(self):
        self._announcing.cancel()
        self.bus.disconnect()
        await self.bus.wait_for_disconnect()

    async def clients(self):
        """How many connections the bus has."""
        daemon = "org.freedesktop.DBus"
        reply = await self.bus.call(Message(daemon, "/org/freedesktop/DBus", daemon, "ListNames"))
        return sum(name.startswith(":") for name in reply.body[0])

    def add(self, gadget):
        gadget.address = f"C0:FF:EE:00:00:{len(self.gadgets):02X}"
        self.gadgets.append(gadget)
        return gadget

    def notify(self, gadget, *packets, on=None):
        """Send packets, written in hexadecimal. Like a real device, it needs a subscriber."""
        uuid = on or next(iter(gadget.characteristics))
        assert gadget.subscriptions[uuid] == 1
        for packet in packets:
            value = Variant("ay", bytes.fromhex(packet))
            self._changed(gadget.path_of(uuid), _CHARACTERISTIC, Value=value)

    def drop(self, gadget):
        gadget.subscriptions.clear()
        self._link(gadget, False)
        for path, interfaces in reversed(self._services(gadget).items()):
            self._manager_signal("InterfacesRemoved", "oas", path, list(interfaces))

    def power(self, is_powered):
        self.is_powered = is_powered
        self.scanners.clear()
        for gadget in self.gadgets:
            if gadget.is_connected:
                self.drop(gadget)
        self._changed(ADAPTER, "org.bluez.Adapter1", Powered=Variant("b", is_powered))

    async def _announce(self):
        while True:
            await asyncio.sleep(_ANNOUNCE_SECONDS)
            for gadget in self.gadgets:
                if not (self.scanners and gadget.is_awake and not gadget.is_connected):
                    continue
                if gadget.address in self._announced:
                    self._changed(gadget.path, _DEVICE, RSSI=Variant("n", -50))
                else:
                    self._announced.add(gadget.address)
                    self._added({gadget.path: self._device(gadget)})

    def _answer(self, message):
        if message.message_type is not MessageType.METHOD_CALL:
            return None
        if message.member == "GetManagedObjects":
            return Message.new_method_return(message, "a{oa{sa{sv}}}", [self._objects()])
        if message.member == "StartDiscovery":
            if not self.is_powered:
                return Message.new_error(message, "org.bluez.Error.NotReady", "Not ready")
            if message.sender in self.scanners:
                return Message.new_error(message, "org.bluez.Error.InProgress", "In progress")
            self.scanners.add(message.sender)
            self.scans += 1
        elif message.member == "StopDiscovery":
            self.scanners.discard(message.sender)
        elif message.path != ADAPTER:
            (gadget,) = (each for each in self.gadgets if message.path.startswith(each.path))
            return self._answer_for(gadget, message)
        return Message.new_method_return(message)

    def _answer_for(self, gadget, message):
        uuids = {gadget.path_of(uuid): uuid for uuid in gadget.characteristics}
        if message.member == "Connect":
            if not gadget.hangs:
                self.connecting += 1
                self.most_connecting = max(self.most_connecting, self.connecting)
                asyncio.get_running_loop().call_later(0.003, self._connect, gadget, message)
            return True
        if message.member == "Disconnect":
            if gadget.is_connected:
                self.drop(gadget)
        elif not gadget.is_connected:
            return Message.new_error(message, "org.bluez.Error.Failed", "Not connected")
        elif message.member == "StartNotify":
            gadget.subscriptions[uuids[message.path]] += 1
        elif message.member == "WriteValue":
            gadget.written.append(bytes(message.body[0]))
        elif message.member == "ReadValue":
            value = gadget.characteristics[uuids[message.path]]
            return Message.new_method_return(message, "ay", [value])
        return Message.new_method_return(message)

    def _connect(self, gadget, message):
        self.connecting -= 1
        if not (gadget.is_awake and self.is_powered):
            self.bus.send(Message.new_error(message, "org.bluez.Error.Failed", "Out of range"))
            return
        gadget.connections += 1
        self._added(self._services(gadget))
        self._link(gadget, True)
        self.bus.send(Message.new_method_return(message))

    def _link(self, gadget, is_connected):
        gadget.is_connected, flag = is_connected, Variant("b", is_connected)
        self._changed(gadget.path, _DEVICE, Connected=flag, ServicesResolved=flag)

    def _objects(self):
        adapter = {"Powered": Variant("b", self.is_powered), "Roles": Variant("as", ["central"])}
        objects = {ADAPTER: {"org.bluez.Adapter1": adapter}} if self.has_adapter else {}
        for gadget in self.gadgets:
            if gadget.address in self._announced:
                objects[gadget.path] = self._device(gadget)
                objects |= self._services(gadget) if gadget.is_connected else {}
        return objects

    def _device(self, gadget):
        uuids = [*gadget.services, *[GENERIC_ATTRIBUTE] * gadget.is_connected]
        properties = {
            "Address": Variant("s", gadget.address),
            "Alias": Variant("s", gadget.name),
            "Name": Variant("s", gadget.name),
            "Adapter": Variant("o", ADAPTER),
            "Connected": Variant("b", gadget.is_connected),
            "ServicesResolved": Variant("b", gadget.is_connected),
            "UUIDs": Variant("as", uuids),
        }
        if gadget.manufacturer_data and not gadget.is_connected:
            data = {0xFFFF: Variant("ay", gadget.manufacturer_data)}
            properties["ManufacturerData"] = Variant("a{qv}", data)
        return {_DEVICE: properties}

    def _services(self, gadget):
        path = f"{gadget.path}/service0001"
        service = {"UUID": Variant("s", GENERIC_ATTRIBUTE), "Device": Variant("o", gadget.path)}
        objects = {path: {"org.bluez.GattService1": service}}
        for uuid in gadget.characteristics:
            properties = {
                "UUID": Variant("s", uuid),
                "Service": Variant("o", path),
                "Flags": Variant("as", ["read", "write", "notify"]),
            }
            objects[gadget.path_of(uuid)] = {_CHARACTERISTIC: properties}
        return objects

    def _added(self, objects):
        for path, interfaces in objects.items():
            self._manager_signal("InterfacesAdded", "oa{sa{sv}}", path, interfaces)

    def _manager_signal(self, member, signature, *body):
        interface = "org.freedesktop.DBus.ObjectManager"
        self.bus.send(Message.new_signal("/", interface, member, signature, list(body)))

    def _changed(self, path, interface, **properties):
        header = path, "org.freedesktop.DBus.Properties", "PropertiesChanged", "sa{sv}as"
        self.bus.send(Message.new_signal(*header, [interface, properties, []]))
