"""Seeded chance, in named streams, the same on every machine."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

from ecs.access import Bundle
from ecs.resources import Res, ResMut
from ecs.values import Resource

T = TypeVar("T")

_WORD = 2**64


class Seed(Resource):
    """The match's seed, in decimal. It never leaves the host."""

    digits: str


class Draws(Resource):
    """How often each stream has been opened."""

    counts: Mapping[str, int]


class Dice:
    """Random numbers that follow from a name alone: BLAKE2 in counter mode."""

    def __init__(self, *name: object) -> None:
        self._key = blake2b("/".join(map(str, name)).encode()).digest()
        self._blocks = 0
        self._bits = 0
        self._words_left = 0

    def below(self, bound: int) -> int:
        """A whole number from 0 up to `bound`, which is left out."""
        if not 0 < bound <= _WORD:
            raise ValueError(f"There is nothing to choose from below {bound}.")
        while (word := self._word()) >= _WORD - _WORD % bound:
            pass
        return word % bound

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def percent(self, chance: int) -> bool:
        """True `chance` times in a hundred."""
        return self.below(100) < chance

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def _word(self) -> int:
        if not self._words_left:
            self._blocks += 1
            self._bits = int.from_bytes(blake2b(self._blocks.to_bytes(8), key=self._key).digest())
            self._words_left = 8
        self._words_left -= 1
        self._bits, word = divmod(self._bits, _WORD)
        return word


class Chance(Bundle):
    """A system's source of randomness."""

    _seed: Res[Seed]
    _draws: ResMut[Draws]

    def stream(self, purpose: str, owner: int | None = None) -> Dice:
        """The next dice for a purpose and an owner.

        Streams are independent, so a secret roll in one shifts no public roll in another.
        """
        name = purpose if owner is None else f"{purpose}:{owner}"
        counts = self._draws.value.counts
        count = counts.get(name, 0)
        self._draws.set(Draws({**counts, name: count + 1}))
        return Dice(self._seed.value.digits, name, count)
