"""Insectoid's units, with each trait as an array that the column `kind` indexes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ecs import Bundle, Res
from systems.insectoid.land import STANDARD_COST
from systems.insectoid.rules import Ability, Rules

ONE_E = STANDARD_COST
"""E is counted in tenths, like the costs of cells, so that a step needs no rounding."""

Numbers: TypeAlias = NDArray[np.int16]


def unit_kinds(rules: Rules) -> list[str]:
    return [kind for kind, species in rules.species.items() if species.role == "unit"]


@dataclass(frozen=True, slots=True)
class Abilities:
    """A kind that lacks the ability has 0 for both."""

    cost: Numbers
    amount: Numbers

    @classmethod
    def of(cls, abilities: list[Ability | None]) -> Self:
        filled = [ability or Ability(0, 0) for ability in abilities]
        return cls(_numbers([a.cost * ONE_E for a in filled]), _numbers([a.amount for a in filled]))


class Breeds:
    def __init__(self, rules: Rules) -> None:
        traits = [rules.species[kind].traits for kind in unit_kinds(rules)]
        self.count = len(traits)
        self.hp = _numbers([each.hp for each in traits])
        self.energy = _numbers([each.energy * ONE_E for each in traits])
        self.move = _numbers([each.move for each in traits])
        self.sight = _numbers([each.sight for each in traits])
        self.melee = Abilities.of([each.melee for each in traits])
        self.ranged = Abilities.of([each.ranged for each in traits])
        self.defence = Abilities.of([each.defence for each in traits])


class Rulebook(Bundle):
    rules: Res[Rules]

    @cached_property
    def breeds(self) -> Breeds:
        """A match keeps the rules that it began with, so this is worked out once."""
        return Breeds(self.rules.value)


def _numbers(values: list[int]) -> Numbers:
    return np.array(values, np.int16)
