"""Practice: any one challenge, at any level, with any Difficulty that applies and every card."""

from collections.abc import Iterator

from ecs import Between, Command, Offer, OneOf, Outcome, Res, ResMut, Seat, Seats, View
from systems.techne.briefing import Stagehand
from systems.techne.challenge import is_on
from systems.techne.hands import Hands
from systems.techne.rules import HARDEST, Rules
from systems.techne.teams import Teams
from systems.techne.turns import standings


class Practise(Command):
    challenge: str
    level: int = 1
    difficulty: str = ""


class Finish(Command):
    pass


def practise_offers(view: View, _: Seat) -> Iterator[Offer]:
    if is_on(view, "menu"):
        for name, rule in view.resource(Rules).challenges.items():
            otherwise = f"That Difficulty does not apply to {rule.title}."
            difficulty = OneOf(("", *rule.difficulties), otherwise)
            yield Offer(Practise, challenge=name, level=Between(1, HARDEST), difficulty=difficulty)


def practise(
    command: Practise,
    seat: Seat,
    teams: Teams,
    hands: Hands,
    rules: Res[Rules],
    stagehand: Stagehand,
) -> None:
    for team in teams:
        hands.set(team.number, *rules.value.cards)
    stagehand.open(command.challenge, teams.of(seat).number, command.level, command.difficulty)


def finish_offers(view: View, _: Seat) -> Iterator[Offer]:
    if is_on(view, "menu"):
        yield Offer(Finish)


def finish(_: Finish, __: Seat, teams: Teams, seats: Res[Seats], outcome: ResMut[Outcome]) -> None:
    outcome.set(standings(teams, seats.value))
