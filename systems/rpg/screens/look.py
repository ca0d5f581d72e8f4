"""What one screen remembers, and the state that all the parts of a screen read."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self, TypeAlias

from ecs import TABLE, Cell, Command, Entity, Seat, View, Viewer
from ecs.ui import Area, Focus, Node
from systems.rpg.actions import Act
from systems.rpg.atlas import Bring, DeletePlace, PutOnTable, RevisePlace
from systems.rpg.battles import EndBattle, NextTurn, StartBattle
from systems.rpg.campaign import Campaign
from systems.rpg.catalogue import Create, Delete, Revise
from systems.rpg.dice import Throw
from systems.rpg.joining import Pick, Propose
from systems.rpg.machine import Inquiry, WorkOut
from systems.rpg.outlooks import Roster
from systems.rpg.painting import Enclose, Fence, Paint, Rub
from systems.rpg.people import Player
from systems.rpg.places import MASTER, Pawn, Prop
from systems.rpg.plans import BorderKind, Condition
from systems.rpg.records import Record
from systems.rpg.ruleset import Draft, Ruleset
from systems.rpg.store import Reading
from systems.rpg.things import Alter, Put
from systems.rpg.undo import Undo
from systems.rpg.walking import Walk

NEWEST = Entity(-2)
"""Stands for the record or the place that was made last."""


class Brush(Focus):
    """What the map editor has in hand."""

    tool: str = "Room"
    surface: str = "."
    border: BorderKind | None = "wall"
    item: str = ""
    creature: Entity | None = None
    hidden: bool = False
    reach: int = 5
    property: str = ""
    """With none, each zone gets a number."""
    until: Condition = "door"
    zoom: Area | None = None


class Attention(Focus):
    tab: str = ""
    group: str = "Npc"
    """The group of Setting that is open."""
    notes: str = "Journal"
    is_replacing: bool = False
    """A player whose character has died is choosing another."""
    search: str = ""
    record: Entity | None = None
    place: Entity | None = None
    brush: Brush = Brush()
    cell: Cell | None = None
    """On a Battle Map, where what is selected stands."""
    aiming: tuple[Entity, str] | None = None
    picking: str = ""
    """The list that is open to pick from, or the question that is asked."""
    finding: str = ""
    typing: str = ""
    """The number or the text that is being typed."""
    inquiry: Inquiry = Inquiry()
    sets: tuple[str, str] = ("Player", "Object")
    audience: tuple[Viewer, ...] = (TABLE,)
    members: tuple[Seat, ...] = ()
    """Of the chat room that is being made."""
    partner: Seat | None = None
    room: Entity | None = None
    read: Mapping[str, int] = {}
    """How many messages of each conversation have been seen."""
    roll: Throw = Throw("1d20")
    draft: Draft | None = None

    def after(self, command: Command, /) -> Self:
        done = self.but(picking="", finding="", typing="")
        match command:
            case Create():
                return done.but(record=NEWEST)
            case Revise(entity=entity) if self.record == NEWEST:
                return done.but(record=entity)
            case Paint() | Enclose() | Fence() | Put() | Rub() | RevisePlace():
                return done.but(place=command.place)
            case Undo():
                # The newest may be gone, and the one before it must not open in its place.
                record, place = (None if e == NEWEST else e for e in (self.record, self.place))
                return done.but(record=record, place=place)
            case Pick() | Propose():
                return done.but(is_replacing=False, tab="Info")
            case Bring(imports=imports) if imports.plans:
                tool = "Place" if imports.plans[0].backdrop else "Room"
                return done.but(tab="Editor", place=NEWEST, brush=Brush(tool), cell=None)
            case Delete():
                return done.but(record=None)
            case DeletePlace():
                return done.but(tab="Map", place=None)
            case Alter(thing=Pawn(cell=cell) | Prop(cell=cell)):
                return done.but(cell=cell)
            case PutOnTable() if self.tab == "Editor":
                return done.but(tab="Battle", place=None, cell=None)
            case Act() | NextTurn() | Walk() | StartBattle() | EndBattle() | PutOnTable():
                return done.but(aiming=None, cell=None)
            case WorkOut():
                return done.but(inquiry=Inquiry(), sets=("Player", self.sets[1]))
            case Throw():
                return done.but(roll=command)
        return done


Tab: TypeAlias = tuple[str, Callable[["Look"], list[Node | None]]]
"""Its icon, and its page."""


class Group(NamedTuple):
    """A shelf of Setting. With no purpose, nothing new can be made on it."""

    blank: Record
    art: str = ""
    purpose: str = ""


class Kit(Protocol):
    """The parts of the screens that a ruleset draws."""

    @property
    def masters(self) -> Mapping[str, Tab]: ...

    @property
    def players(self) -> Mapping[str, Tab]: ...

    @property
    def groups(self) -> Mapping[str, Group]: ...

    @property
    def zones(self) -> str:
        """What a zone is for, in a sentence."""

    def badges(self, look: "Look", /) -> Mapping[str, int | str]:
        """By tab."""

    def dialog(self, look: "Look", /) -> Node | None: ...

    def banner(self, look: "Look", /) -> Node | None:
        """What calls a player to another tab."""

    def move(self, pawn: Entity, to: Cell, /) -> Command:
        """What putting a pawn down on the party's map does."""

    def marks(self, look: "Look", /) -> Iterable[Node | None]:
        """What lies under the pawns on the party's map."""

    def pawn_panel(self, look: "Look", pawn: Entity, /) -> Iterable[Node]: ...

    def record_panel(
        self, look: "Look", entity: Entity, record: Record, /
    ) -> Iterable[Node | None]:
        """What the editor has besides a record's fields."""

    def campaign_panel(self, look: "Look", /) -> Iterable[Node | None]: ...

    def table_story(self, look: "Look", /) -> Iterable[Node | None]:
        """What the table says beside the name of the place, or the order of turns."""

    def table_news(self, look: "Look", /) -> list[Node | None]:
        """What it says of the last thing that was rolled."""


@dataclass(frozen=True)
class Look:
    view: View
    attention: Attention
    kit: Kit

    def to(self, **changes: Any) -> Attention:
        return self.attention.but(**changes)

    def page(self, tab: str, **changes: Any) -> Attention:
        """Another tab, with nothing open in it."""
        closed = self.to(search="", record=None, cell=None, aiming=None, picking="", typing="")
        return closed.but(tab=tab, **changes)

    @property
    def seat(self) -> Seat:
        """The table acts for the Master."""
        return MASTER if self.view.viewer is None else self.view.viewer

    @property
    def is_master(self) -> bool:
        return self.view.viewer == MASTER

    @property
    def source(self) -> Reading:
        return self.view.derive(Reading)

    @property
    def rules(self) -> Ruleset:
        return self.view.resource(Campaign).rules

    @cached_property
    def company(self) -> list[Seat]:
        """The players who are here, or who have a character."""
        playing = {face.seat for face in self.view.resource(Roster).faces}
        return [s for s in self.view.seats[1:] if s in playing or s not in self.view.vacant]

    @cached_property
    def party(self) -> dict[Entity, Seat]:
        """For the Master: the players' characters, in the order of their seats."""
        pairs = sorted(self.view.query(Player), key=lambda pair: pair[1].seat)
        return {entity: player.seat for entity, player in pairs}

    def name(self, viewer: Viewer) -> str:
        return name_of(self.view, viewer)


def name_of(view: View, viewer: Viewer) -> str:
    if viewer is TABLE:
        return "The table"
    faces = [face.name for face in view.resource(Roster).faces if face.seat == viewer]
    return "The Master" if viewer == MASTER else next(iter(faces), view.names[viewer])
