"""What the shared table needs to know of Primo Contatto."""

import re
from collections.abc import Mapping, Sequence

from ecs import Entity
from systems.rpg.people import Player, Statistics
from systems.rpg.primo.characters import BARE_HANDS, Build
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.library import environment_as_scenery, load_volume
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.builds import numbers_of
from systems.rpg.primo.rules.checks import edge_of
from systems.rpg.primo.tables import tables
from systems.rpg.records import Creature, Handout, Interaction, Item, Record
from systems.rpg.ruleset import Adventure, Statistic
from systems.rpg.store import Source

STATISTICS = (
    Statistic("Life", "Life points", "At 0 you are unconscious, until healed or rested.", True),
    Statistic(
        "Hyperio", "Hyperio", "It wakes tech tools, subsystems and technological flows.", True
    ),
    Statistic("Aud", "Audacity", "Nerve, muscle and endurance.", is_tested=True),
    Statistic("Mae", "Mastery", "Skill, knowledge and a sharp eye.", is_tested=True),
    Statistic("Des", "Destiny", "Luck, and the favour of whatever is out there.", is_tested=True),
    Statistic("Defense", "Defense", "What an attack must beat when you do not roll against it."),
)
USUAL_PARTY = 4
_ONE_D20 = re.compile(r"(?<![\w.])1?d20(?![\w!])", re.IGNORECASE)


def party_size(source: Source) -> int:
    """Until someone has a character, that of a usual party."""
    return len(source.all(Player)) or USUAL_PARTY


def base_numbers(
    creature: Creature, bonuses: Mapping[str, int], book: Book, characters: int
) -> dict[str, int]:
    """For a character with an origin, its statistics are the Master's adjustments."""
    build = creature.build or Build()
    life = {"Life": build.life_each * characters}
    parts = numbers_of(build, book), life, creature.statistics, bonuses
    sums = {each.name: sum(part.get(each.name, 0) for part in parts) for each in STATISTICS}
    return sums | {each.name: max(0, sums[each.name]) for each in STATISTICS if each.is_pool}


def _active(source: Source, bearer: Entity) -> list[Lasting]:
    return [e for e in source.all(Lasting).values() if e.bearer == bearer and not e.delay]


def _conditions(source: Source, bearer: Entity) -> list[Condition]:
    names = (each.name for each in _active(source, bearer) if each.kind == "condition")
    return [source.named(Condition, name) or Condition(name) for name in sorted(set(names))]


class Primo:
    statistics = STATISTICS
    traits = ()
    perception = "Mae"
    variables = tuple(each.name for each in STATISTICS)
    kinds = Item, Creature, Interaction, Handout, Flow, Power, Tool, Condition, Situation, Agenda
    effect_kind = Condition
    unused_fields = "damage", "range", "effect", "level", "experience", "bounty", "skills"

    def is_fixed(self, record: Record, /) -> bool:
        if isinstance(record, Condition):
            return any(each.name == record.name for each in load_volume("catalogue").conditions)
        lent = (g.name for f in tables().environment.values() for g in f.grants if g.kind == "flow")
        is_hands = isinstance(record, Tool) and record.name == BARE_HANDS
        return is_hands or (isinstance(record, Flow) and record.name in lent)

    def basics(self) -> Sequence[Record]:
        volumes = load_volume("catalogue"), load_volume("basics")
        return [*(each for volume in volumes for each in volume.records), *environment_as_scenery()]

    def adventure(self) -> Adventure:
        volume = load_volume("adventure")
        return Adventure(volume.title, volume.introduction, volume.records, volume.plans)

    def derive(self, entity: Entity, bonuses: Mapping[str, int], source: Source) -> Statistics:
        creature, conditions = source.all(Creature)[entity], _conditions(source, entity)
        values = base_numbers(creature, bonuses, Book.of(source), party_size(source))
        for each in _active(source, entity):
            if each.kind == "boost":
                values[each.name] += each.amount
        return Statistics(
            values,
            is_down=creature.spent.get("Life", 0) >= values["Life"],
            is_invisible=any(condition.is_untargetable for condition in conditions),
            effects=tuple(condition.name for condition in conditions),
        )

    def advance(self, creature: Creature, _: Statistics, /) -> Creature:
        """Characters grow by rewards alone."""
        return creature

    def check_for(self, formula: str, entity: Entity, source: Source, /) -> str:
        edges = [each.edge for each in _conditions(source, entity) if "ability" in each.edge_on]
        words = set(re.findall(r"\w+", formula.title()))
        edges += [e.amount for e in _active(source, entity) if e.kind == "edge" and e.name in words]
        dice = {1: "2d20kh1", 0: "1d20", -1: "2d20kl1"}[edge_of(edges)]
        return _ONE_D20.sub(dice, formula, count=1)

    def to_pass(self, against: int, house: HouseRules, /) -> int:
        return against + (not house.ties_succeed)
