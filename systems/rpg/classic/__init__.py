"""The Classic ruleset: thirteen statistics, three kinds of ability, and levels."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ecs import Entity
from systems.rpg.classic import combat
from systems.rpg.classic.books import Book, Rules, load_book, load_rules
from systems.rpg.field import LARGEST
from systems.rpg.orders import name_fault, unless
from systems.rpg.people import Statistics
from systems.rpg.primo.house import HouseRules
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
from systems.rpg.ruleset import Adventure, Draft, Statistic
from systems.rpg.store import Source


class Classic:
    perception = "Obn"
    kinds = Item, Creature, Interaction, Handout, Skill, Effect, Recipe, Formula
    effect_kind = Effect
    unused_fields = ()

    @cached_property
    def _rules(self) -> Rules:
        return load_rules()

    @cached_property
    def _basics(self) -> Book:
        return load_book("basics")

    @property
    def statistics(self) -> Sequence[Statistic]:
        return self._rules.statistics

    @property
    def traits(self) -> Sequence[Statistic]:
        return self._rules.traits

    @cached_property
    def variables(self) -> Sequence[str]:
        own = ["Level", *(each.name for each in self.statistics)]
        return [*own, "Dmg", *(f"target.{name}" for name in own)]

    @property
    def callings(self) -> Sequence[Creature]:
        return self._basics.callings

    @property
    def creation_points(self) -> int:
        return self._rules.creation_points

    def is_fixed(self, record: Record, /) -> bool:
        return isinstance(record, Formula)

    def basics(self) -> Sequence[Record]:
        return (*self._rules.formulas, *self._basics.records)

    def adventure(self) -> Adventure:
        book = load_book("adventure")
        return Adventure(book.title, book.introduction, book.records, book.plans)

    def draft_fault(self, draft: Draft) -> str:
        most, known = self._rules.most_on_one, [each.name for each in self.statistics]
        is_spread = all(name in known and 0 <= n <= most for name, n in draft.points.items())
        left = self.creation_points - sum(draft.points.values())
        return (
            unless(any(each.name == draft.calling for each in self.callings), "Pick a calling.")
            or unless(is_spread, f"Put at most {most} points on one statistic.")
            or unless(left >= 0, f"You have {self.creation_points} points.")
            or name_fault(draft.name)
            or unless(not left, f"Spend all your points: {left} to go.")
        )

    def create(self, draft: Draft) -> Creature:
        calling = next(each for each in self.callings if each.name == draft.calling)
        statistics = {
            each.name: calling.statistics.get(each.name, 0)
            + draft.points.get(each.name, 0) * (self._rules.pool_per_point if each.is_pool else 1)
            for each in self.statistics
        }
        return calling.but(name=draft.name.strip(), art=draft.art, statistics=statistics)

    def derive(self, entity: Entity, bonuses: Mapping[str, int], source: Source) -> Statistics:
        creature = source.all(Creature)[entity]
        values = {
            each.name: creature.statistics.get(each.name, 0) + bonuses.get(each.name, 0)
            for each in self.statistics
        }
        luck = combat.apply(source, "Luck", values).total
        values = {name: _bounded(value + luck * (name != "Lck")) for name, value in values.items()}
        values |= {each.name: max(0, values[each.name]) for each in self.statistics if each.is_pool}
        values |= {trait.name: bonuses.get(trait.name, 0) for trait in self.traits}
        values["Level"] = creature.level
        return Statistics(
            values,
            move=max(0, combat.apply(source, "Move", values).total),
            initiative=combat.apply(source, "Initiative", values).total,
            darksight=max(0, values["Darksight"]),
            next_level=max(1, combat.apply(source, "Next level", values).total),
            is_down=creature.spent.get("Hp", 0) >= values["Hp"],
        )

    def advance(self, creature: Creature, statistics: Statistics) -> Creature:
        if creature.experience < statistics.next_level or creature.level >= self._rules.last_level:
            return creature
        gains, before = self._rules.gains[(creature.level - 1) % len(self._rules.gains)], creature
        return creature.but(
            level=before.level + 1,
            experience=before.experience - statistics.next_level,
            statistics={
                name: _bounded(before.statistics.get(name, 0) + gains.get(name, 0))
                for name in {**before.statistics, **gains}
            },
        )

    def plain_attack(self, equipment: Sequence[Item]) -> Skill:
        weapon = next((item for item in equipment if item.slot == "weapon"), None)
        if weapon is None:
            return Skill("Attack", "things/strength", "With bare hands.")
        return Skill("Attack", weapon.art, weapon.name, damage=weapon.damage, range=weapon.range)

    def check_for(self, formula: str, _: Entity, __: Source, /) -> str:
        return formula

    def to_pass(self, against: int, _: HouseRules, /) -> int:
        return against


CLASSIC = Classic()


def _bounded(value: int) -> int:
    """Within what a sheet can hold, or it could be neither edited nor wounded to the full."""
    return max(-LARGEST, min(LARGEST, value))
