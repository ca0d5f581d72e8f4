"""The records and maps that campaigns start with, from `assets/rpg/primo/`."""

from functools import cache

import msgspec

from ecs import Value
from systems.rpg.plans import Plan
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.primo.tables import FOLDER, tables
from systems.rpg.records import Creature, Handout, Interaction, Item, Record

_IMMOVABLE = 99


class Volume(Value, forbid_unknown_fields=True):
    title: str = ""
    introduction: str = ""
    flows: tuple[Flow, ...] = ()
    powers: tuple[Power, ...] = ()
    tools: tuple[Tool, ...] = ()
    conditions: tuple[Condition, ...] = ()
    items: tuple[Item, ...] = ()
    creatures: tuple[Creature, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    handouts: tuple[Handout, ...] = ()
    situations: tuple[Situation, ...] = ()
    agendas: tuple[Agenda, ...] = ()
    plans: tuple[Plan, ...] = ()

    @property
    def records(self) -> tuple[Record, ...]:
        return (
            *self.flows, *self.powers, *self.tools, *self.conditions, *self.items,
            *self.creatures, *self.interactions, *self.handouts, *self.situations, *self.agendas,
        )  # fmt: skip


@cache
def load_volume(name: str) -> Volume:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=Volume)


def environment_as_scenery() -> list[Item]:
    plain = Item("", properties={"Weight": _IMMOVABLE}, is_scenery=True)
    return [
        plain.but(name=name, art=feature.art, text=feature.text, tags=(name, "Environment"))
        for name, feature in tables().environment.items()
    ]
