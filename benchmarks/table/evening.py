"""Twenty matches on one host, with its real table and eight tablets. It needs a display and Linux.

After each match it prints the game, and the host's and the table's resident bytes.
"""

import asyncio
import multiprocessing
import os
import sys
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

from benchmarks.table.premises import premises
from ecs.match.screens.messages import Hello, encode
from switchscreen.bots.playthrough import play_through
from switchscreen.program.table import open_table

MATCHES = 20
GAMES = (
    ("insectoid", 4, "easy", {}),
    ("techne", 8, "quick", {"length": "short"}),
    ("rpg", 5, "scripted", {}),
)


def resident_bytes(process):
    pages = Path(f"/proc/{process}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


async def watch(house, token):
    socket = await house.socket()
    await socket.send_str(encode(Hello(token[:8], token=token)).decode())
    async for _ in socket:
        pass


async def evening(folder):
    async with open_table((1920, 1080)) as line, premises(folder) as house:
        [table], room, host = multiprocessing.active_children(), house.room, house.host
        screens = asyncio.gather(
            line.serve(host.connect_table), *(watch(house, token) for token in house.tokens)
        )
        for seed, (game, seats, bot, options) in enumerate(islice(cycle(GAMES), MATCHES)):
            room.begin(room.catalog[game], house.seating(seats), options, seed)
            host.refresh()
            play = room.stage.play
            for _ in play_through(play.match, [bot] * seats):
                play.sessions.publish()
                host.refresh()
                await asyncio.sleep(0.001)
            await asyncio.sleep(1)
            assert not screens.done()
            print(game, resident_bytes(os.getpid()), resident_bytes(table.pid), flush=True)
            room.return_to_lobby()
            host.refresh()
        screens.cancel()
        with suppress(asyncio.CancelledError):
            await screens


if __name__ == "__main__":
    asyncio.run(evening(Path(sys.argv[1])))
