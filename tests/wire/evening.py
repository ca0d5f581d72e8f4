"""A whole host, with a match of a real game in its save, behind a real server and table link."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager, closing

from ecs.match.screens.messages import Reply, Tap, encode
from net.limits import Rate
from switchscreen.host.host import Host
from switchscreen.host.invitation import Invitation
from switchscreen.host.people import People, person_of
from switchscreen.host.room import Room
from switchscreen.program.table import TableLine
from switchscreen.saves.seating import Occupant
from tests.loopback import served
from tests.tablet_client import PATIENCE, Screen

ROUNDS = int(os.environ.get("SWITCHSCREEN_ROUNDS", "1"))
"""How many seeds each test of this folder tries. The first is the same in every run."""

UNHURRIED = {"messages": Rate(10**6, 0), "arrivals": Rate(10**6, 0)}
CODE = "ABCDEF"


class Table(Screen):
    """The table's end of its link, with the manners of a `Tablet`."""

    def __init__(self, reader, writer):
        super().__init__()
        self.reader, self.writer = reader, writer

    async def send(self, message):
        self.writer.write(encode(message) + b"\n")

    async def next(self, kind):
        async with asyncio.timeout(PATIENCE):
            while not isinstance(message := self.take(await self.reader.readline()), kind):
                pass
        return message

    async def settle(self):
        await self.send(Tap(0, "host", 0, ""))
        await self.next(Reply)


class Evening:
    """The token of the person in seat n is "seat n". "organiser" and "onlooker" have no seat."""

    def __init__(self, room, site):
        self.room, self.site, self.host = room, site, site.host
        self.play = room.stage.play
        self.match = self.play.match

    def arrange(self, *systems):
        self.match.arrange(*systems)
        self.play.sessions.publish()
        self.play.resume()  # As after an input, it sets the clock and tells the host.

    def move_on(self, dice):
        """A timer runs out, or else the strongest bot plays once for someone."""
        match = self.match
        if match.outcome:
            return
        if match.next_timer() is not None and (dice.percent(50) or not match.waiting_on()):
            self.play.sessions.advance(match.next_timer())
            self.play.resume()
        else:
            seat, bot = dice.choice(match.waiting_on()), [*match.game.bots.values()][-1]
            self.play.submit(seat, bot(match.view(seat), dice))

    @asynccontextmanager
    async def table(self):
        ours, theirs = socket.socketpair()
        reader, writer = await asyncio.open_connection(sock=ours, limit=2**20)
        line = TableLine(reader, writer)
        serving = asyncio.create_task(
            line.serve(self.host.connect_table, self.room.pairing.hear_gamepad)
        )
        table = Table(*await asyncio.open_connection(sock=theirs, limit=2**24))
        with closing(writer):
            with closing(table.writer):
                await table.settle()
                yield table
            await serving


@asynccontextmanager
async def evening(folder, match=None, plugins=(), **limits):
    """With no match, the host carries on with the one that it had in this folder."""
    (folder / "saves").mkdir(parents=True, exist_ok=True)
    with closing(People(folder / "people.sqlite")) as people:
        people.code = CODE
        room = Room(people, Invitation("http://table.test", CODE), folder / "saves", plugins)
        host = Host(room)
        if match:
            _seat_everyone(room, match)
        room.resume(room.shelf.entries()[0])
        people.keep_organiser()
        with closing(room.pairing), closing(room):
            async with served(host, CODE, **limits) as site:
                yield Evening(room, site)


def _seat_everyone(room, match):
    match.names = tuple(f"seat {seat}" for seat in range(match.seats))
    room.people._database.execute("PRAGMA synchronous = OFF")
    for name in (*match.names, "organiser", "onlooker"):
        room.people.name(person_of(name), name)
    room.people.appoint(person_of("organiser"))
    seating = tuple(Occupant(person_of(name), name) for name in match.names)
    room.shelf.begin(match, seating).close()
