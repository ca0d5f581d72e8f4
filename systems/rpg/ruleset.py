"""What a ruleset brings to the table: its sheet, its sums and its catalogue."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from ecs import Entity, Value
from systems.rpg.notation import Result
from systems.rpg.people import Statistics
from systems.rpg.plans import Plan
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.records import Condition
from systems.rpg.records import Creature, Effect, Item, Record
from systems.rpg.store import Source


class Statistic(Value):
    name: str
    title: str
    text: str
    is_pool: bool = False
    is_tested: bool = False
    """The Event Machine can test it by itself."""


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
    """What the shared table asks of a ruleset. Its fights and its screens are its own."""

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
    def kinds(self) -> Sequence[type[Record]]:
        """The kinds of record that its campaigns have."""

    @property
    def effect_kind(self) -> type[Effect | Condition]:
        """What a zone or the Event Machine puts on a creature."""

    @property
    def unused_fields(self) -> Collection[str]:
        """Those of items and creatures that mean nothing in it."""

    def is_fixed(self, record: Record, /) -> bool:
        """Whether its rules know a record by name, so that it is neither renamed nor deleted."""

    def basics(self) -> Sequence[Record]:
        """What every campaign starts with."""

    def adventure(self) -> Adventure: ...

    def derive(self, entity: Entity, bonuses: Mapping[str, int], source: Source) -> Statistics:
        """`bonuses` are those of its equipment, passive abilities and effects together."""

    def advance(self, creature: Creature, statistics: Statistics, /) -> Creature:
        """One level up, if it has earned that."""

    def check_for(self, formula: str, entity: Entity, source: Source, /) -> str:
        """The formula of the Event Machine's check, as this creature has to roll it."""

    def to_pass(self, against: int, house: HouseRules, /) -> int:
        """The least total that passes."""
