"""What players are told as it happens. Each event carries its own audience."""

from ecs import Bundle, Cell, Emit, Event, Res, Seat, Viewer
from ecs.ui import Tone
from systems.insectoid.vision import EVERYBODY, Vision


class Flashed(Event):
    to: tuple[Viewer, ...]
    cell: Cell
    text: str
    tone: Tone


class Told(Event):
    """A sentence that begins with the name of the seat `subject`, if there is one."""

    to: tuple[Viewer, ...]
    subject: Seat | None
    text: str
    tone: Tone


class News(Bundle):
    vision: Res[Vision]
    _flashed: Emit[Flashed]
    _told: Emit[Told]

    def at(self, cell: Cell, text: str, tone: Tone = "plain") -> None:
        """Show a few words on a cell, to those who can see it."""
        self._flashed(Flashed(self.vision.value.witnesses(cell), cell, text, tone))

    def announce(self, subject: Seat | None, text: str, tone: Tone = "plain") -> None:
        self._told(Told(EVERYBODY, subject, text, tone))

    def whisper(self, to: Seat, subject: Seat | None, text: str, tone: Tone = "plain") -> None:
        self._told(Told((to,), subject, text, tone))
