"""Making, changing and deleting records. A new name is followed wherever the old one was used."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from ecs import Entity, Seat, View
from systems.rpg.campaign import Campaign
from systems.rpg.field import LARGEST
from systems.rpg.fields import FIELDS, record_fault
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.people import Affliction
from systems.rpg.places import Prop, Zone
from systems.rpg.primo.lasting import NAMING, Lasting
from systems.rpg.primo.records import Condition, Flow, Power, Tool
from systems.rpg.records import (
    Consequence,
    Creature,
    Effect,
    Formula,
    Interaction,
    Item,
    Record,
    Skill,
)
from systems.rpg.store import RECORDS, Desk, Reading, Source, Store, record_at


def is_taken(source: Source, record: Record) -> bool:
    """Nothing refers to a creature by name, so two may share one."""
    return not isinstance(record, Creature) and bool(source.named(type(record), record.name))


def _fault(view: View, record: Record, was_named: str = "") -> str:
    is_free = record.name == was_named or not is_taken(view.derive(Reading), record)
    rules = view.resource(Campaign).rules
    return (
        unless(type(record) in rules.kinds, "This ruleset has nothing of that kind.")
        or record_fault(record, rules)
        or unless(is_free, f"There is a “{record.name}” already. Choose another name.")
    )


def _fixed_fault(view: View, record: Record) -> str:
    is_fixed = view.resource(Campaign).rules.is_fixed(record)
    return unless(not is_fixed, f"The rules know “{record.name}” by its name, so it stays.")


class Create(Order):
    record: Record

    def fault(self, view: View, _: Seat, /) -> str:
        is_formula = isinstance(self.record, Formula)
        return unless(not is_formula, "The ruleset has its formulas.") or _fault(view, self.record)

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return map(
            cls, (Item("Pebble"), Skill("Shove"), Creature("Passer-by", statistics={"Hp": 5}))
        )


def create(order: Create, _: Seat, store: Desk) -> None:
    store.edits.spawn(order.record)
    store.did(f"making {order.record.name}")


class Revise(Order):
    entity: Entity
    record: Record

    def fault(self, view: View, _: Seat, /) -> str:
        before = view.get(self.entity, type(self.record))
        if before is None:
            return GONE
        is_renamed = before.name != self.record.name
        return (is_renamed and _fixed_fault(view, before)) or _fault(view, self.record, before.name)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        items = list(view.query(Item))[:2]
        return [cls(entity, item.but(name=f"Old {item.name}")) for entity, item in items]


def revise(order: Revise, _: Seat, store: Desk) -> None:
    before = store.all(type(order.record))[order.entity]
    store.put(order.entity, order.record)
    if before.name != order.record.name:
        _follow(store, before, order.record.name)
    store.did(f"the change to {order.record.name}")


class Delete(Order):
    entity: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        record = record_at(view.derive(Reading), self.entity)
        return _fixed_fault(view, record) if record else GONE

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(entity) for kind in RECORDS for entity in list(view.all(kind))[-1:]]


def delete(order: Delete, _: Seat, store: Desk) -> None:
    record = record_at(store, order.entity)
    assert record is not None
    _follow(store, record, "")
    destroy(store, order.entity)
    store.did(f"deleting {record.name}")


def destroy(store: Store, entity: Entity) -> None:
    store.edits.despawn(entity)
    for affliction, _ in store.afflictions(entity):
        store.edits.despawn(affliction)


def _follow(store: Store, record: Record, new: str) -> None:
    """Rename every mention of a record. With no new name, drop them."""
    kind = type(record)
    links = [(user, f.name) for user in RECORDS for f in FIELDS[user] if f.of is kind]
    # Only a Work ability is an action: another may just share the name of a common one.
    if not isinstance(record, Skill) or record.use == "work":
        links += _OTHER_LINKS.get(kind, ())
    if isinstance(record, Flow | Power | Tool | Condition):
        _follow_in_builds(store, record, new)
    for user, name in links:
        for entity, before in store.all(user).items():
            after = _renamed(getattr(before, name), record, new)
            if after == "" and (user, name) in _NEEDS_ITS_LINK:
                store.edits.despawn(entity)
            elif after != getattr(before, name):
                store.put(entity, before.but(**{name: after}))


def _follow_in_builds(store: Store, record: Flow | Power | Tool | Condition, new: str) -> None:
    for entity, lasting in store.all(Lasting).items():
        if lasting.name == record.name and lasting.kind in NAMING[type(record)]:
            store.put(entity, lasting.but(name=new))
            if not new:
                store.edits.despawn(entity)
    for entity, creature in store.all(Creature).items():
        if creature.build and not isinstance(record, Condition):
            store.put(entity, creature.but(build=creature.build.renamed(record, new)))


_CONSEQUENCES = (Interaction, "on_success"), (Interaction, "on_failure")
_OTHER_LINKS: Mapping[type[Record], tuple[tuple[Any, str], ...]] = {
    Item: ((Creature, "equipped"), (Prop, "item"), (Prop, "holds"), *_CONSEQUENCES),
    Skill: ((Interaction, "verb"),),
    Effect: ((Affliction, "effect"), (Zone, "property"), *_CONSEQUENCES),
    Condition: ((Zone, "property"), *_CONSEQUENCES),
}
_NEEDS_ITS_LINK = {
    (Prop, "item"),
    (Affliction, "effect"),
    (Zone, "property"),
    (Interaction, "verb"),
}


def _renamed(value: Any, record: Record, new: str) -> Any:
    if isinstance(value, Consequence):
        is_meant = (value.kind == "afflict") == isinstance(record, Effect | Condition)
        if not is_meant or value.name != record.name:
            return value
        return value.but(name=new) if new else ""
    if isinstance(value, Mapping):
        counts: dict[str, int] = {}
        for key, count in value.items():
            if name := _renamed(key, record, new):
                counts[name] = min(LARGEST, counts.get(name, 0) + count)
        return counts
    if isinstance(value, tuple):
        return tuple(filter(None, (_renamed(each, record, new) for each in value)))
    return new if value == record.name else value
