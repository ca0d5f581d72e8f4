"""The exact chance of each total, found by counting the ways to throw it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from systems.rpg.notation.names import look_up
from systems.rpg.notation.terms import (
    Brackets,
    Name,
    Negative,
    Number,
    Operation,
    Pool,
    Term,
    calculate,
)

MOST_STEPS = 200_000


def odds_of(term: Term, names: Mapping[str, int]) -> dict[int, Fraction]:
    ways = _Tally(names).ways(term)
    throws = ways.total()
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}


class _Tally:
    """Counts the ways to reach each total, and gives up after a fixed amount of work."""

    def __init__(self, names: Mapping[str, int]) -> None:
        self._names = names
        self._steps = 0

    def ways(self, term: Term) -> Counter[int]:
        match term:
            case Number(value):
                return Counter([value])
            case Name(text):
                return Counter([look_up(text, self._names)[1]])
            case Pool(explodes=True):
                raise ValueError("Odds cannot be worked out for dice that explode.")
            case Pool():
                return (
                    self._sum(term) if term.kept_of(term.count) == term.count else self._best(term)
                )
            case Negative(inner):
                return self._combined(Counter([0]), "-", self.ways(inner))
            case Brackets(inner):
                return self.ways(inner)
            case Operation(left, symbol, right):
                return self._combined(self.ways(left), symbol, self.ways(right))

    def _combined(self, left: Counter[int], symbol: str, right: Counter[int]) -> Counter[int]:
        self._spend(len(left) * len(right))
        ways = Counter[int]()
        for first, first_ways in left.items():
            for second, second_ways in right.items():
                ways[calculate(first, symbol, second)] += first_ways * second_ways
        return ways

    def _sum(self, pool: Pool) -> Counter[int]:
        ways = die = Counter(range(1, pool.sides + 1))
        for _ in range(pool.count - 1):
            ways = self._combined(ways, "+", die)
        return ways

    def _best(self, pool: Pool) -> Counter[int]:
        """Goes from the best face to the worst, choosing how many of the dice show each."""
        keep, faces = pool.kept_of(pool.count), range(1, pool.sides + 1)
        ways = Counter({(0, 0): 1})  # by the number of dice chosen, and the sum of those kept
        finished = Counter[int]()
        for rank, face in enumerate(reversed(faces) if pool.keeps_highest else faces, 1):
            before, ways = ways, Counter()
            for (chosen, total), count in before.items():
                left = pool.count - chosen
                self._spend(left + 1)
                for showing in range(left + 1):
                    choices = count * comb(left, showing)
                    if chosen + showing < keep:
                        ways[chosen + showing, total + face * showing] += choices
                    else:
                        worse = (pool.sides - rank) ** (left - showing)
                        finished[total + face * (keep - chosen)] += choices * worse
        return +finished

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise ValueError("This roll has too many outcomes to work out its odds.")
