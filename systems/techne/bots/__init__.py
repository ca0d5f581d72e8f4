"""Stand-in players. They cannot draw or hum, so they win and lose by assumed odds."""

from functools import partial

from ecs import Game
from systems.techne.bots.standin import choose, pace


def add_bots(game: Game) -> None:
    game.bot("standin", partial(choose, hurries=False), pace=partial(pace, hurries=False))
    game.bot("quick", partial(choose, hurries=True), pace=partial(pace, hurries=True))
