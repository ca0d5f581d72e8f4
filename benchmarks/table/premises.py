"""A real host on loopback, with its saves on the disk, and tablets on real WebSockets."""

from contextlib import AsyncExitStack, asynccontextmanager, closing

import aiohttp

from net.addresses import listen, origin_of
from net.limits import Limits, Rate
from net.server import serving
from switchscreen.host.host import Host
from switchscreen.host.invitation import Invitation
from switchscreen.host.people import People, person_of
from switchscreen.host.room import Room
from switchscreen.program.collector import collecting_seldom
from switchscreen.saves.seating import Occupant

TABLETS = 8
_UNHURRIED = Limits(messages=Rate(10_000, 10_000))


class Premises:
    def __init__(self, host, session, origin):
        self.host, self.room = host, host.room
        self.tokens = [host.admit(self.room.people.code) for _ in range(TABLETS)]
        for number, token in enumerate(self.tokens):
            self.room.people.name(person_of(token), f"Player {number + 1}")
        self._session, self._origin = session, origin

    def seating(self, seats):
        """The first seats are the tablets'. The others' people are away."""
        tokens = [*self.tokens, *map(str, range(seats))][:seats]
        return tuple(
            Occupant(person_of(token), f"Player {seat + 1}") for seat, token in enumerate(tokens)
        )

    async def socket(self):
        return await self._session.ws_connect(f"{self._origin}/socket", origin=self._origin)


@asynccontextmanager
async def premises(folder, host_kind=Host):
    async with AsyncExitStack() as stack:
        (folder / "saves").mkdir()
        listener = stack.enter_context(listen("127.0.0.1", 0))
        people = stack.enter_context(closing(People(folder / "people.sqlite")))
        room = Room(people, Invitation(origin_of(listener), people.code), folder / "saves", ())
        for close in (room.close, room.pairing.close, room.pack_desk.close):
            stack.callback(close)
        stack.enter_context(collecting_seldom())
        host = host_kind(room)
        await stack.enter_async_context(serving(host, listener, _UNHURRIED))
        session = await stack.enter_async_context(aiohttp.ClientSession())
        yield Premises(host, session, origin_of(listener))
