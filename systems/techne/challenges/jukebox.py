"""Jukebox: the table plays a tune, and the team types its title."""

from ecs import Component
from ecs.ui import Note
from systems.techne.challenge import Solution
from systems.techne.deck import Deck
from systems.techne.items import Tune


class Melody(Component):
    notes: tuple[Note, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    tune = deck.draw(Tune)
    return Melody(tune.notes), Solution((tune.title, *tune.also), credit(tune))


def credit(tune: Tune) -> str:
    return ", ".join(filter(None, (tune.composer, tune.date)))
