"""The host's own content: words, questions and tunes, read from their files."""

from ecs import Game
from systems.techne.library import Packs


def register(game: Game) -> None:
    game.component(Packs)
    game.carry(Packs)
