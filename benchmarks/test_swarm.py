"""A tick of the swarm, beside plain esper processors that search and see with tcod."""

from contextlib import closing
from functools import partial

import numpy as np
import pytest
import tcod.map
import tcod.path
from tcod.constants import FOV_SYMMETRIC_SHADOWCAST

from benchmarks.comparison import OURS, Work
from benchmarks.test_sight import crop
from switchscreen import load_catalog
from switchscreen.bench.games import ROUNDS, WARM_UP, Ticks
from systems.insectoid.swarm.state import Fog
from tests.insectoid.plain_swarm import PlainSwarm, bits

PEER = "esper and tcod"
GAME = load_catalog()["swarm"]
[BENCHMARK] = [each for each in GAME.benchmarks if each.options["units"] == 10_000]


def search(costs, goals):
    field = tcod.path.maxarray(costs.shape, np.int32)
    field[tuple(np.transpose(goals))] = 0
    tcod.path.dijkstra2d(field, costs, cardinal=1, out=field)
    field[field == np.iinfo(np.int32).max] = -1
    return field


def look(opaque, cells, radii):
    transparent, seen = ~opaque, np.zeros_like(opaque)
    for cell, radius in zip(cells, radii, strict=True):
        window, place = crop(cell, radius)
        seen[window] |= tcod.map.compute_fov(
            transparent[window], place, radius, True, FOV_SYMMETRIC_SHADOWCAST
        )
    return seen


def check(benchmark, look):
    """Play all the ticks that are timed, both ways. Gives what each then sees, ours first."""
    ours = Ticks(GAME, benchmark)
    with closing(PlainSwarm(ours.match, search, look)) as peer:
        for _ in range(WARM_UP + ROUNDS):
            ours()
            peer.run(ours.count)
            peer.assert_same_units_and_nests(ours.match)
    return bits(ours.match.view(None).resource(Fog).seen, peer.width), peer.seen


@pytest.fixture(scope="module")
def checked():
    ours, peer = check(BENCHMARK, look)
    # tcod leaves out the cells at exactly the radius, and differs in a few more.
    assert (ours != peer).sum() < 0.1 * ours.sum()
    assert (peer & ~ours).sum() < 0.001 * ours.sum()


@pytest.mark.usefixtures("checked")
@pytest.mark.parametrize("who", [OURS, PEER])
def test_a_tick(measure, who):
    ours = Ticks(GAME, BENCHMARK)
    work = Work(f"{BENCHMARK.title} on 512²", ours.count, PEER, target=30, rounds=ROUNDS)
    if who == OURS:
        measure(work, who, ours.warmed())
        return
    with closing(PlainSwarm(ours.match, search, look)) as peer:
        peer.run(WARM_UP * ours.count)
        measure(work, who, partial(peer.run, ours.count))
