"""A turn on the board: throw the die and choose a way, or try a Station again."""

from collections.abc import Iterator, Mapping

from ecs import (
    Command,
    Component,
    Die,
    Edits,
    Emit,
    Events,
    Expired,
    Offer,
    OneOf,
    Read,
    Res,
    ResMut,
    Rolled,
    Rolls,
    Seat,
    Sender,
    Timers,
    View,
)
from systems.techne.board import Board
from systems.techne.progress import Arrived, Progress, TurnBegan, TurnEnded
from systems.techne.rules import Rules
from systems.techne.teams import Team, Teams, teams_in

SIDES = 6
_HOP = 300


class Walk(Component):
    """On the `Timer` that lets everyone watch the pawn hop, before the challenge opens."""


class TakeOn(Command):
    """Opens the challenge where the pawn stands: to try a Station again, or to skip the hops."""


class MoveOn(Command):
    """Leaves a Station without its Trophy: the die is thrown next."""


class Go(Command):
    space: int


def wants(team: Team, board: Board, space: int) -> bool:
    """Whether a space is a Station whose Trophy the team lacks."""
    return board.spaces[space].is_station and board.spaces[space].category not in team.trophies


def routes(view: View) -> Mapping[int, tuple[int, ...]]:
    """Where the pawn may go now, each with the spaces on its way there.

    A throw counts by the shortest way. If loops counted too, a six would reach most of the board.
    """
    progress, board = view.resource(Progress), view.resource(Board)
    if progress.phase != "moving":
        return {}
    team = teams_in(view)[progress.team]
    if progress.way == "jump":
        return {each: (each,) for each in range(len(board.spaces)) if wants(team, board, each)}
    is_thrown = progress.way == "throw"
    steps = progress.die if is_thrown else view.resource(Rules).board.extra_steps
    walks = board.walks(team.space, steps)
    furthest = len(walks[-1])
    return {
        walk[-1]: walk
        for walk in sorted(walks, key=lambda walk: walk[-1])
        if not is_thrown or len(walk) == furthest or board.spaces[walk[-1]].is_station
    }


def open_turn(
    began: Events[TurnBegan],
    progress: ResMut[Progress],
    teams: Teams,
    board: Res[Board],
    rolls: Rolls,
) -> None:
    for turn in began:
        team = teams[turn.team]
        progress.change(team=team.number, phase="choosing")
        if not wants(team, board.value, team.space):
            _ask_for_die(team, progress, rolls)


def move_on_offers(view: View, _: Seat) -> Iterator[Offer]:
    if view.resource(Progress).phase == "choosing":
        yield Offer(MoveOn)


def move_on(_: MoveOn, seat: Seat, progress: ResMut[Progress], teams: Teams, rolls: Rolls) -> None:
    _ask_for_die(teams.of(seat), progress, rolls)


def _ask_for_die(team: Team, progress: ResMut[Progress], rolls: Rolls) -> None:
    """Every seat of the team is asked, so that any of its phones or real dice will do."""
    progress.change(phase="rolling", way="throw")
    for seat in team.seats:
        rolls.ask(seat, SIDES)


def read_die(
    rolled: Events[Rolled], progress: ResMut[Progress], unthrown: Read[Die], edits: Edits
) -> None:
    for die in unthrown:
        edits.despawn(die)
    for roll in rolled:
        progress.change(phase="moving", die=roll.value, throws=progress.value.throws + 1)


def go_offers(view: View, _: Seat) -> Iterator[Offer]:
    if spaces := view.derive(routes):
        yield Offer(Go, space=OneOf(tuple(spaces), "Your pawn can't stop there."))


def go(
    command: Go,
    seat: Seat,
    sender: Sender,
    teams: Teams,
    board: Res[Board],
    progress: ResMut[Progress],
    timers: Timers,
    ended: Emit[TurnEnded],
) -> None:
    """Extra steps lead to a challenge only if they end on a Station that the team needs."""
    team, route = teams.of(seat), sender.view.derive(routes)[command.space]
    teams.change(team.number, space=command.space, route=route)
    if progress.value.way != "steps" or wants(team, board.value, command.space):
        progress.change(phase="walking")
        timers.start(_HOP * (len(route) + 3), Walk())
    else:
        ended(TurnEnded())


def take_on_offers(view: View, _: Seat) -> Iterator[Offer]:
    if view.resource(Progress).phase in ("choosing", "walking"):
        yield Offer(TakeOn)


def take_on(_: TakeOn, __: Seat, walks: Read[Walk], arrived: Emit[Arrived], edits: Edits) -> None:
    for walk in walks:
        edits.despawn(walk)
    arrived(Arrived())


def end_walk(
    expired: Events[Expired], walks: Read[Walk], arrived: Emit[Arrived], edits: Edits
) -> None:
    for timer in expired:
        if timer.entity in walks:
            edits.despawn(timer.entity)
            arrived(Arrived())
