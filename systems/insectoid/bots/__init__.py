"""The game's bots. Each is a function of its own seat's view."""

from ecs import Game
from systems.insectoid.bots import easy, hard


def add_bots(game: Game) -> None:
    game.bot("easy", easy.easy)
    game.bot("hard", hard.hard)
