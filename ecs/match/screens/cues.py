"""Animations that come with an update. They play once, in order, and input never waits."""

from typing import Literal, TypeAlias

from ecs.match.screens.nodes import Tone
from ecs.match.seats import Seat
from ecs.values import Cell, Value

Sound: TypeAlias = Literal["right", "wrong", "buzz", "start", "win", "lose", "card", "fanfare"]


class Glide(Value, tag=True):
    """The piece with the key `piece` reached its cell along `path`, which holds both ends."""

    piece: str
    path: tuple[Cell, ...]


class Strike(Value, tag=True):
    """The piece on `source` lunges at `target`, or shoots if that is not adjacent; it flashes."""

    source: Cell
    target: Cell


class Burst(Value, tag=True):
    """A ripple on a cell, and a few words that rise from it: "−3"."""

    cell: Cell
    text: str = ""
    tone: Tone = "plain"


class Fly(Value, tag=True):
    """An icon flies from a cell, or from the middle of the screen, to the node with key `to`."""

    icon: str
    to: str
    cell: Cell | None = None
    tone: Tone = "accent"


class Toast(Value, tag=True):
    """A short notice. The table shows it to both long sides."""

    text: str
    tone: Tone = "plain"
    seat: Seat | None = None


class Chime(Value, tag=True):
    """A short sound from the table. A tablet that can, vibrates."""

    sound: Sound


class Confetti(Value, tag=True):
    """A shower over the whole screen, mostly in a seat's colour."""

    seat: Seat | None = None


class Keyed(Value, tag=True):
    """A key of a real keyboard went down, or with `velocity` 0 up. The host sends it to the table.

    It is live: it waits for no other cue, is not saved, and sounds only on a `Piano`.
    """

    pitch: int
    velocity: int


Cue: TypeAlias = Glide | Strike | Burst | Fly | Toast | Chime | Confetti | Keyed
