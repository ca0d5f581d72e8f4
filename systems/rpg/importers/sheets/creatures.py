"""A row as an Npc or an enemy."""

from ecs import Header, Record, Remarks
from systems.rpg.importers.sheets import columns
from systems.rpg.importers.sheets.cells import read_choice, read_counts, read_names, read_number
from systems.rpg.records import Creature, Role

ENEMY_WORDS = "enem(y|ies)|monsters?|foes?|bestiary|nemic[oi]|mostr[oi]"
NPC_WORDS = "npcs?|creatures?|characters?|personaggio?"
CREATURE_COLUMNS = {
    "role": "role|side",
    "level": "level|lvl|lv",
    "bounty": "bounty|exp|xp|experience",
    "skills": r"(skills?|abilit(y|ies))( \d+)?",
    "inventory": r"(inventory|items?|loot|carries)( \d+)?",
    "equipped": "equipped|equip|equipment|weapon|wears",
}
CREATURE_HEADER = Header(
    {
        "name": f"name|nome|({NPC_WORDS}|{ENEMY_WORDS})( ?name)?",
        **columns.SHARED_COLUMNS,
        **CREATURE_COLUMNS,
    },
    needed=["name"],
    least=2,
)
USUAL_HP = 10

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("npc", "ally", "friend", "friendly", "neutral"), "npc"),
    **dict.fromkeys(("enemy", "monster", "foe", "hostile", "boss"), "enemy"),
    **dict.fromkeys(("hero", "player", "pc"), "hero"),
}


def read_creature(remarks: Remarks, row: Record, usual_role: Role) -> Creature:
    name, statistics = columns.name_of(row), columns.statistics_of(row)
    for pool in columns.POOLS:
        read_number(row[pool], pool, least=0)
    if "Hp" not in statistics:
        remarks.warn(f"Given {USUAL_HP} Hp, for want of any", row.place)
    equipped = read_names(row.all("equipped"), "equipment")
    return Creature(
        name=name,
        text=columns.text_of(row),
        details=columns.details_of(row),
        role=read_choice(row["role"], "role", _ROLES, usual_role, "npc, enemy or hero"),
        statistics={"Hp": USUAL_HP} | statistics,
        level=read_number(row["level"], "level", default=1, least=0) or 1,
        bounty=read_number(row["bounty"], "bounty", least=0),
        skills=read_names(row.all("skills"), "skills"),
        inventory=dict.fromkeys(equipped, 1) | read_counts(row.all("inventory"), "inventory"),
        equipped=equipped,
        tags=read_names(row.all("tags"), "tags"),
        properties=columns.properties_of(row),
    ).but(**columns.art_of(row, remarks))
