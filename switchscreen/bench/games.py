"""Work for a game: random play, or timers that run out with nobody acting."""

from collections.abc import Callable
from random import Random
from typing import Self

from ecs import Game, PluginError, Seat
from ecs.match.game import Benchmark
from ecs.match.match import Match

WARM_UP = 2
ROUNDS = 3
"""How many calls of `Ticks` go untimed, and how many are timed after them."""


class RandomPlay:
    """`submit(seat, random.choice(legal(seat)))` in the fewest seats, the same on every run."""

    def __init__(self, game: Game, before_choosing: Callable[[Match, Seat], None] | None = None):
        self.commands = 0
        self._before_choosing = before_choosing
        self._random = Random(1)
        self._seed = 1
        self.match = Match.begin(game, game.seats[0], self._seed)

    def renew(self) -> None:
        """Begin the next match if this one has ended. That is set-up, and so is not timed."""
        if self.match.outcome:
            self._seed += 1
            self.match = Match.begin(self.match.game, self.match.seats, self._seed)

    def step(self) -> None:
        """One input. Time passes only when nobody can act."""
        match = self.match
        for seat in match.waiting_on():
            if self._before_choosing:
                self._before_choosing(match, seat)
            if legal := match.legal(seat):
                match.submit(seat, self._random.choice(legal))
                self.commands += 1
                return
        run_out_timer(match)


class Ticks:
    """A call lets a benchmark's number of timers run out. The next call goes on from there."""

    def __init__(self, game: Game, benchmark: Benchmark) -> None:
        self.count = benchmark.ticks
        self.match = Match.begin(game, benchmark.seats, 1, benchmark.options)

    def warmed(self) -> Self:
        """Past the opening, and with the game's caches filled."""
        for _ in range(WARM_UP):
            self()
        return self

    def __call__(self) -> None:
        for _ in range(self.count):
            run_out_timer(self.match)


def run_out_timer(match: Match) -> None:
    milliseconds = match.next_timer()
    if milliseconds is None:
        state = "has ended" if match.outcome else "is stuck"
        raise PluginError(f"The match {state} in round {match.round}: no timer is running.")
    match.advance(milliseconds)
