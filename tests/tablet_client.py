"""Clients that speak the wire format, and read a screen as a person would."""

import asyncio
import secrets

import aiohttp

from ecs.match.screens.messages import (
    Denied,
    Hello,
    Ping,
    Reply,
    Tap,
    Time,
    Update,
    Welcome,
    encode,
    from_host,
)
from ecs.match.screens.mirror import Mirror
from ecs.match.screens.nodes import Form

PATIENCE = 30


class Screen:
    """The sum of the messages that a client has been sent."""

    def __init__(self):
        self.layers = {"game": Mirror(), "host": Mirror()}
        self.raw = []
        self.time = None
        self.taps = 0

    def take(self, data):
        self.raw.append(data)
        message = from_host.decode(data)
        if isinstance(message, Update):
            self.layers[message.layer].apply(message)
        elif isinstance(message, Time):
            self.time = message
        return message

    def nodes(self, layer):
        mirror = self.layers[layer]
        return [(path, mirror.nodes[path].node) for path in mirror.walk()]

    def text(self, layer="host"):
        fields = "text", "label", "title", "submit"
        words = (getattr(node, name, "") for _, node in self.nodes(layer) for name in fields)
        return "\n".join(filter(None, words))

    def find(self, label):
        """Every place that can be tapped and has this label, as (layer, path)."""
        return [
            (layer, path)
            for layer in ("host", "game")
            for path, node in self.nodes(layer)
            if getattr(node, "action", None)
            and label == (node.submit if isinstance(node, Form) else getattr(node, "label", None))
        ]

    def aim(self, label, *texts, nth=0):
        """The tap that would press something, as the screen is now."""
        places = self.find(label)
        assert places, f"Nothing says {label!r} on:\n{self.text()}\n{self.text('game')}"
        layer, path = places[nth]
        self.taps += 1
        return Tap(self.taps, layer, self.layers[layer].revision, path, texts=texts)


class Tablet(Screen):
    """A real WebSocket. `greeting` is the `Welcome` or the `Denied` that it got."""

    @classmethod
    async def connect(cls, session, origin, *, code="", token="", tab=None):
        tablet = cls()
        tablet.tab = tab or secrets.token_hex(4)
        tablet.socket = await session.ws_connect(f"{origin}/socket", origin=origin)
        await tablet.send(Hello(tablet.tab, code, token))
        tablet.greeting = await tablet.receive()
        if isinstance(tablet.greeting, Welcome):
            tablet.token, tablet.taps = tablet.greeting.token, tablet.greeting.last_tap
            await tablet.settle()
        else:
            assert isinstance(tablet.greeting, Denied)
        return tablet

    @classmethod
    async def join(cls, session, program, name):
        tablet = await cls.connect(session, program.origin, code=program.code)
        assert await tablet.press("Join", name) == ""
        return tablet

    async def send(self, message):
        await self.socket.send_str(encode(message).decode())

    async def receive(self):
        frame = await self.socket.receive(PATIENCE)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise EOFError(frame)
        return self.take(frame.data.encode())

    async def next(self, kind):
        while not isinstance(message := await self.receive(), kind):
            pass
        return message

    async def settle(self):
        """Read all that the host has sent so far."""
        await self.send(Ping())
        await self.next(Ping)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.receive()

    async def press(self, label, *texts):
        """Tap something, and return the refusal: "" if it was done."""
        await self.settle()
        await self.send(self.aim(label, *texts))
        return (await self.next(Reply)).refusal
