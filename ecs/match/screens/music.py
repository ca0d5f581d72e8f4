"""The nodes that sound."""

from ecs.match.screens.nodes import Node
from ecs.values import Value


class Note(Value, array_like=True):
    """A MIDI pitch, on which 60 is middle C, and when it sounds, in milliseconds."""

    pitch: int
    start: int
    length: int


class Piano(Node):
    """Keys from `low` to `high`, each with its note's name. Each finger sounds its own.

    It sends nothing: no rule hears a note. On the table, a real keyboard plays it too.
    """

    low: int = 60
    high: int = 84


class Music(Node):
    """A turning record. The table plays its notes over and over; tablets stay silent.

    It is silent while the match's clock stands, or without `playing`. New notes start it afresh.
    """

    notes: tuple[Note, ...]
    playing: bool = True
