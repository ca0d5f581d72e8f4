"""What the pianos and records on the table ask of the speaker, in one frame."""

from dataclasses import dataclass

from ecs.match.screens.cues import Keyed
from ecs.match.screens.music import Note

PITCHES = range(128)


@dataclass(frozen=True, slots=True)
class Performance:
    keys: tuple[int, ...] = ()
    """The pitches that are on show, and so had better be ready."""
    struck: tuple[Keyed, ...] = ()
    """The keys that went down since the last frame."""
    held: frozenset[int] = frozenset()
    """The pitches that may ring on."""
    tune: tuple[Note, ...] = ()
    is_playing: bool = False
    """Without this the tune waits where it is."""

    def muted(self) -> "Performance":
        return Performance(self.keys, tune=self.tune)
