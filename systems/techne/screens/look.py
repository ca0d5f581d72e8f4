"""What one screen remembers, and the state that all the parts of a screen read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from ecs import Command, Entity, Seat, View
from ecs.ui import Focus, Place, Size, Style, Tone
from systems.techne.cards import PlayCard
from systems.techne.challenge import Challenge, Lane
from systems.techne.challenges.drawing import INKS, WIDTHS, PlaceStamp
from systems.techne.judging import GiveUp
from systems.techne.practice import Practise
from systems.techne.progress import Phase, Progress
from systems.techne.rules import Rules
from systems.techne.teams import NameSharer, Team, team_of, teams_in

TONES: Mapping[str, Tone] = {
    "draw": "orange", "music": "violet", "gesture": "green",
    "words": "blue", "question": "yellow", "logic": "pink", "": "accent",
}  # fmt: skip

_PLACES: Mapping[int, tuple[Place, ...]] = {
    2: ("south-west", "north-east"),
    3: ("south-west", "north-west", "north-east"),
    4: ("south-west", "north-west", "north-east", "south-east"),
    5: ("south-west", "west", "north-west", "north-east", "south-east"),
    6: ("south-west", "west", "north-west", "north-east", "east", "south-east"),
}
"""Clockwise, and clear of the middle, which the challenges need."""


class Tools(Focus):
    """What is in hand during one challenge."""

    challenge: int = 0
    color: str = INKS["Black"]
    width: int = WIDTHS["Medium"]
    tool: Literal["pen", "eraser", "stamp"] = "pen"
    letter: str = ""
    peeking: bool = False
    doubting: bool = False
    """Asked whether to give up."""
    crediting: bool = False
    """Asked which rival said it first."""
    rereading: bool = False
    """The briefing is open again."""


class Attention(Focus):
    sheet: Literal["", "rules", "board"] = ""
    reader: int = 0
    """The team that opened the rules on the table."""
    card: str = ""
    naming: int | None = None
    trying: Practise | None = None
    tools: Tools = Tools()

    def after(self, command: Command, /) -> Self:
        if isinstance(command, PlaceStamp):
            return self.but(tools=self.tools.but(tool="pen", letter=""))
        if isinstance(command, GiveUp):
            return self.but(tools=self.tools.but(doubting=False))
        if isinstance(command, PlayCard | NameSharer | Practise):
            return self.but(card="", naming=None, trying=None)
        return self


@dataclass(frozen=True)
class Look:
    view: View
    attention: Attention

    @property
    def is_table(self) -> bool:
        return self.view.viewer is None

    def style(self, on_table: Style, on_tablet: Style) -> Style:
        return on_table if self.is_table else on_tablet

    def size(self, on_table: Size, on_tablet: Size) -> Size:
        return on_table if self.is_table else on_tablet

    @cached_property
    def rules(self) -> Rules:
        return self.view.resource(Rules)

    @cached_property
    def progress(self) -> Progress:
        return self.view.resource(Progress)

    @property
    def phase(self) -> Phase:
        return self.progress.phase

    @cached_property
    def teams(self) -> Mapping[int, Team]:
        return teams_in(self.view)

    @property
    def active(self) -> Team:
        """The team whose turn it is."""
        return self.teams[self.progress.team]

    @property
    def own(self) -> Team:
        """The viewer's team. The table stands in for the active one, and in Practice for people."""
        if self.view.viewer is not None:
            return team_of(self.view, self.view.viewer)
        teams = (self.active, *(self.teams.values() if self.phase == "menu" else ()))
        return min(teams, key=lambda team: self.actor(team) in self.view.automated)

    @property
    def in_turn(self) -> bool:
        return self.own.number == self.progress.team

    @cached_property
    def challenge(self) -> Challenge:
        return self.view.resource(Challenge)

    @property
    def tone(self) -> Tone:
        return TONES[self.challenge.rule.category]

    @property
    def lanes(self) -> Mapping[Entity, Lane]:
        return self.view.all(Lane)

    @property
    def tools(self) -> Tools:
        """They are put away between challenges."""
        tools, number = self.attention.tools, self.challenge.number
        return tools if tools.challenge == number else Tools(number)

    def holding(self, **changes: object) -> Attention:
        return self.attention.but(tools=self.tools.but(**changes))

    def place(self, team: Team) -> Place:
        playing = [number for number, each in self.teams.items() if each.seats]
        return _PLACES[max(2, len(playing))][playing.index(team.number)]

    def actor(self, team: Team) -> Seat:
        """The seat for which the table acts when this team touches it: a person's, if any."""
        return min(team.seats, key=lambda seat: seat in self.view.automated)

    def name(self, team: Team) -> str:
        *first, last = (self.view.names[seat] for seat in team.seats)
        return f"{', '.join(first)} & {last}" if first else last

    def members(self, team: Team) -> tuple[str, ...]:
        shares = len(team.seats) == 1
        return team.sharers if shares else tuple(self.view.names[seat] for seat in team.seats)

    @property
    def referee(self) -> str:
        """Who sees the secret for the rivals. Where they may guess, that is one person."""
        seats = self.challenge.referees
        team = team_of(self.view, seats[0])
        if len(team.seats) == 1 and self.challenge.difficulty == "all_vs_all":
            return f"{team.sharers[team.played % team.size]} of {self.name(team)}"
        return self.name(team.but(seats=seats))

    @property
    def p1(self) -> str:
        return self.members(self.active)[self.challenge.performer]

    @property
    def p2(self) -> str:
        members = enumerate(self.members(self.active))
        return " or ".join(name for index, name in members if index != self.challenge.performer)
