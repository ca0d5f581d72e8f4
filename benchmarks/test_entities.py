"""A system on columns, beside a processor that loops over esper's entities."""

from dataclasses import dataclass

import esper
import pytest

from benchmarks.comparison import OURS, Work
from switchscreen.bench.workloads import ECS

PEER = "esper"
NAME = "Update 10,000 entities"


@dataclass(slots=True)
class Position:
    x: int
    y: int


@dataclass(slots=True)
class Velocity:
    x: int
    y: int


class Drifting(esper.Processor):
    def process(self):
        for _, (position, velocity) in esper.get_components(Position, Velocity):
            position.x += velocity.x
            position.y += velocity.y


@pytest.mark.parametrize("who", [OURS, PEER])
def test_update(measure, who):
    ours = ECS[NAME]()
    esper.switch_world(f"{NAME}, {who}")
    esper.add_processor(Drifting())
    positions = [Position(*each) for each in ours.motes.position.array.tolist()]
    for position, velocity in zip(positions, ours.motes.velocity.array.tolist(), strict=True):
        esper.create_entity(position, Velocity(*velocity))

    def peer():
        for _ in range(ours.count):
            esper.process()

    ours()
    peer()
    assert ours.motes.position.array.tolist() == [[each.x, each.y] for each in positions]
    measure(Work(NAME, ours.count, PEER, target=100), who, ours if who == OURS else peer)
