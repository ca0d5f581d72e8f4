"""What players are told as it happens, and which of them."""

from ecs import Bundle, Cell, Emit, Event, Events, Res, Seat, Viewer
from ecs.ui import Tone
from systems.insectoid.vision import EVERYBODY, Vision


class Happened(Event):
    """A few words on a cell, before it is known who will see them."""

    cell: Cell
    text: str
    tone: Tone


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
    _happened: Emit[Happened]
    _told: Emit[Told]

    def at(self, cell: Cell, text: str, tone: Tone = "plain") -> None:
        """Show a few words on a cell, to those who can see it."""
        self._happened(Happened(cell, text, tone))

    def announce(self, subject: Seat | None, text: str, tone: Tone = "plain") -> None:
        self._told(Told(EVERYBODY, subject, text, tone))

    def whisper(self, seat: Seat, text: str, tone: Tone = "plain") -> None:
        self._told(Told((seat,), None, text, tone))


def spread_news(happened: Events[Happened], vision: Res[Vision], flashed: Emit[Flashed]) -> None:
    """It runs after the fog has moved, so that a cell which was just revealed has witnesses."""
    for event in happened:
        flashed(Flashed(vision.value.witnesses(event.cell), event.cell, event.text, event.tone))
