"""Records and lasting effects, in words that are made from their numbers."""

from collections.abc import Mapping

from ecs import UNSEEN
from systems.rpg.plurals import counted
from systems.rpg.primo.lasting import PULSES, Kind, Lasting
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.primo.rules.book import is_tech
from systems.rpg.primo.tables import Feature, Grant

_EFFECTS: Mapping[Kind, str] = {
    "condition": "{name}",
    "harm": "Loses {amount} a turn",
    "heal": "Heals {amount} a turn",
    "charge": "Gains {amount} hyperio a turn",
    "shield": "{amount} more life",
    "boost": "{name} +{amount}",
    "edge": "{edge} on {name} checks",
    "advantages": "Advantage on {amount} more {name} checks",
    "ward": "Warded",
    "decoy": "The next hit is absorbed",
    "aim": "The next attack cannot miss",
    "steadfast": "Cannot fall",
    "reflection": "Reflects attacks",
    "backlash": "Inhibited after a gift",
    "spread": "Two more targets, for {amount} gifts",
    "doubling": "Twice the effect, for {amount} gifts",
    "strides": "Drives, with {amount} more actions to move",
    "area": "Can use {name}",
    "flow": "The flow {name}, on loan",
    "ready": "Ready ×{amount}",
    "released": "Released",
    "parry": "Parrying",
    "dodge": "Dodging",
    "awake": "{name} is awake",
    "summoned": "Summoned",
    "busy": "Gives up the next turn",
    "cooldown": "{name} must rest",
    "spent": "{name} is spent",
    "ventured": "{name}'s adventure effect is used",
    "fired": "{name} has fired",
    "empty": "{name} needs reloading",
    "retried": "Has tried a check again",
    "wound": "Last injury: {amount}",
    "rested": "May configure gifts",
}
_UNTIL = {"rest": "until a rest", "bond": "while bonded", "ever": ""}


def effect_in_words(effect: Lasting) -> str:
    """With how long it has left."""
    edge = "Advantage" if effect.amount > 0 else "Disadvantage"
    what = _EFFECTS[effect.kind].format(name=effect.name, amount=effect.amount, edge=edge)
    if effect.until == "turns":
        length = counted(effect.turns, "time" if effect.kind in PULSES else "turn")
    elif effect.until == "situation":
        length = "in this situation" if effect.turns == 1 else f"for {effect.turns} situations"
    else:
        length = _UNTIL[effect.until]
    if effect.delay:
        wait = "from the next turn" if effect.delay == 1 else f"in {effect.delay} turns"
        length = f"{length}, {wait}".lstrip(", ")
    return " ".join(what.split()) + (f" ({length})" if length else "")


def record_in_words(record: Flow | Power | Tool | Condition | Situation | Agenda) -> str:
    match record:
        case Flow():
            return f"{record.category.title()} · {' or '.join(record.characteristics)}"
        case Power():
            return primary_in_words(record)
        case Tool():
            return " · ".join(filter(None, _properties(record)))
        case Agenda():
            return record.goal
    return record.text


def _properties(tool: Tool) -> list[str]:
    return [
        counted(tool.value, "point"),
        " or ".join(tool.areas),
        "Needs waking" * is_tech(tool),
        counted(tool.powers, "power"),
        f"Needs {tool.requires} +3" * bool(tool.requires),
        f"Defense {tool.defense}" * bool(tool.defense),
        f"Life +{tool.life}" * bool(tool.life),
        *(f"Disadvantage at {area}" for area in tool.weak_at),
        *(f"{area} once" for area in tool.single_use),
        f"Not on {tool.fails_on}" * bool(tool.fails_on),
        "Must be reloaded" * tool.reloads,
    ]


def primary_in_words(power: Power, amount: int | None = None) -> str:
    """For an amount that is known, or else by its formula."""
    formula = " + ".join([str(power.base)] * bool(power.base) + [f"{power.per_flow} a flow"])
    n, turns = formula if amount is None else amount, counted(power.turns, "turn")
    repeats = f", on each of {turns}" * (power.turns > 1)
    whom = f"those with up to {n} life" if power.by_life else f"{n} target{'s' * (n != 1)}"
    if amount is None and not power.by_life:
        whom = f"{power.per_flow} target a flow"
    what = {
        "harm": f"Harms by {n}{repeats}",
        "heal": f"Heals by {n}{repeats}",
        "harm or heal": f"Harms or heals by {n}{repeats}",
        "shield": f"Adds {n} to life, even past its most, for {turns}",
        "condition": f"Makes {whom} {power.condition} for {turns}",
        "boost": f"Shares out {n} to {power.characteristic} for {turns}",
        "ward": f"Wards {whom} from one condition that restricts",
        "summon": f"Summons a double for {turns}, and lends it {n} of your spare powers",
    }[power.does]
    notes = [
        what + f", {counted(power.delay, 'turn')} later" * bool(power.delay),
        f"Only 1 unless the target is {' or '.join(power.preys_on)}" * bool(power.preys_on),
        f"Not under {power.least_life} life" * bool(power.least_life),
        f"Not over {power.most_life} life" * bool(power.most_life),
        "Not on two turns running" * power.rests,
        "No gifts on your next turn" * power.inhibits,
    ]
    return ". ".join(filter(None, notes)) + "."


_GRANTS = {
    "cleanse": "Ends bad conditions",
    "sense": "Shows who is Invisible or Camouflaged",
    "tech tool": "A tech tool, by chance",
    "tech flow": "A technological flow, for one use",
}
_SPRUNG = {"nearing": "comes beside it first", "crossing": "crosses it", "use": "uses it"}


def _grant_in_words(grant: Grant) -> str:
    if grant.does in ("harm", "hyperio"):
        amount, pool = (
            (-grant.amount, "life") if grant.does == "harm" else (grant.amount, "hyperio")
        )
        repeats = f" on each of {grant.turns} turns" * (grant.turns > 1)
        return f"{amount:+} {pool}{repeats}".replace("-", "−")
    fields = grant.kind, grant.name, grant.amount, grant.until, grant.turns, grant.delay
    return _GRANTS.get(grant.does) or effect_in_words(Lasting(UNSEEN, *fields))


def use_in_words(feature: Feature) -> str:
    """What an environmental effect gives. Its trap is the Master's to know."""
    shared = f"For up to {feature.shared} allies" * (feature.shared > 1)
    return ". ".join(filter(None, (*map(_grant_in_words, feature.grants), shared)))


def trap_in_words(feature: Feature) -> str:
    if (trap := feature.trap) is None:
        return ""
    others = {0: ", and all in its zone,", 1: ""}.get(
        trap.victims, f", and up to {trap.victims - 1} more,"
    )
    return (
        f"A trap: whoever {_SPRUNG[trap.sprung_by]}{others} must beat {trap.threshold} with "
        f"{trap.characteristic}, or else: {_grant_in_words(trap.grant)}."
    )
