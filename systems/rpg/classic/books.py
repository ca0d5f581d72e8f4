"""Classic's numbers, catalogue and adventure, from `assets/rpg/classic/`."""

from collections.abc import Mapping
from functools import cache

import msgspec

from assets import ROOT
from ecs import Value
from systems.rpg.plans import Plan
from systems.rpg.records import (
    Creature,
    Effect,
    Formula,
    Handout,
    Interaction,
    Item,
    Recipe,
    Record,
    Skill,
)
from systems.rpg.ruleset import Statistic

_FOLDER = ROOT / "rpg" / "classic"


class Rules(Value):
    creation_points: int
    most_on_one: int
    pool_per_point: int
    last_level: int
    statistics: tuple[Statistic, ...]
    traits: tuple[Statistic, ...]
    formulas: tuple[Formula, ...]
    gains: tuple[Mapping[str, int], ...]


class Book(Value):
    title: str = ""
    introduction: str = ""
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    effects: tuple[Effect, ...] = ()
    creatures: tuple[Creature, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    handouts: tuple[Handout, ...] = ()
    callings: tuple[Creature, ...] = ()
    plans: tuple[Plan, ...] = ()

    @property
    def records(self) -> tuple[Record, ...]:
        return (
            *self.items, *self.skills, *self.effects, *self.creatures,
            *self.recipes, *self.interactions, *self.handouts,
        )  # fmt: skip


def load_rules() -> Rules:
    return msgspec.toml.decode((_FOLDER / "rules.toml").read_bytes(), type=Rules)


@cache
def load_book(name: str) -> Book:
    return msgspec.toml.decode((_FOLDER / f"{name}.toml").read_bytes(), type=Book)
