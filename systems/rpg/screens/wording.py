"""Records and changes, in a line of words."""

from ecs import Cell
from systems.rpg.plurals import counted
from systems.rpg.primo.rules.words import record_in_words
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
from systems.rpg.ruleset import Change
from systems.rpg.screens.controls import signed
from systems.rpg.store import Source
from systems.rpg.things import title_of

_LONGEST = 90


def summary(record: Record) -> str:
    match record:
        case Item():
            parts = [
                record.slot.title(),
                record.damage and f"Dmg {record.damage}",
                f"Range {record.range}" * (record.range > 1),
                signed(record.bonuses),
                signed(record.restores),
                record.effect,
                f"Light {record.light}" * bool(record.light),
            ]
        case Skill(use="fight"):
            parts = [
                f"Cst {record.cost} {record.pool}" * bool(record.cost),
                record.requires and f"Rqt {record.requires}",
                record.damage and f"Dmg {record.damage}",
                record.heals and f"Heals {record.heals}",
                record.effect and f"Eff {record.effect}",
                f"Range {record.range}" if record.range else "Self",
                record.shape.title() * (record.shape != "single"),
            ]
        case Skill():
            parts = [record.use.title(), signed(record.bonuses)]
        case Effect():
            parts = [
                counted(record.turns, "turn"),
                signed(record.bonuses),
                signed(record.each_turn),
            ]
        case Creature(build=None):
            parts = [f"Level {record.level}", *record.tags, record.text]
        case Recipe():
            parts = [record.skill, ", ".join(f"{n} {name}" for name, n in record.reagents.items())]
        case Interaction():
            parts = [record.verb, record.tag, record.check]
        case Formula():
            parts = [record.formula]
        case Creature():
            parts = [*record.tags, record.text]
        case Handout():
            parts = []
        case _:
            parts = [record_in_words(record)]
    return shortened(" · ".join(filter(None, parts)) or getattr(record, "text", ""))


def shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST].rsplit(' ', 1)[0]}…"


def bearing(start: Cell, end: Cell) -> str:
    down, across = end[0] - start[0], end[1] - start[1]
    parts = [
        ("south" if down > 0 else "north") * (2 * abs(down) > abs(across)),
        ("east" if across > 0 else "west") * (2 * abs(across) > abs(down)),
    ]
    return "-".join(filter(None, parts))


def change_in_words(source: Source, change: Change) -> str:
    """Without its amount."""
    giver = "" if change.giver is None else f", from {title_of(source, change.giver)}"
    what = {
        "pool": change.name,
        "experience": "Exp",
        "item": change.name + giver,
        "effect": f"gets {change.name}",
        "tell": f"is told in private: {change.name}",
        "unlock": "is unlocked",
        "open": "opens",
        "loot": "is emptied",
        "shift": "moves aside",
        "reveal": "is revealed",
        "remove": "leaves the map",
    }[change.kind]
    is_amount = change.kind in ("pool", "experience", "item")
    return f"{title_of(source, change.target)}{':' * is_amount} {what}"
