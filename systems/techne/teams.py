"""Teams: two or three people, who share a tablet or have a phone each."""

from collections.abc import Iterator, Mapping
from typing import Any

from ecs import (
    Bundle,
    Command,
    Component,
    Edits,
    Emit,
    Entity,
    Offer,
    OneOf,
    Res,
    Seat,
    Seats,
    View,
    Words,
    Write,
)
from systems.techne.progress import Begun, Progress

MOST_TEAMS = 6
MOST_MEMBERS = 3
LONGEST_NAME = 16


class Team(Component):
    number: int
    """It has the colour and the emblem of the seat with this number."""
    seats: tuple[Seat, ...]
    sharers: tuple[str, ...] = ("Player 1", "Player 2")
    """The members, if they all use one tablet."""
    ready: tuple[Seat, ...] = ()
    space: int = 0
    route: tuple[int, ...] = ()
    """The spaces through which its pawn came there."""
    trophies: tuple[str, ...] = ()
    cards: int = 0
    """How many it holds. Everyone could count them."""
    played: int = 0
    """The challenges that it has begun: each has the next member perform."""
    won: int = 0
    undecided: tuple[Seat, ...] = ()
    """Those of `ready` who may take it back."""

    @property
    def size(self) -> int:
        return len(self.sharers) if len(self.seats) == 1 else len(self.seats)

    def seat_of(self, member: int) -> Seat:
        return self.seats[member % len(self.seats)]


class Teams(Bundle):
    """A system's way to the teams, by number."""

    _teams: Write[Team]

    def __iter__(self) -> Iterator[Team]:
        return iter(self._teams.values())

    def __getitem__(self, number: int) -> Team:
        return self._teams[self.entity(number)]

    def entity(self, number: int) -> Entity:
        return next(entity for entity, team in self._teams.items() if team.number == number)

    def of(self, seat: Seat) -> Team:
        return next(team for team in self if seat in team.seats)

    def after(self, number: int) -> Team:
        """The team that plays next."""
        return min(self, key=lambda team: (team.number <= number, team.number))

    def change(self, number: int, **fields: Any) -> None:
        self._teams.change(self.entity(number), **fields)


def teams_in(view: View) -> Mapping[int, Team]:
    return dict(sorted((team.number, team) for team in view.all(Team).values()))


def team_of(view: View, seat: Seat) -> Team:
    return next(team for team in view.all(Team).values() if seat in team.seats)


def suggest_teams(seats: Res[Seats], edits: Edits) -> None:
    """Up to six seats are taken for a tablet to a team, and more for a phone to a person."""
    count = seats.value.count
    teams = count if count <= MOST_TEAMS else min(MOST_TEAMS, count // 2)
    for number in range(MOST_TEAMS):
        members = [seat for seat in range(count) if seat * teams // count == number]
        edits.spawn(Team(number, tuple(members)))


class JoinTeam(Command):
    team: int


class NameSharer(Command):
    """Names one of those who share a tablet. The next free number adds a member."""

    member: int
    name: str


class DropSharer(Command):
    """Sends the third member away."""


class Ready(Command):
    revocable: bool = False
    """A person's is. A bot's is not, so the game stops asking it."""


class NotReady(Command):
    pass


def _is_choosing(view: View, seat: Seat) -> bool:
    return view.resource(Progress).phase == "teams" and seat not in team_of(view, seat).ready


def join_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if _is_choosing(view, seat):
        others = [team.number for team in teams_in(view).values() if seat not in team.seats]
        yield Offer(JoinTeam, team=OneOf(others, "You are in that team."))


def join_team(command: JoinTeam, seat: Seat, teams: Teams) -> None:
    left = teams.of(seat)
    teams.change(left.number, seats=_without(seat, left.seats))
    teams.change(command.team, seats=(*teams[command.team].seats, seat))


def name_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if _is_choosing(view, seat) and len((team := team_of(view, seat)).seats) == 1:
        members = range(min(team.size + 1, MOST_MEMBERS))
        yield Offer(NameSharer, member=OneOf(members), name=Words(LONGEST_NAME, "Player"))


def name_sharer(command: NameSharer, seat: Seat, teams: Teams) -> None:
    team = teams.of(seat)
    before, after = team.sharers[: command.member], team.sharers[command.member + 1 :]
    teams.change(team.number, sharers=(*before, command.name.strip(), *after))


def drop_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if _is_choosing(view, seat) and len(team_of(view, seat).sharers) > 2:
        yield Offer(DropSharer)


def drop_sharer(_: DropSharer, seat: Seat, teams: Teams) -> None:
    team = teams.of(seat)
    teams.change(team.number, sharers=team.sharers[:2])


def ready_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if not _is_choosing(view, seat):
        return
    seats = len(team_of(view, seat).seats)
    if seats == len(view.seats):
        yield Offer(Ready, "A game needs two teams. Move to another.")
    elif seats > MOST_MEMBERS:
        yield Offer(Ready, f"A team has at most {MOST_MEMBERS} members. One must move.")
    else:
        yield Offer(Ready, revocable=OneOf((False, True)))


def ready(command: Ready, seat: Seat, teams: Teams, begun: Emit[Begun], edits: Edits) -> None:
    own = teams.of(seat)
    undecided = (*own.undecided, seat) if command.revocable else own.undecided
    teams.change(own.number, ready=(*own.ready, seat), undecided=undecided)
    if all(len(team.ready) == len(team.seats) for team in teams):
        for team in teams:
            if not team.seats:
                edits.despawn(teams.entity(team.number))
        begun(Begun())


def not_ready_offers(view: View, seat: Seat) -> Iterator[Offer]:
    if view.resource(Progress).phase == "teams" and seat in team_of(view, seat).undecided:
        yield Offer(NotReady)


def not_ready(_: NotReady, seat: Seat, teams: Teams) -> None:
    own = teams.of(seat)
    teams.change(
        own.number, ready=_without(seat, own.ready), undecided=_without(seat, own.undecided)
    )


def _without(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(each for each in seats if each != seat)
