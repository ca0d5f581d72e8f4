"""The order of play, and how a game ends: by Trophies, or by the clock."""

from ecs import (
    Component,
    Emit,
    Events,
    Expired,
    Outcome,
    Read,
    Res,
    ResMut,
    Seats,
    Timer,
    Timers,
)
from systems.techne.news import Cheered, News
from systems.techne.options import Options
from systems.techne.progress import Begun, Progress, TurnBegan, TurnEnded
from systems.techne.rules import SECOND
from systems.techne.teams import Team, Teams


class Curfew(Component):
    """A timed game's limit. Once it has lost its `Timer`, the round is the last."""


def begin_play(
    _: Events[Begun],
    options: Res[Options],
    progress: ResMut[Progress],
    teams: Teams,
    timers: Timers,
    began: Emit[TurnBegan],
) -> None:
    first = min(team.number for team in teams)
    if options.value.length == "practice":
        progress.change(phase="menu", team=first)
        return
    if options.value.length == "timed":
        timers.start(options.value.minutes * 60 * SECOND, Curfew())
    began(TurnBegan(first))


def call_last_round(expired: Events[Expired], curfews: Read[Curfew], news: Emit[News]) -> None:
    if any(timer.entity in curfews for timer in expired):
        news(News("Time is up: this round is the last.", "accent", "buzz"))


def pass_turn(
    _: Events[TurnEnded],
    progress: ResMut[Progress],
    teams: Teams,
    options: Res[Options],
    curfews: Read[Curfew],
    timers: Read[Timer],
    seats: Res[Seats],
    outcome: ResMut[Outcome],
    began: Emit[TurnBegan],
    cheered: Emit[Cheered],
    news: Emit[News],
) -> None:
    last = teams[progress.value.team]
    following = teams.after(last.number)
    ends_round = following.number <= last.number
    is_late = any(curfew not in timers for curfew in curfews)
    if len(last.trophies) >= options.value.trophies or (ends_round and is_late):
        outcome.set(standings(teams, seats.value))
        cheered(Cheered(teams.of(outcome.value.winners[0]).number))
        news(News(sound="fanfare"))
        return
    progress.change(round=progress.value.round + ends_round)
    began(TurnBegan(following.number))


def rank(team: Team) -> tuple[int, int]:
    """The most Trophies win, and then the most challenges won."""
    return len(team.trophies), team.won


def standings(teams: Teams, seats: Seats) -> Outcome:
    best = max(map(rank, teams))
    winners = tuple(seat for seat in seats.all if rank(teams.of(seat)) == best)
    return Outcome(winners, tuple(len(teams.of(seat).trophies) for seat in seats.all))
