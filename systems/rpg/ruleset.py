"""What a ruleset brings to the table: its sheet, its sums, its fights and its catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from ecs import Dice, Entity, Value
from systems.rpg.notation import Result
from systems.rpg.people import Statistics
from systems.rpg.plans import Plan
from systems.rpg.records import Creature, Item, Record, Skill
from systems.rpg.store import Source


class Statistic(Value):
    name: str
    title: str
    text: str
    is_pool: bool = False


class Change(Value):
    """One thing that an outcome does. `name` is a pool, an item or an effect, or what is told."""

    kind: Literal[
        "pool", "experience", "item", "effect", "tell",
        "unlock", "open", "loot", "shift", "reveal", "remove",
    ]  # fmt: skip
    target: Entity
    name: str = ""
    amount: int = 0
    giver: Entity | None = None
    """An item comes out of this creature's inventory, as far as it has so many."""


class Draft(Value):
    """A character in the making."""

    name: str = ""
    art: str = "portraits/stranger"
    calling: str = ""
    points: Mapping[str, int] = {}


@dataclass(frozen=True, slots=True)
class Fighter:
    entity: Entity
    creature: Creature
    statistics: Statistics
    equipment: Sequence[Item]


@dataclass(frozen=True, slots=True)
class Blow:
    """What an action does to one target."""

    summary: str
    """For everyone. It goes on from the target's name: "takes 5"."""
    working: Sequence[str]
    changes: Sequence[Change]
    rolls: Sequence[Result] = ()
    """For the Master's log. The remark of each says what it was for."""


@dataclass(frozen=True, slots=True)
class Adventure:
    title: str
    introduction: str
    records: Sequence[Record]
    plans: Sequence[Plan]


class Ruleset(Protocol):
    @property
    def statistics(self) -> Sequence[Statistic]:
        """The first is the pool of life."""

    @property
    def traits(self) -> Sequence[Statistic]:
        """What else a bonus can go to."""

    @property
    def perception(self) -> str:
        """The statistic that decides which details are noticed."""

    @property
    def variables(self) -> Sequence[str]:
        """The names that its formulas may use."""

    @property
    def callings(self) -> Sequence[Creature]:
        """What a new character starts from."""

    @property
    def creation_points(self) -> int: ...

    def basics(self) -> Sequence[Record]:
        """What every campaign starts with."""

    def adventure(self) -> Adventure: ...

    def draft_fault(self, draft: Draft) -> str: ...

    def create(self, draft: Draft) -> Creature: ...

    def derive(self, creature: Creature, bonuses: Mapping[str, int], source: Source) -> Statistics:
        """`bonuses` are those of its equipment, passive abilities and effects together."""

    def advance(self, creature: Creature, statistics: Statistics) -> Creature:
        """One level up, if it has earned that."""

    def plain_attack(self, equipment: Sequence[Item]) -> Skill: ...

    def strike(
        self, actor: Fighter, skill: Skill, target: Fighter, source: Source, dice: Dice
    ) -> Blow: ...
