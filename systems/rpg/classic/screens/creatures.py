"""A creature in the Master's hands: its numbers and effects, and the party's cards."""

from functools import partial

from ecs import Entity
from ecs.ui import (
    Button,
    Column,
    Node,
    Row,
    Text,
)
from systems.rpg.creatures import (
    effects_on,
)
from systems.rpg.people import Statistics
from systems.rpg.records import (
    Creature,
    Effect,
)
from systems.rpg.screens.characters import character_card, party_page
from systems.rpg.screens.creature import pool_steppers
from systems.rpg.screens.look import Look
from systems.rpg.screens.pickers import pick_record
from systems.rpg.sheets import Afflict, Rest


def numbers(look: Look, statistics: Statistics) -> Node:
    """The statistics that are no pools, in a line."""
    parts = [
        f"{s.name} {statistics.values[s.name]}" for s in look.rules.statistics if not s.is_pool
    ]
    return Text(
        " · ".join((*parts, f"Move {statistics.move}"))
        .replace(" ", "\u00a0")
        .replace("·\u00a0", "· ")
    )


def condition(look: Look, entity: Entity) -> Node:
    """What is left of its pools, its numbers as they stand, and its effects."""
    creature, statistics = look.view.all(Creature)[entity], look.view.all(Statistics)[entity]
    steppers = pool_steppers(look, entity)
    effects = [
        Button(
            f"{effect.name} ({turns})",
            "close",
            spoken=f"End {effect.name} ({turns}) on {creature.name}",
            action=Afflict(entity, effect.name),
        )
        for effect, turns in effects_on(look.source, entity)
    ]
    add = Button(
        "Effect",
        "plus",
        spoken=f"Put an effect on {creature.name}",
        action=look.to(picking=f"effect {entity}"),
    )
    return Column(
        [*steppers, numbers(look, statistics), Row([*effects, add], "small", wrap=True)], "small"
    )


def effect_picker(look: Look) -> Node | None:
    what, _, entity = look.attention.picking.partition(" ")
    if what != "effect" or not entity:
        return None
    return pick_record(look, "An effect", Effect, partial(Afflict, Entity(int(entity))))


def character_tab(look: Look) -> list[Node | None]:
    rest = Button("The party rests", "heart", detail="Fills pools, ends effects", action=Rest())
    return party_page(look, _character, rest)


def _character(look: Look, entity: Entity, seat: int) -> Node:
    hero, statistics = look.view.all(Creature)[entity], look.view.all(Statistics)[entity]
    progress = f"level {hero.level} · Exp {hero.experience}/{statistics.next_level}"
    effects = [f"{effect.name} ({turns})" for effect, turns in effects_on(look.source, entity)]
    state = ", ".join(["Dead"] * statistics.is_down + effects)
    lines = [numbers(look, statistics), Text(state, tone="danger") if state else None]
    return character_card(look, entity, seat, progress, *lines)
