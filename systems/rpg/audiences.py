"""Who sees what. The truth is the Master's; players and the table get `outlooks.py`."""

from ecs import EVERYONE, Game, shown_by
from systems.rpg.battles import Spoils
from systems.rpg.campaign import Campaign, Options
from systems.rpg.chat import Message, Room
from systems.rpg.dice import InHand, Thrown
from systems.rpg.notices import JournalEntry, Note, Notice, Unread, readers
from systems.rpg.outlooks import (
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
from systems.rpg.proposals import Proposal
from systems.rpg.store import RECORDS
from systems.rpg.undo import Before, Step

_THE_MASTERS = (
    *RECORDS, *THINGS, Place, Surfaces, Borders, On, Showing,
    Player, Applicant, Affliction, Statistics, Proposal, Step,
)  # fmt: skip


def declare_state(game: Game) -> None:
    for hidden in (Options, Explored, Before, InHand, Onlookers, Spoils):
        game.component(hidden)
    for kind in _THE_MASTERS:
        game.component(kind, shown_by(kind, lambda _: (MASTER,)))
    for public in (Campaign, Vista, Roster, Battle, Template, JournalEntry):
        game.component(public, EVERYONE)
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
