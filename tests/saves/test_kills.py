"""`kill -9` of the real host, at a random moment while two tablets tap away.

Each game is killed once. For more: `KILLS=50 pytest tests/saves/test_kills.py -s`.
"""

import asyncio
import os
import random
from contextlib import suppress
from pathlib import Path

import aiohttp
import pytest

from ecs.match.screens.messages import Ping, Reply, Tap
from switchscreen import load_catalog
from switchscreen.saves.reading import read_save
from switchscreen.saves.replaying import verify
from switchscreen.saves.seating import Occupant
from switchscreen.saves.shelf import Shelf
from tests.program import Program
from tests.saves.games import BOTS, played
from tests.tablet_client import PATIENCE, Tablet

KILLS = int(os.environ.get("KILLS", 1))
KILLS_OF_ONE_MATCH = 5
WITNESS = Path(__file__).with_name("witness.py")
SECONDS_BETWEEN_TAPS = 0.025
"""Which stays within the rate that the host allows."""


def random_tap(tablet, chance):
    nodes = [pair for pair in tablet.nodes("game") if getattr(pair[1], "action", None)]
    if not nodes:
        return Ping()
    path, node = chance.choice(nodes)
    cells = getattr(node, "cells", ())
    cell = chance.choice(cells) if isinstance(cells, tuple) and cells else (3, 3)
    texts = tuple(str(chance.randint(1, 9)) for _ in getattr(node, "fields", ()))
    tablet.taps += 1
    return Tap(tablet.taps, "game", tablet.layers["game"].revision, path, (cell,), texts)


async def tap_away(tablet, chance):
    with suppress(EOFError, ConnectionError, aiohttp.ClientError):
        while True:
            await tablet.send(random_tap(tablet, chance))
            await tablet.next(Reply | Ping)
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)


def told(notes):
    """The mark of each input that someone was told of, by its number."""
    lines = notes.read_text().split("\n")[:-1]
    return {int(number): mark for number, mark in map(str.split, lines)}


def interrupted_match(game, folder, chance):
    match = played(game, chance.randint(1, 60 if KILLS > 1 else 10), chance.getrandbits(32))
    if match.outcome:
        return interrupted_match(game, folder, chance)
    (folder / "saves").mkdir(parents=True)
    journal = Shelf(folder / "saves", load_catalog()).begin(match, (Occupant(),) * 2)
    journal.close(is_live=True)
    return journal.path


async def play_until_killed(folder, tokens, inputs, chance):
    """The host carries on with its match, and is killed soon after it has so many inputs."""
    notes = folder / "told"
    async with aiohttp.ClientSession() as session:
        with Program(
            "serve", "--plugin", WITNESS, data=folder, env={"WITNESS": str(notes)}
        ) as host:
            tablets = [await Tablet.connect(session, host.origin, token=each) for each in tokens]
            tablets = tablets or [await Tablet.join(session, host, name) for name in ("A", "B")]
            assert all(tablet.nodes("game") for tablet in tablets)
            tapping = asyncio.gather(*(tap_away(tablet, chance) for tablet in tablets))
            with suppress(TimeoutError):  # Random taps can come to a standstill.
                async with asyncio.timeout(PATIENCE / 3):
                    while max(told(notes)) < inputs:
                        await asyncio.sleep(0.002)
            if chance.random() < 0.5:  # Or else at once, on the heels of an acknowledgement.
                await asyncio.sleep(chance.uniform(0, 2 * SECONDS_BETWEEN_TAPS))
            assert host.kill() == -9
            await tapping
            assert host.errors == ""
    return [tablet.token for tablet in tablets]


@pytest.mark.parametrize("game", BOTS)
def test_a_kill_loses_no_input_that_anyone_was_told_of(game, tmp_path):
    chance, new_inputs, is_over = random.Random(game), 0, False
    for kill in range(KILLS):
        if kill % KILLS_OF_ONE_MATCH == 0 or is_over:
            folder, tokens = tmp_path / str(kill), []
            save = interrupted_match(game, folder, chance)
        before = len(read_save(save).history)
        goal = before + chance.randint(1, 6 if KILLS > 1 else 2)
        tokens = asyncio.run(play_until_killed(folder, tokens, goal, chance))

        saved, marks = read_save(save), told(folder / "told")
        assert max(marks) <= len(saved.history)
        assert {number: saved.history[number - 1].mark for number in marks} == marks
        verify(saved, load_catalog())  # So its state is that of its inputs, and of no part of one.
        is_over = not Shelf(save.parent, load_catalog()).entries()
        new_inputs += max(marks) - before
    assert new_inputs > 0
    print(f"\n{game}: {KILLS} kills, {new_inputs} inputs acknowledged, none lost")
