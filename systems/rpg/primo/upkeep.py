"""Keeps lasting effects true when the Master changes a creature by hand, or the party moves on."""

from ecs import Changed, Events, Res
from systems.rpg.people import Player
from systems.rpg.places import On, Pawn, Place, Showing
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Condition
from systems.rpg.primo.scenes import commanders
from systems.rpg.records import Creature
from systems.rpg.store import Did, Store
from systems.rpg.things import free_cells


def tend_effects(
    did: Events[Did],
    creatures: Changed[Creature],
    places: Changed[On],
    lasting: Changed[Lasting],
    store: Store,
) -> None:
    """They go with their bearer, a bond with its place, and a light sleep with any wound."""
    hurt = {
        entity
        for entity, was, now in creatures
        if was and now and now.spent.get("Life", 0) > was.spent.get("Life", 0)
    }
    moved, new = {entity for entity, *_ in places}, {entity for entity, *_ in lasting}
    for entity, effect in store.all(Lasting).items() if did else ():
        condition = store.named(Condition, effect.name) if effect.kind == "condition" else None
        is_woken = condition and condition.ends_when_hurt and not effect.delay and entity not in new
        if (
            effect.bearer not in store.all(Creature)
            or (effect.bearer in hurt and is_woken)
            or (effect.bearer in moved and effect.until == "bond")
        ):
            store.edits.despawn(entity)


def bring_doubles(
    _: Changed[Showing], __: Changed[Lasting], showing: Res[Showing], store: Store
) -> None:
    """A creature that a player has summoned goes where the party goes."""
    place = showing.value.place
    doubles = [
        e for e in commanders(store) if e not in store.all(Player) and e in store.all(Creature)
    ]
    away = [e for e in doubles if place is not None and store.all(On).get(e) != On(place)]
    if place is not None and away:
        entry = store.all(Place)[place].entry
        cells = free_cells(store, place, entry)
        for double in away:
            pawn = Pawn(next(cells, entry), shown_as=store.all(Creature)[double].name)
            store.edits.insert(double, On(place), pawn)
