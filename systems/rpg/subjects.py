"""What the Event Machine knows of whatever is acted on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ecs import Entity
from systems.rpg.people import Statistics
from systems.rpg.places import Door, Pawn, Prop, Zone
from systems.rpg.records import Creature, Detail, Item
from systems.rpg.store import Source, thing_at


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    """What players would call it."""
    tags: tuple[str, ...]
    numbers: Mapping[str, int] = field(default_factory=dict)
    text: str = ""
    details: tuple[Detail, ...] = ()


def noticed(details: tuple[Detail, ...], perception: int) -> tuple[Detail, ...]:
    return tuple(detail for detail in details if detail.needs <= perception)


def subject_of(source: Source, entity: Entity, carried: str = "") -> Subject | None:
    """A creature or a thing; or an item that the creature carries."""
    creature = source.all(Creature).get(entity)
    if carried:
        has_it = creature is not None and carried in creature.inventory
        return _of_item(source.named(Item, carried) or Item(carried), False) if has_it else None
    if creature:
        pawn = source.all(Pawn).get(entity)
        return Subject(
            (pawn and pawn.shown_as) or creature.name,
            (*creature.tags, creature.role.title(), "Creature"),
            {**source.all(Statistics)[entity].values, **creature.properties},
            creature.text,
            creature.details,
        )
    match thing_at(source, entity):
        case Prop() as prop:
            return _of_item(source.named(Item, prop.item) or Item(prop.item), prop.is_unlocked)
        case Door(border=border):
            tags = ("Locked", "Door") if border.lock else ("Door",)
            return Subject(f"the {border.kind}", tags, {"Lock": border.lock})
        case Zone(property=name):
            return Subject(name, (name, "Zone"))
    return None


def _of_item(item: Item, is_unlocked: bool) -> Subject:
    is_locked = item.properties.get("Lock", 0) > 0 and not is_unlocked
    numbers = {**item.properties, **({} if is_locked else {"Lock": 0})}
    return Subject(item.name, ("Locked",) * is_locked + item.tags, numbers, item.text, item.details)
