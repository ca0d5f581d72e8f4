"""What the screens announce."""

from ecs import TABLE, Event, Viewer
from ecs.ui import Sound, Tone

MOST_SEATS = 18
ALL: tuple[Viewer, ...] = (*range(MOST_SEATS), TABLE)


class News(Event):
    """A notice, a sound, or both. With a `team`, the text goes on from that team's name."""

    text: str = ""
    tone: Tone = "plain"
    sound: Sound | None = None
    team: int | None = None
    to: tuple[Viewer, ...] = ALL


class Cheered(Event):
    team: int
