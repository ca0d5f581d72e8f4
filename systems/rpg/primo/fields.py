"""The fields of Primo Contatto's own records."""

from collections.abc import Mapping

from systems.rpg.field import NAME, TEXT, THING, Field
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.records import Record

_SECRET = Field("is_secret", "Secret until a player has it", "flag")

PRIMO_FIELDS: Mapping[type[Record], tuple[Field, ...]] = {
    Flow: (
        NAME,
        TEXT,
        THING,
        Field("category", "Category", "choice"),
        Field("characteristics", "Rolled with", "several", least=1, most=3),
        _SECRET,
    ),
    Power: (
        NAME,
        Field("adventure", "Adventure effect", "prose"),
        Field("recharges", "What recharges it, one to a line", "lines"),
        THING,
        Field("does", "Primary effect", "choice"),
        Field("condition", "The condition that it gives", "link", Condition),
        Field("by_life", "Its amount limits the target's life points", "flag"),
        Field("characteristic", "What it boosts", "choice"),
        Field("rests", "Not on two turns running", "flag"),
        Field("inhibits", "Leaves its user Inhibited", "flag"),
        Field("venture", "The adventure effect's mechanic", "choice"),
        _SECRET,
        Field("base", "Amount", "number", most=99),
        Field("per_flow", "More for each flow", "number", most=99),
        Field("delay", "Turns of delay", "number", most=20),
        Field("turns", "Turns that it lasts", "number", least=1, most=20),
        Field("least_life", "Least life of a target", "number"),
        Field("most_life", "Most life of a target, or 0", "number"),
        Field("preys_on", "Does only 1, unless the target is", "links", Condition),
    ),
    Tool: (
        NAME,
        TEXT,
        THING,
        Field("areas", "Areas of effect", "several", least=1, most=2),
        Field("requires", "Needs +3 in", "choice"),
        Field("worn_as", "Worn as", "choice"),
        Field("fails_on", "Does not work on", "choice"),
        Field("weak_at", "With disadvantage at", "several", most=2),
        Field("single_use", "Once between rests at", "several", most=2),
        Field("reloads", "Must be reloaded", "flag"),
        Field("is_flexible", "Fixes to a firearm", "flag"),
        _SECRET,
        Field("value", "Value", "number", most=99),
        Field("powers", "Powers that it supports", "number", least=1, most=3),
        Field("defense", "Raises defense to", "number", most=20),
        Field("life", "More life points", "number", most=20),
    ),
    Condition: (
        NAME,
        TEXT,
        THING,
        Field("is_good", "It is good to have", "flag"),
        Field("edge_on", "Advantage or disadvantage on checks of", "several", most=3),
        Field("forbids", "Forbids", "several", most=4),
        Field("restricts", "Restricts the", "choice"),
        Field("ends_when_hurt", "Ends on losing life", "flag"),
        Field("ends_on_attack", "Ends on attacking", "flag"),
        Field("is_untargetable", "Can't be seen or attacked", "flag"),
        Field("slows", "Slows", "flag"),
        Field("shuns_its_cause", "Keeps away from its cause", "flag"),
        Field("edge", "1 for advantage, −1 for disadvantage", "number", least=-1, most=1),
        Field("primaries", "More primary actions", "number", least=-1, most=3),
        Field("secondaries", "More secondary actions", "number", least=-1, most=3),
    ),
    Situation: (
        NAME,
        Field("particular", "The particular that it is built round", "prose"),
        Field("aspects", "Aspects, one to a line", "lines"),
        Field("text", "What the players are told", "prose"),
        Field("notes", "Your notes", "prose"),
    ),
    Agenda: (
        NAME,
        Field("goal", "Goal", "prose"),
        Field("plan", "Plan, one step to a line", "lines"),
        Field("fear", "Fear", "prose"),
        Field("followers", "Followers, one to a line", "lines"),
        Field("art", "Portrait", "art", folder="portraits"),
        Field("achieved", "Steps achieved", "number", most=200),
    ),
}
