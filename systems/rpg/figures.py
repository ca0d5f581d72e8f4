"""The pawns that are in sight, and what can be told by looking at one."""

from collections.abc import Mapping

import numpy as np

from ecs import TABLE, Entity, Viewer
from native import Mask
from systems.rpg.outlooks import EVERYBODY, Figure
from systems.rpg.people import Player, Statistics
from systems.rpg.places import Pawn
from systems.rpg.records import Creature
from systems.rpg.store import Store


def figures_in(
    sights: Mapping[tuple[Viewer, ...], Mask], pawns: Mapping[Entity, Pawn], store: Store
) -> dict[Entity, Figure]:
    """A player's character is shown to all, wherever it stands."""
    centres = np.reshape([pawn.cell for pawn in pawns.values()], (-1, 2))[:, ::-1] + 0.5
    entities = list(pawns)
    watchers: dict[Entity, tuple[Viewer, ...]] = {}
    for to, sight in sights.items():
        for index in np.flatnonzero(sight.covers(centres)).tolist():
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
