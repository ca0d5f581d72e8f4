"""Typed answers, in Jukebox, Strings and Charade. A wrong one costs only the time to type it."""

from collections.abc import Iterator

from ecs import Command, Emit, Entity, Offer, Read, Seat, View, Words
from systems.techne.challenge import Answered, Solution, open_lanes
from systems.techne.spelling import is_accepted

LONGEST = 80


class Answer(Command):
    lane: Entity
    text: str


def answer_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, _ in open_lanes(view, seat, "jukebox", "strings", "charade"):
        yield Offer(Answer, lane=lane, text=Words(LONGEST, "no idea"))


def answer(command: Answer, _: Seat, solutions: Read[Solution], answered: Emit[Answered]) -> None:
    # The text is not repeated: a near miss would help the rivals.
    if is_accepted(command.text, solutions[command.lane].answers):
        answered(Answered(command.lane, "right"))
    else:
        answered(Answered(command.lane, "wrong", remark="Not that one."))
