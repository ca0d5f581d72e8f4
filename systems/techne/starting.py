"""Starting a challenge: its lanes, their items, and the clock."""

from collections.abc import Iterator

from ecs import Command, Edits, Offer, Res, ResMut, Seat, Timers, View
from systems.techne.challenge import Challenge, Deadline, Lane, is_on
from systems.techne.challenges import pose
from systems.techne.deck import Deck
from systems.techne.progress import Progress
from systems.techne.teams import Team, Teams


class Start(Command):
    """The team is ready. Under Blind this shows the secret, and a second starts the clock."""

    has_read: bool = False
    """It is that second one. Partners who both press the first must not start the clock."""


def start_offers(view: View, _: Seat) -> Iterator[Offer]:
    if is_on(view, "briefing", "reading"):
        yield Offer(Start, has_read=is_on(view, "reading"))


def start(
    _: Start,
    __: Seat,
    progress: ResMut[Progress],
    challenge: Res[Challenge],
    teams: Teams,
    deck: Deck,
    timers: Timers,
    edits: Edits,
) -> None:
    if progress.value.phase == "briefing":
        shared = pose(deck) if challenge.value.is_shared else None
        for lane in _lanes(challenge.value, teams):
            edits.spawn(lane, *(shared or pose(deck)))
        if challenge.value.difficulty == "blind":
            progress.change(phase="reading")
            return
    timers.start(challenge.value.length, Deadline())
    progress.change(phase="playing")


def _lanes(challenge: Challenge, teams: Teams) -> Iterator[Lane]:
    own = teams[challenge.team]
    if challenge.difficulty == "string":
        yield Lane(own.number, "tablet", (own.seat_of(challenge.performer),))
        yield Lane(own.number, "table", ())
    else:
        yield usual_lane(challenge, own)
    if challenge.has_rivals:
        yield from (Lane(team.number, "tablet", team.seats) for team in teams if team != own)


def usual_lane(challenge: Challenge, team: Team) -> Lane:
    """The lane of a team that plays together."""
    if challenge.rule.tablet == "nobody":
        return Lane(team.number, "table", ())
    if challenge.rule.tablet == "team":
        return Lane(team.number, "both", team.seats)
    return Lane(team.number, "both", (team.seat_of(challenge.performer), *challenge.referees))
