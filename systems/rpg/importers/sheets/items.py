"""A row as an item."""

import math
import re
from typing import get_args

from ecs import BadFile, Header, Record, Remarks, quoted
from systems.rpg.importers.sheets import columns
from systems.rpg.importers.sheets.cells import (
    is_blank,
    read_choice,
    read_name,
    read_names,
    read_number,
    read_truth,
)
from systems.rpg.notation import parse
from systems.rpg.records import Item, Slot

ITEM_WORDS = "items?|objects?|weapons?|oggett[oi]"
ITEM_COLUMNS = {
    "slot": "(equip(ment)? )?slot|worn",
    "bonuses": "bonus(es)?|modifiers?",
    "damage": "(damage|dmg)( dice| formula| roll)?",
    "range": "range|reach",
    "restores": "restores?|heals?",
    "effect": "effect|eff",
    "light": "light( radius)?",
    "scenery": "(is )?scenery",
    "blocks": "blocks?|blocking",
    "Weight": "weight( kg| lbs?)?",
    "Lock": "lock",
}
ITEM_HEADER = Header(
    {"name": f"name|nome|({ITEM_WORDS})( ?name)?", **columns.SHARED_COLUMNS, **ITEM_COLUMNS},
    needed=["name"],
    least=2,
)

_SLOTS: dict[str, Slot] = {
    **{slot: slot for slot in get_args(Slot)},
    **dict.fromkeys(("hand", "main hand"), "weapon"),
    **dict.fromkeys(("off hand", "offhand"), "shield"),
    **dict.fromkeys(("armor", "body"), "armour"),
    **dict.fromkeys(("helmet", "helm", "hat"), "head"),
    **dict.fromkeys(("ring", "amulet", "accessory"), "trinket"),
}
_WEIGHT = re.compile(r"(\d{0,9})([.,]\d{1,2})? ?(?:kg|lbs?)?\.?", re.IGNORECASE)


def read_item(remarks: Remarks, row: Record) -> Item:
    name, damage = columns.name_of(row), _formula(row["damage"])
    usual_slot: Slot = "weapon" if damage else ""
    slots = "weapon, shield, armour, head or trinket"
    bonuses = columns.statistics_of(row) | columns.amounts_of(
        row, "bonuses", tuple(columns.STATISTICS)
    )
    item = Item(
        name=name,
        text=columns.text_of(row),
        details=columns.details_of(row),
        slot=read_choice(row["slot"], "slot", _SLOTS, usual_slot, slots),
        bonuses={statistic: bonus for statistic, bonus in bonuses.items() if bonus},
        tags=read_names(row.all("tags"), "tags"),
        properties=_properties(row, remarks),
        damage=damage,
        range=read_number(row["range"], "range", default=1, least=0) or 1,
        restores=_restores(row),
        effect="" if is_blank(row["effect"]) else read_name(row["effect"], "effect"),
        light=read_number(row["light"], "light", least=0),
        is_scenery=read_truth(row["scenery"], "scenery"),
        blocks=read_truth(row["blocks"], "blocks"),
    )
    if item.bonuses and not item.slot:
        remarks.warn("Its bonuses will not count, since it has no slot", row.place)
    return item.but(**columns.art_of(row, remarks))


def _formula(cell: str) -> str:
    if is_blank(cell):
        return ""
    try:
        parse(cell, dict.fromkeys(columns.STATISTICS, 1))
    except ValueError as error:
        raise BadFile(f"its damage is {quoted(cell)}. {error}") from None
    return cell


def _restores(row: Record) -> dict[str, int]:
    if row["restores"].isdecimal():
        return {"Hp": read_number(row["restores"], "restores")}
    return columns.amounts_of(row, "restores", columns.POOLS)


def _properties(row: Record, remarks: Remarks) -> dict[str, int]:
    properties, weight = columns.properties_of(row), row["Weight"]
    if (found := _WEIGHT.fullmatch(weight)) and (found[1] or found[2]):
        exact = float(found[1] + (found[2] or "").replace(",", "."))
        weight = str(math.ceil(exact))
        if not exact.is_integer():
            remarks.warn("Its weight was rounded up", row.place)
    for name, cell in ("Weight", weight), ("Lock", row["Lock"]):
        if not is_blank(cell):
            properties[name] = read_number(cell, name, least=0)
    return properties
