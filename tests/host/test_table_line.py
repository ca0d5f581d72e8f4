import asyncio
import socket
from contextlib import asynccontextmanager

import pytest

from ecs.match.screens.messages import Reply, encode
from switchscreen.program import table
from switchscreen.program.link import SocketLink
from switchscreen.program.replay import Replay
from switchscreen.saves.reading import read_save
from tests.tablet_client import Screen


class Table(Screen):
    def __init__(self, connection):
        super().__init__()
        self.link = SocketLink(connection)
        self.replies = []

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                messages = map(self.take, self.link.receive())
                self.replies += [each for each in messages if isinstance(each, Reply)]
                await asyncio.sleep(0.002)

    async def press(self, label):
        await self.until(lambda: self.find(label))
        tap = self.aim(label)
        self.link.send(encode(tap))
        await self.until(lambda: self.replies and self.replies[-1].tap == tap.id)
        return self.replies[-1].refusal


@asynccontextmanager
async def wired(*handlers):
    ours, theirs = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    reader, writer = await asyncio.open_connection(sock=ours)
    writer.transport.set_write_buffer_limits(0)
    client = Table(theirs)
    client.link.receive()
    await reader.readline()
    serving = asyncio.create_task(table.TableLine(reader, writer).serve(*handlers))
    with theirs:
        yield client
    await serving
    writer.close()


async def test_the_table_taps_over_its_link(house):
    async with wired(house.host.connect_table) as client:
        assert await client.press("Tally") == ""
        assert "Needs 2 more players" in await client.press("Start")
        client.link.send(b"nonsense")
        await client.until(lambda: "malformed" in client.replies[-1].refusal)


async def test_a_stalled_table_holds_nobody_up_and_catches_up_later(house, monkeypatch):
    monkeypatch.setattr(table, "UNSENT_BYTES", 4096)
    ada, _ = house.pair("endless")
    async with wired(house.host.connect_table) as client:
        for _ in range(300):
            ada.press("Add")
            await asyncio.sleep(0)
        await client.until(lambda: "Total 300" in client.text("game"))
        assert len(client.raw) < 200


def test_the_link_delivers_what_is_left_and_then_says_that_the_host_has_gone():
    ours, theirs = socket.socketpair()
    with theirs:
        link = SocketLink(theirs)
        ours.sendall(b"one\ntw")
        assert link.receive() == [b"one"]
        ours.recv(100)
        ours.sendall(b"o\n")
        ours.close()
        assert link.receive() == [b"two"]
        with pytest.raises(EOFError):
            link.receive()


async def test_a_replay_steps_plays_and_starts_again(house, monkeypatch):
    monkeypatch.setattr("switchscreen.program.replay.PACE_SECONDS", 0.01)
    ada, ben = house.pair("tally")
    for player in (ada, ben, ada):
        player.press("Add")
    replay = Replay(read_save(*house.saves.glob("*.save")), house.room.catalog, house.folder)
    async with wired(replay.connect) as client:
        await client.press("Step")
        running = asyncio.create_task(replay.run())
        await asyncio.sleep(0.1)
        await client.press("Speed 1×")
        assert client.text("game") == "Total 1\nAda v Ben"
        await client.press("Play")
        await client.until(lambda: "the end of the replay" in client.text())
        assert "Total 3" in client.text("game")
        running.cancel()
        await client.press("Start again")
        assert "Total 0" in client.text("game")
