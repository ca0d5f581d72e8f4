"""The value of a tool that a Master designs. A printed tool keeps its printed value."""

from systems.rpg.primo.records import Tool
from systems.rpg.primo.rules.builds import BASE_DEFENSE
from systems.rpg.primo.tables import tables

_DEFENSE_STEP = 2


def costs_of(tool: Tool) -> list[tuple[str, int]]:
    """Each line of the book's table that applies."""
    more_defense = max(0, tool.defense - BASE_DEFENSE)
    lines = [
        *((area, tables().areas[area].value) for area in tool.areas),
        ("A second area", len(tool.areas) - 1),
        (f"{tool.powers} powers", tool.powers - 1),
        (f"Defense +{more_defense}", -(-more_defense // _DEFENSE_STEP)),
        (f"Life +{tool.life}", tool.life),
        (f"Needs {tool.requires} +3", -bool(tool.requires)),
        ("Disadvantage", -bool(tool.weak_at)),
        (f"Fails on {tool.fails_on}", -bool(tool.fails_on)),
        ("Must be reloaded", -tool.reloads),
    ]
    return [(what, cost) for what, cost in lines if cost or what in tool.areas]


def value_of(tool: Tool) -> int:
    return max(0, sum(cost for _, cost in costs_of(tool)))
