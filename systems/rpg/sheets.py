"""A player's own sheet, and what they do with it."""

from collections.abc import Iterable
from typing import ClassVar, Self

from ecs import Changed, Entity, Read, Res, ResMut, Seat, View
from systems.rpg.campaign import Campaign
from systems.rpg.creatures import (
    Stirred,
    adjust,
    afflict,
    effects_on,
    equipment_of,
    items_of,
    skills_of,
    with_equipment,
    with_item,
)
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.outlooks import Face, Roster, Sheet
from systems.rpg.people import Applicant, Player, Statistics
from systems.rpg.records import Creature, Effect, Item
from systems.rpg.store import Desk, Reading, Source, Store
from systems.rpg.subjects import noticed


def sheet_of(view: View, seat: Seat) -> Sheet | None:
    """The character that a seat plays."""
    sheets = view.all(Sheet).values()
    return next((sheet for sheet in sheets if sheet.seat == seat and sheet.is_approved), None)


def character_of(source: Source, seat: Seat) -> Entity:
    return next(entity for entity, player in source.all(Player).items() if player.seat == seat)


def write_sheets(
    _: Stirred,
    _applicants: Changed[Applicant],
    store: Store,
    campaign: Res[Campaign],
    sheets: Read[Sheet],
    roster: ResMut[Roster],
) -> None:
    players, applicants = store.all(Player), store.all(Applicant)
    seats = {entity: player.seat for entity, player in players.items()}
    seats |= {entity: applicant.seat for entity, applicant in applicants.items()}
    for entity in sheets.keys() - seats.keys():
        store.edits.remove(entity, Sheet)
    for entity, seat in seats.items():
        store.edits.insert(entity, _sheet(store, entity, seat, campaign.value.rules.perception))
    faces = [
        Face(hero.name, hero.art, *(("", seats[entity]) if entity in players else (hero.text,)))
        for entity, hero in store.all(Creature).items()
        if entity in players or is_ready(store, entity)
    ]
    roster.set(Roster(tuple(faces)))


def is_ready(source: Source, entity: Entity) -> bool:
    """Whether a player may pick this character."""
    is_held = entity in source.all(Player) or entity in source.all(Applicant)
    is_hero = source.all(Creature)[entity].role == "hero"
    return is_hero and not is_held and not source.all(Statistics)[entity].is_down


def _sheet(source: Source, entity: Entity, seat: Seat, perception: str) -> Sheet:
    """Without what is the Master's: properties, reminders, and details that are not noticed."""
    creature, statistics = source.all(Creature)[entity], source.all(Statistics)[entity]
    is_approved, keen = entity in source.all(Player), statistics.values.get(perception, 0)
    items = tuple(
        item.but(details=noticed(item.details, keen) if is_approved else (), properties={})
        for item in items_of(source, creature)
    )
    equipped = tuple(item.name for item in equipment_of(source, creature))
    return Sheet(
        seat,
        is_approved,
        creature.but(details=(), properties={}, equipped=equipped),
        statistics,
        items,
        tuple(skill.but(reminder="") for skill in skills_of(source, creature)),
        tuple(effects_on(source, entity)),
    )


class _WithItem(Order):
    sender: ClassVar = "player"
    item: str

    def fault(self, view: View, seat: Seat, /) -> str:
        sheet = sheet_of(view, seat)
        if sheet is None or sheet.statistics.is_down:
            return "You have no living character."
        item = next((each for each in sheet.items if each.name == self.item), None)
        return self.item_fault(item) if item else "You don't have that."

    def item_fault(self, item: Item) -> str:
        raise NotImplementedError

    @classmethod
    def examples(cls, view: View, seat: Seat, /) -> Iterable[Self]:
        sheet = sheet_of(view, seat)
        return map(cls, sheet.creature.inventory if sheet else ())


class Equip(_WithItem):
    """Puts an item on, or takes it off."""

    def item_fault(self, item: Item) -> str:
        return unless(item.slot, "That can't be equipped.")


def equip(order: Equip, seat: Seat, store: Desk) -> None:
    entity, item = character_of(store, seat), store.named(Item, order.item)
    hero = store.all(Creature)[entity]
    assert item is not None
    store.put(entity, with_equipment(hero, equipment_of(store, hero), item))
    store.did(f"{hero.name}'s change of equipment")


class UseItem(_WithItem):
    def item_fault(self, item: Item) -> str:
        return unless(item.restores or item.effect, "Tell the Master what you do with it.")


def use_item(order: UseItem, seat: Seat, store: Desk) -> None:
    entity, item = character_of(store, seat), store.named(Item, order.item)
    assert item is not None
    for pool, amount in item.restores.items():
        adjust(store, entity, pool, amount)
    afflict(store, entity, item.effect)
    hero = store.all(Creature)[entity]
    store.put(entity, with_item(hero, item.name, -1))
    store.did(f"{hero.name}'s use of {item.name}")


class Rest(Order):
    """Fills the pools of the party's living, and ends their effects."""


def rest(_: Rest, __: Seat, store: Desk) -> None:
    for entity in store.all(Player):
        if not store.all(Statistics)[entity].is_down:
            store.all(Creature).change(entity, spent={})
            for affliction, _each in store.afflictions(entity):
                store.edits.despawn(affliction)
    store.did("the rest")


class Afflict(Order):
    """Puts an effect on a creature, or takes it off if it is on."""

    creature: Entity
    effect: str

    def fault(self, view: View, _: Seat, /) -> str:
        is_known = view.derive(Reading).named(Effect, self.effect)
        return unless(view.get(self.creature, Creature) and is_known, GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        effects = list(view.all(Effect).values())[:1]
        return [cls(hero, effect.name) for hero in view.all(Player) for effect in effects]


def toggle_effect(order: Afflict, _: Seat, store: Desk) -> None:
    borne = [e for e, each in store.afflictions(order.creature) if each.effect == order.effect]
    for entity in borne:
        store.edits.despawn(entity)
    if not borne:
        afflict(store, order.creature, order.effect)
    store.did(f"the change of {order.effect}")
