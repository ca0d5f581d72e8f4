"""The figures that a study of many games reports."""

from collections.abc import Mapping, Sequence

from ecs import Events, ResMut, Resource, Timers, View
from systems.techne.briefing import Programme
from systems.techne.challenge import Ruled
from systems.techne.rules import SECOND, Rules
from systems.techne.teams import teams_in

BETWEEN_CHALLENGES = 30
"""The seconds that we allow people for throwing, choosing, reading and laughing."""


class Minutes(Resource):
    clock: int = 0
    """The match's clock at the last verdict. It runs only while a timer does."""
    challenges: int = 0


def take_minutes(_: Events[Ruled], minutes: ResMut[Minutes], timers: Timers) -> None:
    minutes.set(Minutes(timers.now, minutes.value.challenges + 1))


def length_of_game(views: Sequence[View]) -> Mapping[str, float]:
    minutes, teams = views[0].resource(Minutes), teams_in(views[0]).values()
    seconds = minutes.clock / SECOND + BETWEEN_CHALLENGES * minutes.challenges
    return {
        "Minutes": seconds / 60,
        "Percent under 60 minutes": 100 * (seconds < 60 * 60),
        "Percent over 90 minutes": 100 * (seconds > 90 * 60),
        "Challenges played": minutes.challenges,
        "Challenges won": sum(team.won for team in teams),
    }


def challenges_drawn(views: Sequence[View]) -> Mapping[str, float]:
    counts = views[0].resource(Programme).counts
    challenges = views[0].resource(Rules).challenges
    return {rule.title: counts.get(name, 0) for name, rule in challenges.items()}
