"""Matches of the four games, part of the way through."""

from functools import cache
from itertools import islice

from switchscreen import new_match
from switchscreen.bots.playthrough import play_through

BOTS = {"insectoid": "easy", "techne": "random", "rpg": "scripted", "primo": "scripted"}


def play(match, inputs):
    """Bots play on. Each input is yielded once it counts."""
    bot = BOTS.get(match.game.name, "random")
    return islice(play_through(match, [bot] * match.seats), inputs)


def played(game, inputs, seed=1, seats=2):
    match = new_match(game, seats, seed)
    list(play(match, inputs))
    return match


def midgame(game):
    return _midgame(game).clone()


def screens(match):
    return [match.view(viewer).to_json() for viewer in (*range(match.seats), None)]


@cache
def _midgame(game):
    return played(game, 30)
