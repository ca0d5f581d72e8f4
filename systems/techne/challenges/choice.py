"""Quiz and Story: one try at the right one of a few answers."""

import re
from collections.abc import Iterator

from ecs import Command, Component, Emit, Entity, Offer, OneOf, Read, Seat, View
from systems.techne.challenge import Answered, Solution, open_lanes
from systems.techne.deck import Deck
from systems.techne.items import Question, Story

_ABOUT_THE_OTHERS = re.compile(r"^(all|none|both|neither) of (these|them|the above)", re.IGNORECASE)
"""Such an answer, in a pack, stands last."""


class Asked(Component):
    question: str
    title: str = ""
    story: str = ""


class Choices(Component):
    answers: tuple[str, ...]


def pose_question(deck: Deck) -> tuple[Component, ...]:
    question = deck.draw(Question)
    answers = deck.dice().shuffled((question.answer, *question.wrong))
    answers.sort(key=lambda answer: bool(_ABOUT_THE_OTHERS.search(answer)))
    solution = Solution((question.answer,), question.question)
    return Asked(question.question), Choices(tuple(answers)), solution


def pose_story(deck: Deck) -> tuple[Component, ...]:
    story = deck.draw(Story)
    answers = deck.dice().shuffled((story.answer, *story.ruled_out))
    solution = Solution((story.answer,), story.because)
    return Asked(story.question, story.title, story.text), Choices(tuple(answers)), solution


class Choose(Command):
    lane: Entity
    answer: str


def choose_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, _ in open_lanes(view, seat, "quiz", "story"):
        if choices := view.get(lane, Choices):
            yield Offer(Choose, lane=lane, answer=OneOf(choices.answers))


def choose(command: Choose, _: Seat, solutions: Read[Solution], answered: Emit[Answered]) -> None:
    is_right = command.answer in solutions[command.lane].answers
    answered(Answered(command.lane, "right" if is_right else "wrong"))
