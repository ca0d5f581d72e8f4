"""The game's bots. Each is a function of its own seat's view."""

from ecs import Game
from systems.insectoid.bots.easy import easy
from systems.insectoid.bots.hard import hard


def add_bots(game: Game) -> None:
    game.bot("easy", easy)
    game.bot("hard", hard)
