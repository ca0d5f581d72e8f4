"""One tablet's WebSocket, from its hello to its end."""

import asyncio
from contextlib import closing, suppress

from aiohttp import WSMessage, WSMsgType, web

from ecs.errors import Refused
from ecs.match.screens.messages import (
    Denied,
    Hello,
    Ping,
    Reply,
    Tap,
    ToHost,
    Update,
    encode,
    from_client,
    read,
)
from net.door import TOO_FAST, Door, NotNow, Tab
from net.host import Host, Screen
from net.limits import Allowance, Limits
from net.outbox import Outbox, Overflow

_PARTING_SECONDS = 1


class Conversation:
    """Reads a socket's messages in order, and writes to it from a bounded queue."""

    def __init__(self, socket: web.WebSocketResponse, host: Host, limits: Limits) -> None:
        self._socket = socket
        self._host = host
        self._limits = limits
        self._outbox = Outbox(limits.unsent_bytes)

    async def hold(self, door: Door, address: str) -> None:
        """Return once the tablet has left, has been turned away, or has fallen too far behind."""
        last_word = None
        try:
            with door.entry(address):
                hello = await self._hello()
                tab = door.admit(hello, address)
                await self._converse(hello, tab, door.messages_of(tab.token))
        except Refused as refused:
            last_word = encode(Denied(refused.reason, is_passing=isinstance(refused, NotNow)))
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(_PARTING_SECONDS):
                if last_word:
                    await self._socket.send_frame(last_word, WSMsgType.TEXT)
                await self._socket.close()

    async def _hello(self) -> Hello:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                message = _decode(await self._socket.receive())
        except TimeoutError:
            raise NotNow("The page took too long to say hello.") from None
        if not isinstance(message, Hello):
            raise Refused("The first message must be a hello.")
        return message

    async def _converse(self, hello: Hello, tab: Tab, allowance: Allowance) -> None:
        self._outbox.put(encode(tab.welcome()))
        if hello.token not in ("", tab.token):  # The page may still show another host's game.
            self._outbox.put(encode(Update("game", 0, whole=True)))
        with closing(self._host.connect(tab.token, self._outbox.put, hello.tab)) as screen:
            listening = asyncio.create_task(self._listen(tab, screen, allowance))
            tab.listen(listening)
            writing = asyncio.create_task(self._write())
            watching = asyncio.create_task(self._outbox.overflowed.wait())
            tasks = listening, writing, watching
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            await asyncio.wait(tasks)
        if not listening.cancelled():
            listening.result()

    async def _write(self) -> None:
        with suppress(Overflow, ConnectionError):
            while True:
                await self._socket.send_frame(await self._outbox.get(), WSMsgType.TEXT)

    async def _listen(self, tab: Tab, screen: Screen, allowance: Allowance) -> None:
        """Answer frames until there are no more, or too many: then raise `NotNow`."""
        async for frame in self._socket:
            if not allowance.take():
                raise NotNow(TOO_FAST)
            if frame.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                try:
                    answer = _answer(_decode(frame), tab, screen)
                except Refused as refused:
                    answer = Reply(0, refused.reason)
                self._outbox.put(encode(answer))
            await asyncio.sleep(0)  # Frames that have piled up would keep the others waiting.


def _decode(frame: WSMessage) -> ToHost:
    if frame.type is not WSMsgType.TEXT:
        raise Refused("Messages must be text.")
    return read(from_client, frame.data)


def _answer(message: ToHost, tab: Tab, screen: Screen) -> Reply | Ping:
    match message:
        case Ping():
            return message
        case Hello():
            raise Refused("You have already said hello.")
        case Tap(id=number) if number < tab.last_tap or number == 0:
            return Reply(number, "That tap has already been dealt with.")
        case Tap(id=number) if number > tab.last_tap:
            tab.last_tap = number
            try:
                screen.tap(message)
            except Refused as refused:
                tab.note_refusal(refused.reason)
    return tab.last_reply()
