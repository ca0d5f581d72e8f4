"""Each viewer's own ids, which count only what that viewer has seen.

A world's ids would give away a hidden spawn by skipping a number. An entity that goes out of
sight loses its alias, so that it cannot be told from its twin when it comes back.
"""

from collections import defaultdict
from functools import partial

import msgspec

from ecs.match.kinds import Kinds
from ecs.match.prompts import Prompt
from ecs.match.references import UNSEEN, renamed
from ecs.match.seats import Seat, Seats, Viewer
from ecs.values import Component, Entity, Resource
from ecs.world import ROOT, World


class Known(Component):
    """An entity's alias for each seat and, last, for the table."""

    aliases: tuple[Entity, ...]


class Introduced(Resource):
    """How many aliases each seat and, last, the table has been given."""

    counts: tuple[int, ...]


def alias_of(world: World, entity: Entity, viewer: Viewer) -> Entity:
    """The id under which `viewer` sees `entity`, or `UNSEEN`."""
    known = world.get(entity, Known)
    return known.aliases[-1 if viewer is None else viewer] if known else UNSEEN


def introduce(world: World, kinds: Kinds) -> None:
    """Give and withdraw aliases, for the entities whose visibility this input may have changed."""
    entities = {
        entity
        for (entity, kind), before in world.journal.items()
        if before is None or kind in kinds.shown_by or world.get(entity, kind) is None
    }
    entities.discard(ROOT)
    if not entities:
        return
    viewers = world.resource(Seats).viewers
    aliases = {}
    newcomers: defaultdict[int, list[Entity]] = defaultdict(list)  # by the index of the viewer
    for entity in sorted(entities):
        onlookers = kinds.onlookers(world.components(entity), viewers)
        known = world.get(entity, Known)
        row = aliases[entity] = list(known.aliases) if known else [UNSEEN] * len(viewers)
        for index, viewer in enumerate(viewers):
            if viewer not in onlookers:
                row[index] = UNSEEN
            elif row[index] == UNSEEN:
                newcomers[index].append(entity)
    if newcomers:
        counts = list(world.resource(Introduced).counts)
        for index, arrivals in newcomers.items():
            if len(arrivals) > 1:
                # By looks, since the order in which hidden things were made is a secret too.
                arrivals.sort(key=partial(_appearance, world, kinds, viewers[index]))
            for entity in _queued(world, arrivals):
                counts[index] += 1
                aliases[entity][index] = Entity(counts[index])
        world.put(ROOT, Introduced(tuple(counts)))
    for entity, row in aliases.items():
        if max(row) == UNSEEN:
            world.remove(entity, Known)
        else:
            world.put(entity, Known(tuple(row)))


def _queued(world: World, entities: list[Entity]) -> list[Entity]:
    """The same list, but each seat's prompts stand in the order in which they are answered."""
    places: defaultdict[Seat, list[int]] = defaultdict(list)
    for place, entity in enumerate(entities):
        if prompt := world.get(entity, Prompt):
            places[prompt.seat].append(place)
    for queue in places.values():
        prompts = sorted(entities[place] for place in queue)
        for place, entity in zip(queue, prompts, strict=True):
            entities[place] = entity
    return entities


def _appearance(
    world: World, kinds: Kinds, viewer: Viewer, entity: Entity
) -> list[tuple[str, bytes]]:
    def rename(mentioned: Entity) -> Entity:
        return alias_of(world, mentioned, viewer)

    return sorted(
        (type(component).__name__, msgspec.json.encode(renamed(component, rename)))
        for component in kinds.visible(world.components(entity), viewer)
    )
