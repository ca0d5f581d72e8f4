"""Where the game stands, and the events that move it on."""

from typing import Literal, TypeAlias

from ecs import Event, Resource

Phase: TypeAlias = Literal[
    "teams", "menu", "choosing", "rolling", "moving", "walking",
    "briefing", "reading", "playing", "verdict",
]  # fmt: skip


class Progress(Resource):
    phase: Phase = "teams"
    team: int = 0
    """Whose turn it is."""
    round: int = 1
    way: Literal["throw", "steps", "jump"] = "throw"
    """What lets the pawn move."""
    die: int = 0
    throws: int = 0


class Begun(Event):
    """The teams are made."""


class TurnBegan(Event):
    team: int


class TurnEnded(Event):
    pass


class Arrived(Event):
    """The team whose turn it is takes on the challenge of the space where its pawn stands."""
