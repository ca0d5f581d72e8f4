"""What a Master can make and edit in Primo Contatto, besides what every campaign has.

Players read a flow, a power or a tool unless it `is_secret`, and then only once they have it.
"""

from typing import Literal, TypeAlias, get_args

from ecs import Component

Characteristic: TypeAlias = Literal["Aud", "Mae", "Des"]
Category: TypeAlias = Literal["elemental", "psychic", "sidereal", "technological"]
Occasion: TypeAlias = Literal["ability", "attack", "defense"]
Activity: TypeAlias = Literal["move", "gift", "maneuver", "interaction"]
AreaName: TypeAlias = Literal[
    "Touch", "Hand-to-hand", "Short distance", "Long distance", "Small area", "Large area",
    "Circle", "Pool", "Cone", "Chain", "Cluster", "Rain",
]  # fmt: skip

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)


class Flow(Component, tag=True):
    name: str
    art: str = "things/sparkles"
    text: str = ""
    category: Category = "elemental"
    characteristics: tuple[Characteristic, ...] = ("Aud",)
    """Its user rolls with the best of these."""
    is_secret: bool = False


class Power(Component, tag=True):
    """The amount of its primary effect is `base`, and `per_flow` for each flow.

    That counts life points; or for a condition or a ward its targets, or with `by_life` the life
    points that a target may have; or a boost's points; or a summoned creature's powers.
    """

    name: str
    art: str = "things/magic-bolt"
    does: Literal[
        "harm", "heal", "harm or heal", "shield", "condition", "boost", "ward", "summon"
    ] = "harm"
    base: int = 0
    per_flow: int = 1
    delay: int = 0
    turns: int = 1
    """How long it lasts, or how often it harms or heals."""
    rests: bool = False
    """It cannot be used on two turns running."""
    inhibits: bool = False
    """Its user is Inhibited on their next turn."""
    preys_on: tuple[str, ...] = ()
    """Against a target with none of these conditions, it does only 1."""
    least_life: int = 0
    most_life: int = 0
    """With 0, a target may have any number."""
    condition: str = ""
    by_life: bool = False
    characteristic: Characteristic = "Aud"
    """What a boost raises."""
    adventure: str = ""
    venture: Literal[
        "told", "mend", "revive", "feed", "sacrifice", "charm", "condition", "advantages", "keep"
    ] = "told"
    """What the program works out of the adventure effect; see `rules/ventures.py`."""
    recharges: tuple[str, ...] = ()
    is_secret: bool = False


class Tool(Component, tag=True):
    name: str
    art: str = "things/wand"
    text: str = ""
    value: int = 0
    areas: tuple[AreaName, ...] = ("Touch",)
    powers: int = 1
    requires: Literal["", "Aud", "Mae", "Des"] = ""
    """It takes +3 in this."""
    worn_as: Literal["", "armor", "shield"] = ""
    """Of two that are worn alike, only the better counts."""
    defense: int = 0
    """It raises base defense to this."""
    life: int = 0
    is_flexible: bool = False
    """Fixed to a firearm, it does not count as another tool."""
    single_use: tuple[AreaName, ...] = ()
    """These work once between rests, unless its user is Post-human."""
    weak_at: tuple[AreaName, ...] = ()
    """It attacks in these with disadvantage."""
    fails_on: Literal["", "allies", "opponents"] = ""
    reloads: bool = False
    """After a use, the next takes one more secondary action."""
    is_secret: bool = False


class Condition(Component, tag=True):
    name: str
    art: str = "things/curse"
    text: str = ""
    is_good: bool = False
    edge: int = 0
    """1 for advantage, and -1 for disadvantage."""
    edge_on: tuple[Occasion, ...] = ()
    forbids: tuple[Activity, ...] = ()
    primaries: int = 0
    secondaries: int = 0
    ends_when_hurt: bool = False
    ends_on_attack: bool = False
    is_untargetable: bool = False
    slows: bool = False
    shuns_its_cause: bool = False
    restricts: Literal["", "body", "mind"] = ""
    """Protection wards it off, and some subsystems free the body or the mind."""


class Situation(Component, tag=True):
    """A scene to put before the players. They get its name, its text and its aspects."""

    name: str
    text: str = ""
    aspects: tuple[str, ...] = ()
    particular: str = ""
    """The detail that it is built round."""
    notes: str = ""


class Agenda(Component, tag=True):
    """What drives one of the Master's subjects."""

    name: str
    art: str = "portraits/stranger"
    goal: str = ""
    plan: tuple[str, ...] = ()
    achieved: int = 0
    """How many steps of the plan are done."""
    fear: str = ""
    followers: tuple[str, ...] = ()
