"""How a creature is doing, for its player to read and for the Master to change."""

from functools import partial

from ecs import Entity
from ecs.ui import Button, Card, Column, Meter, Node, Row, Text, Tone
from systems.rpg.catalogue import Revise
from systems.rpg.creatures import (
    equipment_of,
    items_of,
    left_in,
    with_equipment,
    with_pool,
)
from systems.rpg.people import Statistics
from systems.rpg.records import Creature
from systems.rpg.screens.controls import art, grid, section, stepper
from systems.rpg.screens.look import Look

_POOL_TONES: tuple[Tone, ...] = ("danger", "good", "blue")


def pools(look: Look, creature: Creature, statistics: Statistics) -> Node:
    """Those that it has, side by side."""
    names = [each.name for each in look.rules.statistics if each.is_pool]
    bars = []
    for name, tone in zip(names, _POOL_TONES, strict=False):
        if size := statistics.values[name]:
            left = left_in(name, creature, statistics)
            lines = [Text(f"{name} {left}/{size}", "heading"), Meter(left, size, tone, label=name)]
            bars.append(Column(lines, "small", grow=True))
    return Row(bars)


def tiles(look: Look, statistics: Statistics, across: int = 3) -> list[Node]:
    cards = [
        Card(
            [
                Text(str(statistics.values[each.name]), "title", align="center"),
                Text(each.name, "caption", "accent", align="center"),
            ],
            "none",
            label=f"{each.title}: {statistics.values[each.name]}",
            action=look.to(picking=each.name),
            grow=True,
            palette="parchment",
        )
        for each in look.rules.statistics
        if not each.is_pool
    ]
    return grid(cards, across)


def pool_steppers(look: Look, entity: Entity) -> list[Node]:
    creature, statistics = look.view.all(Creature)[entity], look.view.all(Statistics)[entity]

    def fill(pool: str, left: int) -> Revise:
        more = left - left_in(pool, creature, statistics)
        return Revise(entity, with_pool(creature, statistics, pool, more))

    return [
        stepper(
            look,
            f"{each.name} left",
            left_in(each.name, creature, statistics),
            partial(fill, each.name),
            key=f"{entity} {each.name}",
            spoken=f"{each.name} left to {creature.name}",
            note=f"of {statistics.values[each.name]}",
        )
        for each in look.rules.statistics
        if each.is_pool and statistics.values[each.name]
    ]


def equipment(look: Look, entity: Entity) -> Node | None:
    creature = look.view.all(Creature)[entity]
    worn = equipment_of(look.source, creature)
    buttons = [
        Button(
            item.name,
            art=art(item.art),
            selected=item in worn,
            spoken=f"Equip {item.name}",
            action=Revise(entity, with_equipment(creature, worn, item)),
        )
        for item in items_of(look.source, creature)
        if item.slot
    ]
    return section("Equipped", Row(buttons, "small", wrap=True)) if buttons else None
