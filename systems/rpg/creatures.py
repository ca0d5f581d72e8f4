"""What happens to a creature: its pools, its belongings, its effects, and its levels."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ecs import Bundle, Changed, Emit, Entity, Res
from systems.rpg.campaign import Campaign
from systems.rpg.field import LARGEST
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.people import Affliction, Player, Statistics
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Condition, Flow, Tool
from systems.rpg.records import Creature, Effect, Formula, Item, Skill
from systems.rpg.ruleset import Fighter, Ruleset
from systems.rpg.store import Source, Store


def items_of(source: Source, creature: Creature) -> list[Item]:
    return [source.named(Item, name) or Item(name) for name in creature.inventory]


def equipment_of(source: Source, creature: Creature) -> list[Item]:
    """What is named as equipped, is still carried, and has a slot to itself."""
    by_slot = {
        item.slot: item for item in items_of(source, creature) if item.name in creature.equipped
    }
    return [item for slot, item in by_slot.items() if slot]


def skills_of(source: Source, creature: Creature) -> list[Skill]:
    return [skill for name in creature.skills if (skill := source.named(Skill, name))]


def effects_on(source: Source, bearer: Entity) -> list[tuple[Effect, int]]:
    """Each with the turns that it has left."""
    return [
        (effect, affliction.turns)
        for affliction in source.all(Affliction).values()
        if affliction.bearer == bearer and (effect := source.named(Effect, affliction.effect))
    ]


def fighter(source: Source, entity: Entity) -> Fighter:
    creature = source.all(Creature)[entity]
    return Fighter(entity, creature, source.all(Statistics)[entity], equipment_of(source, creature))


def left_in(pool: str, creature: Creature, statistics: Statistics) -> int:
    return max(0, statistics.values.get(pool, 0) - creature.spent.get(pool, 0))


def with_pool(creature: Creature, statistics: Statistics, pool: str, amount: int) -> Creature:
    size = statistics.values.get(pool, 0)
    left = min(size, max(0, left_in(pool, creature, statistics) + amount))
    return creature.but(spent={**creature.spent, pool: min(size - left, LARGEST)})


def counted(counts: Mapping[str, int], name: str, amount: int) -> dict[str, int]:
    changed = {**counts, name: min(counts.get(name, 0) + amount, LARGEST)}
    return {each: count for each, count in changed.items() if count > 0}


def with_item(creature: Creature, name: str, amount: int) -> Creature:
    inventory = counted(creature.inventory, name, amount)
    equipped = tuple(each for each in creature.equipped if each in inventory)
    return creature.but(inventory=inventory, equipped=equipped)


def with_equipment(creature: Creature, equipment: list[Item], item: Item) -> Creature:
    """An item put on in place of whatever has its slot, or taken off if it is on."""
    others = tuple(each.name for each in equipment if each.slot != item.slot)
    return creature.but(equipped=others if item in equipment else (*others, item.name))


def adjust(store: Store, entity: Entity, pool: str, amount: int) -> None:
    creature, statistics = store.all(Creature)[entity], store.all(Statistics)[entity]
    store.put(entity, with_pool(creature, statistics, pool, amount))


def afflict(store: Store, bearer: Entity, name: str) -> None:
    """An effect that is there already starts afresh."""
    if effect := store.named(Effect, name):
        for entity, affliction in store.afflictions(bearer):
            if affliction.effect == name:
                store.edits.despawn(entity)
        store.edits.spawn(Affliction(bearer, name, effect.turns))
    elif store.named(Condition, name):
        lasting = Lasting(bearer, "condition", name, until="situation")
        if lasting not in store.all(Lasting).values():
            store.edits.spawn(lasting)


class Stirred(Bundle):
    """Wakes a system when anything changes that a creature's numbers depend on."""

    creatures: Changed[Creature]
    afflictions: Changed[Affliction]
    lasting: Changed[Lasting]
    _party: Changed[Player]
    _items: Changed[Item]
    _skills: Changed[Skill]
    _effects: Changed[Effect]
    _formulas: Changed[Formula]
    _flows: Changed[Flow]
    _tools: Changed[Tool]
    _conditions: Changed[Condition]

    def concerned(self, creatures: Mapping[Entity, Creature]) -> Iterable[Entity]:
        """Those that a changed record, or the size of the party, may bear on."""
        of_all = self._skills, self._effects, self._formulas, self._flows, self._tools
        if any((*of_all, self._conditions, self._party)):
            return creatures
        names = {item.name for _, *both in self._items for item in both if item}
        return (
            [e for e, c in creatures.items() if not names.isdisjoint(c.inventory)] if names else ()
        )


def derive_statistics(
    stirred: Stirred, store: Store, campaign: Res[Campaign], told: Emit[Told]
) -> None:
    creatures, rules = store.all(Creature), campaign.value.rules
    earlier = {entity: before for entity, before, _ in stirred.creatures}
    touched = set(earlier)
    touched |= {each.bearer for _, *both in stirred.afflictions for each in both if each}
    touched |= {each.bearer for _, *both in stirred.lasting for each in both if each}
    for entity in sorted(touched.union(stirred.concerned(creatures))):
        if entity not in creatures:
            store.edits.remove(entity, Statistics)
            continue
        level, statistics = creatures[entity].level, _derive(store, entity, rules)
        was, before = earlier.get(entity, creatures[entity]), store.all(Statistics).get(entity)
        if was and before and before.is_down != statistics.is_down:
            life = rules.statistics[0].name
            creatures[entity] = _steadied(creatures[entity], was, life, statistics, before)
            statistics = _derive(store, entity, rules)
        while creatures[entity].role == "hero" and not statistics.is_down:
            advanced = rules.advance(creatures[entity], statistics)
            if advanced == creatures[entity]:
                break
            creatures[entity] = advanced
            statistics = _derive(store, entity, rules)
        store.put(entity, statistics)
        if entity in store.all(Player) and creatures[entity].level > level:
            news = f"{creatures[entity].name} reaches level {creatures[entity].level}."
            store.edits.spawn(JournalEntry(news))
            told(Told(news, tone="good", sound="fanfare"))


def _steadied(
    creature: Creature, was: Creature, life: str, now: Statistics, before: Statistics
) -> Creature:
    """A bonus that comes or goes neither kills the wounded nor raises the dead."""
    size = now.values[life]
    is_bonus = (creature.spent, creature.statistics) == (was.spent, was.statistics)
    if not (is_bonus and size and before.values[life]):
        return creature
    return creature.but(spent={**creature.spent, life: size if before.is_down else size - 1})


def _derive(source: Source, entity: Entity, rules: Ruleset) -> Statistics:
    creature = source.all(Creature)[entity]
    equipment = equipment_of(source, creature)
    passives = [skill for skill in skills_of(source, creature) if skill.use == "passive"]
    bonuses: Counter[str] = Counter()
    effects = [effect for effect, _ in effects_on(source, entity)]
    for records in (equipment, passives, effects):
        for record in records:
            bonuses.update(record.bonuses)
    light = max((item.light for item in equipment), default=0)
    statistics = rules.derive(entity, bonuses, source)
    is_stunned = any(effect.stuns for effect in effects)
    return statistics.but(
        light=light,
        move=0 if is_stunned else statistics.move,
        effects=(*statistics.effects, *(effect.name for effect in effects)),
    )
