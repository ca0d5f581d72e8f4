import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest

from ecs import Refused
from net.addresses import listen, origin_of
from net.limits import Limits
from net.server import serving
from switchscreen.host.host import Host
from switchscreen.host.invitation import Invitation
from switchscreen.host.people import People
from switchscreen.host.room import Room
from switchscreen.saves.seating import Occupant
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401
from tests.host.albums import ALBUM
from tests.program import TALES, TINY_GAMES
from tests.tablet_client import PATIENCE, Screen


class Visitor(Screen):
    """A screen that is wired straight to the host."""

    def tap(self, tap):
        """The refusal, or "" if it was done."""
        try:
            self.connection.tap(tap)
        except Refused as refused:
            return refused.reason
        return ""

    def attempt(self, label, *texts, nth=0):
        return self.tap(self.aim(label, *texts, nth=nth))

    def press(self, *labels, nth=0):
        for label in labels:
            assert self.attempt(label, nth=nth) == ""

    def leave(self):
        self.connection.close()

    async def sees(self, words, layer="game"):
        async with asyncio.timeout(PATIENCE):
            while words not in self.text(layer):
                await asyncio.sleep(0.01)


class House:
    """A host on a data folder, with its table."""

    plugins = TALES, TINY_GAMES

    def __init__(self, folder):
        self.folder = folder
        self.saves = folder / "saves"
        self.saves.mkdir()
        self.open()

    def open(self):
        self.people = People(self.folder / "people.sqlite")
        invitation = Invitation("http://table.test:1", self.people.code)
        self.room = Room(self.people, invitation, self.saves, self.plugins)
        self.host = Host(self.room)
        self.table = Visitor()
        self.table.connection = self.host.connect_table(self.table.take)

    def close(self):
        self.room.pairing.close()
        self.room.close()
        self.people.close()

    def restart(self):
        self.close()
        self.open()

    @property
    def match(self):
        return self.room.stage.play.match

    def begin(self, game, *bots, seed=1, **options):
        """Start a match with a seat for each of `bots`, where "" leaves it empty."""
        seating = tuple(Occupant(bot=bot) for bot in bots)
        self.room.begin(self.room.catalog[game], seating, options, seed)
        self.host.refresh()

    def visit(self, token=None, tab=""):
        visitor = Visitor()
        visitor.token = token or self.host.admit(self.people.code)
        assert self.host.knows(visitor.token)
        visitor.connection = self.host.connect(visitor.token, visitor.take, tab)
        return visitor

    def join(self, name):
        visitor = self.visit()
        assert visitor.attempt("Join", name) == ""
        return visitor

    def pair(self, game):
        self.begin(game, "", "")
        return self.join("Ada"), self.join("Ben")


@pytest.fixture
def house(tmp_path, runner):  # noqa: F811
    house = House(tmp_path)
    yield house

    async def close():
        house.close()

    runner.run(close())


class AlbumHouse(House):
    """A host with the album game, which can be put behind a real server."""

    plugins = (ALBUM,)

    @asynccontextmanager
    async def served(self, **limits):
        with listen("127.0.0.1", 0) as listener:
            async with (
                serving(self.host, listener, Limits(**limits)),
                aiohttp.ClientSession(origin_of(listener)) as self.session,
            ):
                yield

    async def request(self, visitor, method, path, **more):
        """The status and the body."""
        headers = {"Authorization": f"Bearer {visitor.token}"} if visitor else {}
        async with self.session.request(method, path, headers=headers, **more) as answer:
            return answer.status, await answer.read()

    async def upload(self, visitor, data, name="print.png", layer="game", path="/upload"):
        query = {"layer": layer, "path": path, "name": name}
        return await self.request(visitor, "POST", "/upload", params=query, data=data)

    async def fetch(self, visitor, stamp):
        return await self.request(visitor, "GET", f"/media/{stamp}")

    def paste(self, name):
        play = self.room.stage.play
        kind = next(kind for kind in play.match.game.commands if kind.__name__ == "Paste")
        play.submit(0, kind(name))


@pytest.fixture
def albums(tmp_path, runner):  # noqa: F811
    house = AlbumHouse(tmp_path)
    yield house

    async def close():
        house.close()

    runner.run(close())
