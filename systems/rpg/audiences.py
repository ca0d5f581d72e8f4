"""Who sees what. The truth is the Master's; players and the table get `outlooks.py`."""

from typing import Any

from ecs import EVERYONE, Game, Viewer, shown_by
from systems.rpg.battles import Spoils
from systems.rpg.campaign import Campaign, Options
from systems.rpg.chat import Message, Room
from systems.rpg.dice import InHand, Purpose, Thrown
from systems.rpg.notices import JournalEntry, Note, Notice, Unread, readers
from systems.rpg.outlooks import (
    EVERYBODY,
    Battle,
    Chart,
    Figure,
    InSight,
    Onlookers,
    Roster,
    Sheet,
    Template,
    Vista,
)
from systems.rpg.people import Affliction, Applicant, Player, Statistics
from systems.rpg.places import MASTER, THINGS, Borders, Explored, On, Place, Showing, Surfaces
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Condition, Flow, Power, Tool
from systems.rpg.proposals import Proposal
from systems.rpg.store import RECORDS
from systems.rpg.undo import Before, Step

_RULEBOOK = Flow, Power, Tool
_THE_MASTERS = (
    *(kind for kind in RECORDS if kind not in (*_RULEBOOK, Condition)),
    *THINGS, Place, Surfaces, Borders, On, Showing,
    Player, Applicant, Affliction, Lasting, Statistics, Proposal, Step,
)  # fmt: skip


def _readers_of(entry: Any) -> tuple[Viewer, ...]:
    return (MASTER,) if entry.is_secret else EVERYBODY


def declare_state(game: Game) -> None:
    for hidden in (Options, Explored, Before, InHand, Onlookers, Spoils):
        game.component(hidden)
    for kind in _THE_MASTERS:
        game.component(kind, shown_by(kind, lambda _: (MASTER,)))
    for public in (Campaign, Vista, Roster, Battle, Template, JournalEntry, Purpose, Condition):
        game.component(public, EVERYONE)
    for entry in _RULEBOOK:
        game.component(entry, shown_by(entry, _readers_of))
    for seen in (Chart, InSight):
        game.component(seen, shown_by(Onlookers, lambda onlookers: onlookers.to))
    game.component(Figure, shown_by(Figure, lambda figure: figure.to))
    game.component(Sheet, shown_by(Sheet, lambda sheet: (sheet.seat,)))
    game.component(Room, shown_by(Room, lambda room: room.seats))
    game.component(Message, shown_by(Message, lambda message: message.to))
    game.component(Thrown, shown_by(Thrown, lambda thrown: thrown.to))
    game.component(Notice, shown_by(Notice, lambda notice: notice.to))
    game.component(Unread, shown_by(Unread, readers))
    game.component(Note, shown_by(Note, lambda note: (note.seat,)))
