"""The fields of each kind of record, from which editors are drawn and edits are checked."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from assets import ROOT
from systems.rpg.field import LARGEST, NAME, TEXT, THING, Field
from systems.rpg.orders import name_fault, text_fault, unless
from systems.rpg.primo.fields import PRIMO_FIELDS
from systems.rpg.primo.rules.shapes import shape_fault
from systems.rpg.records import (
    Consequence,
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
from systems.rpg.ruleset import Ruleset
from systems.rpg.sums import formula_fault

MOST_ENTRIES = 200


_TAGS = Field("tags", "Tags, with commas between", "tags")
_DETAILS = Field("details", "What a keen eye notices", "details")
_PROPERTIES = Field("properties", "Properties", "properties")
_BONUSES = Field("bonuses", "Bonuses", "bonuses")
_RANGE = Field("range", "Range", "number", most=60)

FIELDS: Mapping[type[Record], tuple[Field, ...]] = {
    Item: (
        NAME,
        TEXT,
        _TAGS,
        Field("damage", "Damage, as a weapon", "formula"),
        THING,
        Field("slot", "Equipped as", "choice"),
        _RANGE,
        Field("light", "Light", "number", most=60),
        Field("is_scenery", "Scenery", "flag"),
        Field("blocks", "Blocks the way", "flag"),
        Field("effect", "Effect when used", "link", Effect),
        _BONUSES,
        Field("restores", "Restores when used", "pools"),
        _PROPERTIES,
        _DETAILS,
    ),
    Skill: (
        NAME,
        TEXT,
        Field("requires", "Rqt: the tag of something equipped", "word"),
        Field("damage", "Dmg", "formula"),
        Field("heals", "Healing", "formula"),
        Field("reminder", "Reminder for the Master", "prose"),
        THING,
        Field("use", "Type", "choice"),
        Field("pool", "Cst is paid in", "pool"),
        Field("cost", "Cst", "number"),
        _RANGE,
        Field("shape", "Area", "choice"),
        Field("size", "Radius of a burst", "number", most=20),
        Field("is_magic", "Magic", "flag"),
        Field("is_helpful", "Never misses", "flag"),
        Field("effect", "Eff", "link", Effect),
        _BONUSES,
    ),
    Effect: (
        NAME,
        TEXT,
        THING,
        Field("turns", "Turns", "number", least=1),
        Field("stuns", "Stuns", "flag"),
        _BONUSES,
        Field("each_turn", "Each turn", "pools"),
    ),
    Creature: (
        NAME,
        TEXT,
        _TAGS,
        Field("art", "Portrait", "art", folder="portraits"),
        Field("role", "Role", "choice"),
        Field("level", "Level", "number", least=1),
        Field("experience", "Experience", "number"),
        Field("bounty", "Worth in Exp", "number"),
        Field("statistics", "Statistics", "statistics"),
        Field("skills", "Abilities", "links", Skill),
        Field("inventory", "Objects", "counts", Item),
        _PROPERTIES,
        _DETAILS,
    ),
    Recipe: (
        NAME,
        Field("check", "Check", "formula"),
        Field("against", "Must reach", "formula"),
        Field("skill", "Work ability", "link", Skill),
        Field("reagents", "Uses up", "counts", Item),
        Field("makes", "Makes", "counts", Item),
    ),
    Interaction: (
        NAME,
        Field("verb", "Action, or Work ability", "name"),
        Field("tag", "On things tagged", "word"),
        Field("check", "Check", "formula"),
        Field("against", "Against", "target formula"),
        Field("success", "Told on a success", "prose"),
        Field("failure", "Told on a failure", "prose"),
        Field("tool", "Needs the tool", "link", Item),
        Field("on_success", "On a success", "consequences"),
        Field("on_failure", "On a failure", "consequences"),
    ),
    Formula: (Field("formula", "Formula", "formula"),),
    Handout: (
        NAME,
        Field("text", "Text", "prose"),
        Field("art", "Illustration", "art", folder="things"),
        Field("picture", "Your own picture", "picture"),
    ),
    **PRIMO_FIELDS,
}


@cache
def gallery(folder: str) -> tuple[str, ...]:
    """The pictures that we ship in one folder, as records name them."""
    files = (ROOT / "art" / "rpg" / folder).glob("*.png")
    return tuple(sorted(f"{folder}/{file.stem}" for file in files))


def art_fault(art: str) -> str:
    folder = art.partition("/")[0]
    is_shipped = folder in ("things", "portraits", "places") and art in gallery(folder)
    return unless(is_shipped, "There is no such picture.")


@cache
def choices(kind: type, name: str) -> tuple[str, ...]:
    hint = get_type_hints(kind)[name]
    return get_args(get_args(hint)[0] if get_origin(hint) is tuple else hint)


def record_fault(record: Record, rules: Ruleset) -> str:
    if isinstance(record, Formula) and not record.formula.strip():
        return "Write a formula."
    for field in FIELDS[type(record)]:
        value = getattr(record, field.name)
        is_checked = value or field.kind in ("name", "number", "several")
        if is_checked and (fault := _fault(field, value, rules)):
            return f"{field.title}: {fault}"
    if not isinstance(record, Creature):
        return ""
    return counts_fault(record.spent.values(), 0) or (
        shape_fault(record.build) if record.build else ""
    )


def counts_fault(numbers: Iterable[int], least: int = -LARGEST, most: int = LARGEST) -> str:
    return unless(all(least <= each <= most for each in numbers), f"Use {least:,} to {most:,}.")


def _fault(field: Field, value: Any, rules: Ruleset) -> str:
    if isinstance(value, tuple | Mapping) and len(value) > MOST_ENTRIES:
        return f"Have at most {MOST_ENTRIES}."
    match field.kind:
        case "name" | "word" | "link" | "pool":
            return name_fault(value)
        case "prose":
            return text_fault(value)
        case "formula":
            return formula_fault(value, rules.variables)
        case "target formula":
            return formula_fault(value)
        case "art":
            return art_fault(value)
        case "number":
            return counts_fault([value], field.least, field.most)
        case "several":
            is_enough = field.least <= len(set(value)) == len(value) <= field.most
            return unless(is_enough, f"Choose {field.least} to {field.most}.")
        case "lines":
            return _first(map(text_fault, value))
        case "tags" | "links":
            return _first(map(name_fault, value))
        case "counts" | "statistics" | "bonuses" | "pools" | "properties":
            least = 1 if field.kind == "counts" else -LARGEST
            return _first(map(name_fault, value)) or counts_fault(value.values(), least)
        case "details":
            return _first(text_fault(each.text) or counts_fault([each.needs]) for each in value)
        case "consequences":
            return _first(_consequence_fault(each, rules) for each in value)
    return ""


def _consequence_fault(consequence: Consequence, rules: Ruleset) -> str:
    name = consequence.name
    return formula_fault(consequence.amount, rules.variables) or (name and name_fault(name))


def _first(faults: Iterable[str]) -> str:
    return next(filter(None, faults), "")
