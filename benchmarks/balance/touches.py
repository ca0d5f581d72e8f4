"""How many touches a turn takes."""

from collections import Counter

import switchscreen
from systems.insectoid.turns import EndTurn
from tests.insectoid.fingers import taps_for


def touches_by_turn(seed: int) -> list[int]:
    """The fewest taps with which each turn of a game of `hard` bots can be played on a tablet."""
    match = switchscreen.new_match("insectoid", seats=4, seed=seed)
    turns: Counter[tuple[int, int]] = Counter()
    focus = None
    while not match.outcome:
        seat = match.waiting_on()[0]
        view = match.view(seat)
        command = match.game.bots["hard"](view, switchscreen.Dice())
        if seat in view.turn.seats:
            taps, focus = taps_for(view, command, focus)
            turns[view.turn.round, seat] += len(taps)
            focus = None if command == EndTurn() else focus
        match.submit(seat, command)
    return list(turns.values())
