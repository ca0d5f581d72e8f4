"""The challenge that is being played, and the lanes in which it is."""

from collections.abc import Iterator
from typing import Literal

from ecs import Component, Entity, Event, Resource, Seat, Value, View, Viewer, shown_by
from systems.techne.news import ALL
from systems.techne.progress import Progress
from systems.techne.rules import SECOND, ChallengeRule, Reward
from systems.techne.teams import team_of


class Verdict(Value):
    won: bool
    reason: str = ""
    rival: int | None = None
    """The team that beat the challengers to it."""


class Challenge(Resource):
    name: str
    rule: ChallengeRule
    team: int
    level: int
    difficulty: str
    rewards: tuple[Reward, ...]
    trophy: str = ""
    """The category of the Station that it is played on."""
    time_percent: int = 100
    number: int = 0
    """Counts the briefings of a match."""
    performer: int = 0
    """P1, as a member of the team."""
    referees: tuple[Seat, ...] = ()
    is_bet: bool = False
    is_mirrored: bool = False
    """This is the second half of a Mirror."""
    extra_time: int = 0
    verdict: Verdict | None = None

    @property
    def goal(self) -> int:
        more = self.rule.more if self.difficulty == "more_answer" else 0
        return self.rule.goal + self.rule.harder[self.level - 1] + more

    @property
    def length(self) -> int:
        """In milliseconds."""
        seconds = self.rule.hurried if self.difficulty == "time" else self.rule.seconds
        return self.scaled(seconds) + self.extra_time

    @property
    def has_rivals(self) -> bool:
        """Whether the other teams answer on their tablets."""
        return self.difficulty in ("pvp", "first")

    @property
    def is_shared(self) -> bool:
        """Whether every lane has the same item. There is only one loudspeaker."""
        return self.difficulty == "first" or self.rule.format == "jukebox"

    @property
    def needs_mirroring(self) -> bool:
        return self.difficulty == "mirror" and not self.is_mirrored

    def scaled(self, seconds: int) -> int:
        """Milliseconds, with longer timers allowed for."""
        return seconds * SECOND * self.time_percent // 100


class Entry(Value):
    """An item that is done with, and so no secret any more."""

    text: str
    right: bool = True
    note: str = ""


class Lane(Component):
    """One go at the challenge. String gives a team two, and Pvp and First give each rival one.

    An item has a part for the table and a part for the tablet, as components of its lane. A lane
    that is played on one `screen` has both parts there.
    """

    team: int
    screen: Literal["both", "tablet", "table"]
    readers: tuple[Seat, ...]
    """The seats that are shown the tablet's part."""
    status: Literal["open", "waiting", "won", "lost"] = "open"
    item: int = 0
    """Counts its items, so that a tap for one never answers the next."""
    score: int = 0
    misses: int = 0
    log: tuple[Entry, ...] = ()
    revealed: bool = False


class Solution(Component):
    """What is right for a lane's item. The first answer is the one to show."""

    answers: tuple[str, ...]
    note: str = ""


class Answered(Event):
    """With no `entry`, a lane that moves on to its next item logs the solution."""

    lane: Entity
    how: Literal["right", "wrong", "passed"]
    entry: Entry | None = None
    remark: str = ""


class Ruled(Event):
    """The challenge is over."""

    verdict: Verdict


class Deadline(Component):
    """On the challenge's `Timer`."""


class Pending(Component):
    """Cards that wait for a Ghost, as (team, card), each played on the one before."""

    cards: tuple[tuple[int, str], ...]
    passed: tuple[Seat, ...] = ()


def _table_side(lane: Lane) -> tuple[Viewer, ...]:
    return lane.readers if lane.screen == "tablet" else ALL


def _tablet_side(lane: Lane) -> tuple[Viewer, ...]:
    return ALL if lane.screen == "table" else lane.readers


TABLE_PART = shown_by(Lane, _table_side)
TABLET_PART = shown_by(Lane, _tablet_side)
AT_THE_REVEAL = shown_by(Lane, lambda lane: ALL if lane.revealed else ())


def is_on(view: View, *phases: str) -> bool:
    """Whether the game is in one of these phases, and no card holds it up."""
    return view.resource(Progress).phase in phases and not view.all(Pending)


def is_challenger(view: View, seat: Seat) -> bool:
    return team_of(view, seat).number == view.resource(Progress).team


def open_lanes(view: View, seat: Seat, *formats: str) -> Iterator[tuple[Entity, Lane]]:
    """The lanes in which a seat may answer now, if the challenge has one of these formats."""
    if not is_on(view, "playing") or view.resource(Challenge).rule.format not in formats:
        return
    team = team_of(view, seat).number
    for entity, lane in view.query(Lane):
        if lane.team == team and lane.status == "open" and view.viewer in _table_side(lane):
            yield entity, lane
