"""One tablet's WebSocket, from its hello to its end."""

import asyncio
from contextlib import closing, suppress

import msgspec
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
    Welcome,
    encode,
    from_client,
)
from net.door import Door, Tab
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
                last_word = await self._converse(hello, door.admit(hello, address))
        except Refused as refused:
            last_word = encode(Denied(refused.reason))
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
            raise Refused("The page took too long to say hello. Reload it.") from None
        if not isinstance(message, Hello):
            raise Refused("The first message must be a hello.")
        return message

    async def _converse(self, hello: Hello, tab: Tab) -> bytes | None:
        tab.speaker = self
        self._outbox.put(encode(Welcome(tab.token, tab.last_tap, tab.last_refusal)))
        if hello.token not in ("", tab.token):  # The page may still show another host's game.
            self._outbox.put(encode(Update("game", 0, whole=True)))
        with closing(self._host.connect(tab.token, self._outbox.put, hello.tab)) as screen:
            listening = asyncio.create_task(self._listen(tab, screen))
            writing = asyncio.create_task(self._write())
            watching = asyncio.create_task(self._outbox.overflowed.wait())
            tasks = listening, writing, watching
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            await asyncio.wait(tasks)
        return listening.result() if listening in done else None

    async def _write(self) -> None:
        with suppress(Overflow, ConnectionError):
            while True:
                await self._socket.send_frame(await self._outbox.get(), WSMsgType.TEXT)

    async def _listen(self, tab: Tab, screen: Screen) -> bytes | None:
        """Answer messages until there are no more, or too many: then give the last word."""
        allowance = Allowance(self._limits.messages)
        async for frame in self._socket:
            if tab.speaker is not self:
                break
            if not allowance.take():
                return encode(Reply(0, "Too many messages at once. Slow down."))
            try:
                answer = _answer(_decode(frame), tab, screen)
            except Refused as refused:
                answer = Reply(0, refused.reason)
            self._outbox.put(encode(answer))
            await asyncio.sleep(0)  # Frames that have piled up would keep the others waiting.
        return None


def _decode(frame: WSMessage) -> ToHost:
    if frame.type is not WSMsgType.TEXT:
        raise Refused("Messages must be text.")
    try:
        return from_client.decode(frame.data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"That message is malformed: {str(error)[:200]}") from None


def _answer(message: ToHost, tab: Tab, screen: Screen) -> Reply | Ping:
    match message:
        case Ping():
            return message
        case Hello():
            raise Refused("You have already said hello.")
        case Tap(id=number) if number < tab.last_tap or number == 0:
            return Reply(number, "That tap has already been dealt with.")
        case Tap(id=number) if number > tab.last_tap:
            tab.last_tap, tab.last_refusal = number, ""
            try:
                screen.tap(message)
            except Refused as refused:
                tab.last_refusal = refused.reason
    return Reply(tab.last_tap, tab.last_refusal)
