"""Charade: clues to the parts of a word, and to the whole."""

from ecs import Component
from systems.techne.challenge import Solution
from systems.techne.deck import Deck
from systems.techne.items import Charade


class Riddle(Component):
    clues: tuple[str, ...]
    whole: str


class Slots(Component):
    """How many letters each part has."""

    lengths: tuple[int, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    charade = deck.draw(Charade)
    return (
        Riddle(charade.clues, charade.whole),
        Slots(tuple(map(len, charade.parts))),
        Solution((charade.word,), " + ".join(charade.parts)),
    )
