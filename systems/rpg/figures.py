"""The pawns that are in sight, and what can be told by looking at one."""

import numpy as np

from ecs import TABLE, Entity, Viewer
from systems.rpg.outlooks import EVERYBODY, Figure
from systems.rpg.people import Player, Statistics
from systems.rpg.places import FINE, Pawn
from systems.rpg.records import Creature
from systems.rpg.store import Store
from systems.rpg.surveying import Sights, Survey

_AROUND_THE_MIDDLE = np.array([[(-1, -1)], [(-1, 1)], [(1, -1)], [(1, 1)]]) / (2 * FINE)


def figures_in(sights: Sights, survey: Survey, store: Store) -> dict[Entity, Figure]:
    """A player's character is shown to all, wherever it stands."""
    pawns, entities = survey.pawns, list(survey.pawns)
    middles = np.reshape([pawn.cell for pawn in pawns.values()], (-1, 2))[:, ::-1] + 0.5
    parts = (middles + _AROUND_THE_MIDDLE).reshape(-1, 2)
    watchers: dict[Entity, tuple[Viewer, ...]] = {}
    for to, sight in sights.items():
        counts = sight.covers(parts).reshape(4, -1).sum(axis=0)
        for index in np.flatnonzero(counts).tolist():
            # If only some of the four parts are in sight, a wall may run between them.
            if counts[index] == 4 or survey.has_line_to(pawns[entities[index]].cell):
                watchers[entities[index]] = (*watchers.get(entities[index], ()), *to)
    watchers |= {hero: EVERYBODY for hero in store.all(Player) if hero in pawns}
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
        tuple(each.effect for _, each in store.afflictions(entity)),
        statistics.move if player else 0,
    )
