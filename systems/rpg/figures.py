"""The pawns that are in sight, and what can be told by looking at one."""

from functools import cache

import numpy as np

from ecs import TABLE, Entity, Viewer
from native import Probes
from systems.rpg.outlooks import EVERYBODY, Figure
from systems.rpg.people import Player, Statistics
from systems.rpg.places import FINE, Pawn
from systems.rpg.records import Creature
from systems.rpg.store import Store
from systems.rpg.surveying import Sights, Survey

_AROUND_THE_MIDDLE = np.array([[(-1, -1)], [(-1, 1)], [(1, -1)], [(1, 1)]]) / (2 * FINE)


def figures_in(sights: Sights, survey: Survey, store: Store) -> dict[Entity, Figure]:
    """A player's character is shown to all, wherever it stands."""
    pawns, heroes = survey.pawns, set(store.all(Player))
    watchers = dict.fromkeys(heroes & pawns.keys(), EVERYBODY)
    statistics = store.all(Statistics)
    others = [e for e in pawns if e not in heroes and not statistics[e].is_invisible]
    middles = np.array([pawns[entity].cell for entity in others]).reshape(-1, 2)[:, ::-1] + 0.5
    parts = Probes(next(iter(sights.values())), (middles + _AROUND_THE_MIDDLE).reshape(-1, 2))
    has_line_to = cache(survey.has_line_to)
    for to, sight in sights.items():
        counts = parts.within(sight).reshape(4, -1).sum(axis=0)
        for index in np.flatnonzero(counts).tolist():
            # If only some of the four parts are in sight, a wall may run between them.
            if counts[index] == 4 or has_line_to(pawns[others[index]].cell):
                watchers[others[index]] = (*watchers.get(others[index], ()), *to)
    return {e: _figure(store, e, pawns[e], to) for e, to in sorted(watchers.items())}


def _figure(store: Store, entity: Entity, pawn: Pawn, to: tuple[Viewer, ...]) -> Figure:
    creature, statistics = store.all(Creature)[entity], store.all(Statistics)[entity]
    player = store.all(Player).get(entity)
    return Figure(
        EVERYBODY if TABLE in to else to,
        pawn.shown_as or creature.name,
        creature.art,
        creature.role,
        pawn.cell,
        player.seat if player else None,
        statistics.is_down,
        statistics.effects,
        statistics.move if player else 0,
    )
