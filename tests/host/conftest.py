import asyncio

import pytest

from ecs import Refused
from switchscreen.host.host import Host
from switchscreen.host.invitation import Invitation
from switchscreen.host.people import People
from switchscreen.host.room import Room
from switchscreen.saves.seating import Occupant
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401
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

    def visit(self, token=None):
        visitor = Visitor()
        visitor.token = token or self.host.admit(self.people.code)
        assert self.host.knows(visitor.token)
        visitor.connection = self.host.connect(visitor.token, visitor.take)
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
