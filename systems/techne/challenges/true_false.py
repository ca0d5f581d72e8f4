"""True & False: P1 reads a statement aloud, and P2 presses a button."""

from collections.abc import Iterator

from ecs import Command, Component, Emit, Entity, Offer, OneOf, Read, Seat, View
from systems.techne.challenge import Answered, Solution, open_lanes
from systems.techne.deck import Deck
from systems.techne.items import Statement


class Claim(Component):
    text: str


def pose(deck: Deck) -> tuple[Component, ...]:
    statement = deck.draw(Statement)
    return Claim(statement.text), Solution((str(statement.true),), statement.fact or statement.text)


class Judge(Command):
    lane: Entity
    item: int
    true: bool


def judge_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for entity, lane in open_lanes(view, seat, "true_false"):
        yield Offer(Judge, lane=entity, item=lane.item, true=OneOf((True, False)))


def judge(command: Judge, _: Seat, solutions: Read[Solution], answered: Emit[Answered]) -> None:
    is_right = str(command.true) in solutions[command.lane].answers
    answered(Answered(command.lane, "right" if is_right else "wrong"))
