"""Every registered game, and positions from bot games of each."""

from functools import cache
from pathlib import Path

import switchscreen as ss

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
CATALOG = ss.load_catalog(EXAMPLES)
TABLES = [
    (name, seats) for name, game in CATALOG.items() for seats in (game.seats[0], game.seats[-1])
]

_POSITIONS = 6
_LONGEST = 450


def step(match, dice):
    """One input: now and then time passes; else the strongest bot or the random one plays."""
    if match.next_timer() is not None and (dice.percent(30) or not match.waiting_on()):
        match.advance(dice.choice([1, match.next_timer()]))
        return
    seat = dice.choice(match.waiting_on())
    bots = list(match.game.bots.values())
    match.submit(seat, bots[0 if dice.percent(15) else -1](match.view(seat), dice))


def steps(match, count, seed=0):
    """Play on, and yield after each input."""
    dice = ss.Dice("conformance", seed)
    for _ in range(count):
        if match.outcome:
            return
        step(match, dice)
        yield


def opening(name, seats):
    return ss.new_match(name, seats, seed=seats, plugins=EXAMPLES)


@cache
def _positions(name, seats):
    length = sum(1 for _ in steps(opening(name, seats), _LONGEST))
    stops = {length * index // _POSITIONS for index in range(_POSITIONS)}
    match, asked = opening(name, seats), []
    found = [match.clone()]
    for count, _ in enumerate(steps(match, _LONGEST), 1):
        if count in stops:
            found.append(match.clone())
        elif not asked and match.view(None).all(ss.Prompt):
            asked.append(match.clone())
    return found + asked


def positions(name, seats):
    """The opening, positions spread over a game, and one with a prompt if there was any."""
    return [match.clone() for match in _positions(name, seats)]


def viewers(match):
    return [*range(match.seats), None]
