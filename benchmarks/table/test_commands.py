"""From a tablet's tap until eight tablets have its result, with the table's screen and the save."""

import asyncio
from collections import Counter
from functools import partial
from time import perf_counter, thread_time
from unittest.mock import patch

import numpy as np
import pytest

from benchmarks.table import scenes
from benchmarks.table.figures import Figure
from benchmarks.table.premises import TABLETS, premises
from ecs.match.screens.messages import Hello, Reply, Tap, Update, encode, from_host
from switchscreen.host.host import Host

ROUNDS, COMMANDS = 3, 300
MOST_MILLISECONDS, MOST_BYTES = 25, 2000
SCENES = {
    "Insectoid": scenes.insectoid,
    "Techne": scenes.techne_game,
    "Rpg": scenes.rpg,
}


class Prompter(Host):
    """Any tap means the script's next command. It counts what each tab has yet to read."""

    def __init__(self, room):
        super().__init__(room)
        self.line = None
        self.unread = Counter()

    def connect(self, token, send, tab=""):
        def counted(data):
            self.unread[tab] += 1
            send(data)

        return super().connect(token, counted, tab)

    def tap(self, client, tap):
        client.tap = lambda _: self.room.stage.play.submit(*self.line)
        super().tap(client, tap)


def script_of(busy):
    """The commands and the waits to come, as calls. Bots think now, and so are not timed."""
    script, match = [], busy.match

    def noted(method, *arguments):
        script.append((method.__name__, arguments))
        method(*arguments)

    with (
        patch.object(match, "submit", partial(noted, match.submit)),
        patch.object(match, "advance", partial(noted, match.advance)),
    ):
        while sum(name == "submit" for name, _ in script) < COMMANDS:
            next(busy.inputs)
    return script


class Tablets:
    """In a game for four, each person has two."""

    def __init__(self, host):
        self.sizes = []
        self._host = host
        self._sockets = {}

    async def join(self, house, seats):
        for number in range(TABLETS):
            socket = self._sockets[str(number)] = await house.socket()
            hello = Hello(str(number), token=house.tokens[number % seats])
            await socket.send_str(encode(hello).decode())
            await socket.receive()

    async def tap(self, number):
        socket = self._sockets["0"]
        await socket.send_str(encode(Tap(number, "game", 0, "")).decode())
        while not isinstance(message := await self._receive("0"), Reply):
            self._host.unread["0"] -= 1
        assert message == Reply(number)
        await self.read()

    async def read(self):
        for tab in self._sockets:
            for _ in range(self._host.unread.pop(tab, 0)):
                await self._receive(tab)

    async def _receive(self, tab):
        data = (await self._sockets[tab].receive()).data.encode()
        if isinstance(message := from_host.decode(data), Update):
            self.sizes.append(len(data))
        return message


async def play(folder, start, script, focus):
    """Wall and CPU seconds for each command, the updates' sizes, and the match's last round."""
    async with premises(folder, Prompter) as house:
        room, host, times = house.room, house.host, []
        room.shelf.begin(start, house.seating(start.seats)).close()
        room.resume(room.shelf.entries()[0])
        host.connect_table(lambda _: None)
        tablets, play = Tablets(host), room.stage.play
        await tablets.join(house, start.seats)
        for seat in range(start.seats if focus else 0):
            for session in play.sessions.known(seat):
                play.sessions.act(session, seat, focus)
        await tablets.read()
        tablets.sizes.clear()
        for number, (name, arguments) in enumerate(script, 1):
            if name == "advance":
                play.sessions.advance(*arguments)
                await tablets.read()
                continue
            host.line, wall, cpu = arguments, perf_counter(), thread_time()
            await tablets.tap(number)
            times.append((perf_counter() - wall, thread_time() - cpu))
        return np.array(times), tablets.sizes, play.match.round


@pytest.mark.parametrize("name", SCENES)
def test_commands(note, name, tmp_path_factory):
    """The best round counts, since the wall clock also counts what else the machine is doing."""
    busy = SCENES[name]()
    start, script = busy.match.clone(), script_of(busy)
    rounds = [
        asyncio.run(play(tmp_path_factory.mktemp("host"), start, script, busy.focus))
        for _ in range(ROUNDS)
    ]
    times, sizes, last_round = min(rounds, key=lambda each: np.percentile(each[0][:, 0], 99))
    assert (len(times), last_round) == (COMMANDS, busy.match.round)

    (median, _), (high, high_cpu) = np.percentile(times, [50, 99], axis=0) * 1000
    note(
        "a command, until eight tablets have its result",
        Figure(name, "Median", median, " ms"),
        Figure(name, "99%", high, " ms", most=MOST_MILLISECONDS),
        Figure(name, "99%, in CPU time", high_cpu, " ms"),
        Figure(name, "Median update", np.median(sizes), " B", most=MOST_BYTES),
        Figure(name, "99% of updates", np.percentile(sizes, 99), " B"),
    )
