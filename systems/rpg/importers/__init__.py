"""The Master's own maps, items and creatures, read from their files."""

from ecs import Game, shown_by
from systems.rpg.plans import Imports


def register(game: Game) -> None:
    game.component(Imports, shown_by(Imports, lambda _: (0,)))
    game.carry(Imports)
