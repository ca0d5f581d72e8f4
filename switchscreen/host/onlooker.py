"""Who looks at a host's screen, and what they have opened on it."""

from dataclasses import dataclass
from enum import Enum, auto

from ecs import Seat, ui
from switchscreen.host.gathering import seat_of
from switchscreen.host.room import Room
from switchscreen.saves.seating import PersonId


class Panel(Enum):
    MENU = auto()
    INVITATION = auto()
    SEATS = auto()
    PEOPLE = auto()
    NAME = auto()
    DEVICES = auto()
    SETTING = auto()
    PIN = auto()
    SAVES = auto()
    PREFERENCES = auto()


@dataclass(slots=True)
class Onlooker:
    """One tablet's tab or, with no person, the table."""

    room: Room
    person: PersonId | None
    panel: Panel | None = None
    device: str = ""
    """The address of the device whose seat is being chosen."""
    setting: str = ""
    """The field of the game's options whose choices are shown."""

    side: ui.Place = "south"
    """On the table, the long side that the lobby faces."""

    @property
    def is_table(self) -> bool:
        return self.person is None

    @property
    def is_in_charge(self) -> bool:
        return self.person is None or self.person == self.room.people.organiser

    @property
    def seat(self) -> Seat | None:
        return seat_of(self.person, self.room.seating)

    def show(self, panel: Panel) -> None:
        self.panel, self.device = panel, ""

    def face(self, side: ui.Place) -> None:
        self.side = side

    def close_panel(self) -> None:
        self.panel = None
