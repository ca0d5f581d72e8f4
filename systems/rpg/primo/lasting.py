"""Whatever lasts on a creature is an entity of its own: a condition, a cooldown, a spent flow."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ecs import Cell, Component, Entity
from systems.rpg.primo.records import Condition, Flow, Power, Tool

Kind: TypeAlias = Literal[
    "condition",  # `name` is a condition of the catalogue.
    "harm",  # These three give `amount` at each tick.
    "heal",
    "charge",
    "shield",  # Life points that are lost first. Those of one `site` are shared.
    "boost",  # `amount` is added to the characteristic `name`.
    "edge",  # Advantage, or for an `amount` of -1 disadvantage, on checks of `name`.
    "advantages",  # So many checks of `name`, or of anything, have advantage.
    "ward",  # The next condition that restricts is turned away.
    "decoy",  # The next attack that lands, or bad condition, is absorbed.
    "aim",  # The next attack cannot miss.
    "steadfast",  # It cannot fall, or be Incapacitated.
    "reflection",
    "backlash",  # A gift leaves it Inhibited.
    "spread",  # So many gifts reach two more targets.
    "doubling",  # So many gifts do twice as much.
    "strides",  # So many more secondary actions in each turn, for moving only.
    "area",  # Its gifts may use the area of effect `name`.
    "flow",  # One more flow in its reserve, for one use.
    "ready",  # It has got ready `amount` times.
    "released",
    "parry",  # These two are `against` one opponent.
    "dodge",
    "awake",  # The tech tool `name` works.
    "summoned",  # Its `cause` commands it, and it vanishes when this ends.
    "busy",  # It has given up its next turn.
    "cooldown",  # The power `name` cannot be used.
    "spent",  # The flow `name` is out of the reserve.
    "ventured",  # The adventure effect of the power `name` is used up.
    "fired",  # The single use of the tool `name` is gone.
    "empty",  # The tool `name` must be reloaded.
    "retried",
    "wound",  # The `amount` of its last injury.
    "rested",  # It may configure its gifts.
]
Until: TypeAlias = Literal["turns", "situation", "rest", "bond", "ever"]

PULSES: tuple[Kind, ...] = ("harm", "heal", "charge")
UNSEEN_KINDS: tuple[Kind, ...] = (
    "flow", "cooldown", "spent", "ventured", "fired", "empty", "retried", "wound", "rested",
)  # fmt: skip
"""What is on a creature's own sheet, and cannot be told by looking at it."""
NAMING: Mapping[type, tuple[Kind, ...]] = {
    Flow: ("flow", "spent"),
    Power: ("cooldown", "ventured"),
    Tool: ("awake", "fired", "empty"),
    Condition: ("condition",),
}
"""The kinds whose `name` is that of a record."""


class Lasting(Component):
    """Its turns are counted as its `cause` begins one, or with none in the fight its bearer."""

    bearer: Entity
    kind: Kind
    name: str = ""
    amount: int = 0
    until: Until = "turns"
    """A bond lasts until its bearer breaks it, or leaves the zone of its `site`."""
    turns: int = 1
    """Or so many situations."""
    delay: int = 0
    """The turns until it begins."""
    cause: Entity | None = None
    against: Entity | None = None
    site: Cell | None = None
    is_fresh: bool = False
    """The next tick is not counted, so that its bearer has all its turns under it."""
