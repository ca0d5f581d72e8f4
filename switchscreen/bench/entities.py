"""Work for the ECS: a system that moves many things, each by its own velocity."""

import numpy as np

from ecs import Columns, Layer, ResMut, Resource, column
from ecs.schedule import runner
from ecs.system import System
from ecs.world import ROOT, World


class Motes(Columns, Resource):
    position: Layer = column("int32", 2)
    velocity: Layer = column("int32", 2)


def drift(motes: ResMut[Motes]) -> None:
    now = motes.value
    motes.change(position=now.position + now.velocity)


class Drift:
    """A call runs the schedule and commits its journal, as a match does, `count` times."""

    count = 20

    def __init__(self, entities: int) -> None:
        position, velocity = np.random.default_rng(1).integers(-9, 10, (2, entities, 2))
        motes = Motes().added(entities, position=position, velocity=velocity)
        self._world = World([(ROOT, [motes])])
        self._run = runner([System(drift)], self._world)

    @property
    def motes(self) -> Motes:
        return self._world.resource(Motes)

    def __call__(self) -> None:
        for _ in range(self.count):
            self._run()
            self._world.commit()
