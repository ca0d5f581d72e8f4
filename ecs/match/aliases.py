"""Each viewer's own ids, which count only what that viewer has seen.

A world's ids would give away a hidden spawn by skipping a number. An entity that goes out of
sight loses its alias, so that it cannot be told from its twin when it comes back.
"""

from collections import defaultdict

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
        if entity != ROOT and (before is None or kind in kinds.keys or not world.get(entity, kind))
    }
    if not entities:
        return
    viewers = world.resource(Seats).viewers
    counts = list(world.resource(Introduced).counts)
    aliases = {entity: [UNSEEN] * len(viewers) for entity in sorted(entities)}
    for index, viewer in enumerate(viewers):
        newcomers = {}
        for entity, row in aliases.items():
            if visible := kinds.visible(world.components(entity), viewer):
                row[index] = alias_of(world, entity, viewer)
                if row[index] == UNSEEN:
                    newcomers[entity] = _appearance(world, visible, viewer)
        # By looks, since the order in which hidden things were made is a secret too.
        for entity in _queued(world, sorted(newcomers, key=newcomers.__getitem__)):
            counts[index] += 1
            aliases[entity][index] = Entity(counts[index])
    for entity, row in aliases.items():
        if max(row) == UNSEEN:
            world.remove(entity, Known)
        else:
            world.put(entity, Known(tuple(row)))
    world.put(ROOT, Introduced(tuple(counts)))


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


def _appearance(world: World, visible: list[Component], viewer: Viewer) -> list[tuple[str, bytes]]:
    def rename(entity: Entity) -> Entity:
        return alias_of(world, entity, viewer)

    return sorted(
        (type(component).__name__, msgspec.json.encode(renamed(component, rename)))
        for component in visible
    )
