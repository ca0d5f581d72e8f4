"""The house rules, and the calculator for a tool of the Master's own."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ecs import Entity
from ecs.ui import Button, Node, Text
from systems.rpg.catalogue import Revise
from systems.rpg.fields import choices
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.mastery import SetHouseRules
from systems.rpg.primo.records import Tool
from systems.rpg.primo.rules.workshop import costs_of, value_of
from systems.rpg.primo.screens.intent import scene_in
from systems.rpg.primo.tables import CREDIT
from systems.rpg.screens.controls import chips, hint, section, signed, stepper, switch
from systems.rpg.screens.look import Look

_HYPERIO = {
    "abundant": "A flow from the reserve can be turned into hyperio.",
    "rare": "Hyperio comes only from what you hand out, and from the environment.",
    "narrative": "Nobody counts it. Technology wakes when you allow it.",
}
_SWITCHES = {
    "ties_succeed": "A tie passes a check",
    "is_simplified": "Nobody rolls to defend",
    "has_open_numbers": "Players see everyone's numbers and exact odds",
}


def house_rules(look: Look) -> Iterator[Node]:
    house = scene_in(look).house

    def put(field: str, value: Any) -> SetHouseRules:
        return SetHouseRules(house.but(**{field: value}))

    def one_of(field: str) -> Node:
        options = {name: name.title() for name in choices(HouseRules, field)}
        return chips(options, getattr(house, field), partial(put, field))

    yield section("Hyperio is", one_of("hyperio"), hint(_HYPERIO[house.hyperio]))
    yield section(
        "A new character's power degree",
        one_of("degree"),
        stepper(look, "Hyperio", house.starting_hyperio, partial(put, "starting_hyperio")),
        stepper(look, "Subsystems", house.starting_subsystems, partial(put, "starting_subsystems")),
    )
    for field, label in _SWITCHES.items():
        yield switch(label, getattr(house, field), put(field, not getattr(house, field)))
    yield Text(CREDIT, "caption", "muted")


def calculator(entity: Entity, tool: Tool) -> Node:
    value = value_of(tool)
    adopt = Button(f"Make its value {value}", action=Revise(entity, tool.but(value=value)))
    return section(
        f"By the book's table it is worth {value}",
        hint(signed(dict(costs_of(tool)))),
        adopt if value != tool.value else None,
    )
