"""What a Master can make and edit. A record is known by its name, which no other of its kind has.

`art` names a picture under `assets/art/rpg/`, such as "things/sword". A formula is in the notation
of dice, and may use the names of the ruleset's statistics.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ecs import Component, Value
from systems.rpg.primo.characters import Build
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool

Slot: TypeAlias = Literal["", "weapon", "shield", "armour", "head", "trinket"]
Shape: TypeAlias = Literal["single", "burst", "cone", "line"]
Role: TypeAlias = Literal["hero", "npc", "enemy"]


class Detail(Value):
    """A layer of a description, for those whose Observation is at least `needs`."""

    needs: int
    text: str


class Item(Component, tag=True):
    """Something to carry, or with `is_scenery` something that stands on a map."""

    name: str
    art: str = "things/sack"
    text: str = ""
    details: tuple[Detail, ...] = ()
    slot: Slot = ""
    """Where it is equipped."""
    bonuses: Mapping[str, int] = {}
    """To statistics, while it is equipped."""
    tags: tuple[str, ...] = ()
    """What it is, for abilities and the Event Machine: "Sword", "Movable", "Readable"."""
    properties: Mapping[str, int] = {}
    """Numbers for the Event Machine's formulas: "Weight", "Lock"."""
    damage: str = ""
    """A weapon's formula."""
    range: int = 1
    restores: Mapping[str, int] = {}
    """What using it up gives back, of each pool."""
    effect: str = ""
    """An effect that using it up puts on the user."""
    light: int = 0
    """The cells that it lights, when it is equipped or stands on a map."""
    is_scenery: bool = False
    blocks: bool = False
    """Nobody can walk through it."""


class Skill(Component, tag=True):
    """An ability: one to fight with, one that is always on, or a craft."""

    name: str
    art: str = "things/scroll"
    text: str = ""
    use: Literal["fight", "passive", "work"] = "fight"
    pool: str = "Sp"
    cost: int = 0
    requires: str = ""
    """A tag that something equipped must have."""
    damage: str = ""
    heals: str = ""
    is_magic: bool = False
    range: int = 1
    shape: Shape = "single"
    size: int = 0
    """A burst's radius, in cells. A cone and a line are as long as the range."""
    effect: str = ""
    """What it puts on those whom it hits, or helps."""
    is_helpful: bool = False
    """It never misses."""
    bonuses: Mapping[str, int] = {}
    """A passive one's, to statistics and to the ruleset's traits."""
    reminder: str = ""
    """A passive one's note for the Master, shown when its owner acts in the Event Machine."""


class Effect(Component, tag=True):
    """Something that lasts on a creature for some of its turns."""

    name: str
    art: str = "things/sparkles"
    text: str = ""
    turns: int = 3
    bonuses: Mapping[str, int] = {}
    each_turn: Mapping[str, int] = {}
    """Added to pools as its bearer's turn begins: poison has a negative Hp."""
    stuns: bool = False


class Creature(Component, tag=True):
    """A player's character, an Npc or an enemy. A map gets copies of an enemy."""

    name: str
    art: str = "portraits/stranger"
    text: str = ""
    details: tuple[Detail, ...] = ()
    role: Role = "npc"
    statistics: Mapping[str, int] = {}
    """Before equipment, abilities and effects. A pool's is its size."""
    spent: Mapping[str, int] = {}
    """What is missing from each pool."""
    level: int = 1
    experience: int = 0
    """Towards the next level."""
    bounty: int = 0
    """The experience that defeating it gives."""
    skills: tuple[str, ...] = ()
    inventory: Mapping[str, int] = {}
    equipped: tuple[str, ...] = ()
    """Items of the inventory, at most one for each slot."""
    tags: tuple[str, ...] = ()
    properties: Mapping[str, int] = {}
    build: Build | None = None
    """In Primo Contatto."""


class Recipe(Component, tag=True):
    """What a Work ability makes. The reagents are used up whether or not the check passes."""

    name: str
    skill: str = ""
    reagents: Mapping[str, int] = {}
    makes: Mapping[str, int] = {}
    check: str = "1d20"
    against: str = "10"


class Interaction(Component, tag=True):
    """A rule of the Event Machine: what happens when someone does `verb` to something with `tag`.

    Of the rules for a verb, one with a tag that fits wins over one with none. Every creature has
    the tag "Creature", and "Hero", "Npc" or "Enemy"; a door has "Door", and "Locked" if it is, as
    has an object with a Lock; a zone has "Zone" and its property. The check passes if it is at
    least `against`, which reads the target's properties (0 where it has none) and statistics. With
    no check it always does. The texts may say {actor} and {target}.
    """

    name: str
    verb: str = "Touch"
    """A common action, or the name of a Work ability that the actor must have."""
    tag: str = ""
    tool: str = ""
    """An item that the actor must carry."""
    check: str = ""
    against: str = ""
    success: str = ""
    failure: str = ""
    on_success: tuple["Consequence", ...] = ()
    on_failure: tuple["Consequence", ...] = ()


class Consequence(Value):
    """`amount` is a formula, and `name` an item or an effect."""

    kind: Literal[
        "describe",  # Tell the actor the details that their Observation reaches.
        "unlock",
        "open",  # A door opens, or what an object holds goes to the actor.
        "shift",  # The object moves a cell aside.
        "reveal",  # Hidden areas by the target that wait for a check, and hidden things there.
        "take",  # The object itself goes to the actor, from the map or from whoever carries it.
        "hurt",
        "heal",
        "give",
        "use_up",
        "afflict",
        "experience",
    ]
    amount: str = "1"
    name: str = ""


class Formula(Component, tag=True):
    """One of the ruleset's sums. It can be changed, but not renamed or deleted."""

    name: str
    formula: str
    text: str = ""


class Handout(Component, tag=True):
    """A note or a picture to show."""

    name: str
    text: str = ""
    art: str = ""
    picture: "Picture | None" = None


class Picture(Value):
    """An imported picture: its attachment, and its size in pixels."""

    attachment: str
    width: int
    height: int


Record: TypeAlias = (
    Item | Creature | Interaction | Handout
    | Skill | Effect | Recipe | Formula  # Classic's
    | Flow | Power | Tool | Condition | Situation | Agenda  # Primo Contatto's
)  # fmt: skip
