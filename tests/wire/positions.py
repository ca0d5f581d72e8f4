"""The middle of each game, where bots have taken it."""

from functools import cache
from itertools import count

import switchscreen as ss
from switchscreen.testing.playouts import steps
from systems.rpg.outlooks import Battle
from systems.rpg.places import MASTER
from systems.techne.progress import Progress
from systems.techne.teams import JoinTeam, Ready

SEATS = {"insectoid": 3, "techne": 4, "rpg": 3, "primo": 3}


def _some_rounds_in(match, seed):
    """A turn has just begun."""
    for inputs, _ in enumerate(steps(match, 10_000, seed)):
        last = getattr(match.history[-1].input, "command", "")
        if inputs >= 40 + 50 * (seed % 6) and last == "EndTurn":
            return


def _a_challenge_between_pairs(match, seed):
    """Seats 0 and 1 are partners, and so are 2 and 3. A larger party begins in pairs."""
    for seat in (1, 3) if match.seats == 4 else ():
        match.submit(seat, JoinTeam(seat - 1))
    for seat in range(match.seats):
        match.submit(seat, Ready())
    for inputs, _ in enumerate(steps(match, 10_000, seed)):
        if inputs >= 20 * (seed % 5) and match.view(None).resource(Progress).phase == "playing":
            return


def _a_fight(match, seed):
    dice, bot = ss.Dice(seed), [*match.game.bots.values()][-1]
    for seat in range(1, match.seats):
        match.submit(seat, bot(match.view(seat), dice))
    for inputs in count():
        if inputs >= 12 * (seed % 4) and match.view(None).resource(Battle).round:
            return
        asked = [each.seat for each in match.view(MASTER).all(ss.Prompt).values()]
        seat = asked[0] if asked else MASTER
        match.submit(seat, bot(match.view(seat), dice))


_WAYS = {
    "insectoid": _some_rounds_in,
    "techne": _a_challenge_between_pairs,
    "rpg": _a_fight,
    "primo": _a_fight,
}


@cache
def _position(game, seed, seats):
    match = ss.new_match(game, seats, seed)
    _WAYS[game](match, seed)
    assert not match.outcome
    return match


def position(game, seed, seats=None):
    return _position(game, seed, seats or SEATS[game]).clone()
