"""A formula that has been read, and all that can be asked of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral

from ecs import Dice
from systems.rpg.notation.names import look_up
from systems.rpg.notation.odds import odds_of
from systems.rpg.notation.reader import read
from systems.rpg.notation.terms import Name, Pool, Term, leaves
from systems.rpg.notation.working import Result, ThrownDie, throw_pool, work_out

Names = Mapping[str, int]


def parse(text: str, names: Names | None = None) -> "Formula":
    """Read a formula, or raise a ValueError that says where it is wrong.

    `names` are checked now and remembered. Without them, any name is accepted, and needs a value
    when the formula is worked out.

    >>> parse("2d20kh1 + aud to hit", {"Aud": 3}).result([17, 4]).working
    '2d20kh1 (17, 4 dropped) + Aud 3 = 20'
    """
    term, remark = read(text, names)
    parts = list(leaves(term))
    used = tuple(dict.fromkeys(part.text for part in parts if isinstance(part, Name)))
    pools = tuple(part for part in parts if isinstance(part, Pool))
    values = () if names is None else tuple(look_up(name, names) for name in used)
    return Formula(text, remark, used, term, pools, values)


@dataclass(frozen=True)
class Formula:
    """A roll in progress is just `text` and the faces so far, so keep those in a component.

    `names` are those that the text uses, as typed. Values passed to a method replace those that
    `parse` was given. Each method raises ValueError for a face that its die lacks, a name with no
    value, a division by zero, or a value beyond a million million.
    """

    text: str
    remark: str
    names: tuple[str, ...]
    _term: Term = field(repr=False)
    _pools: tuple[Pool, ...] = field(repr=False)
    _values: tuple[tuple[str, int], ...] = field(repr=False)

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die, in the order thrown, if none explodes."""
        return tuple(pool.sides for pool in self._pools for _ in range(pool.count))

    def next_die(self, faces: Sequence[int] = ()) -> int | None:
        """The sides of the die to throw after `faces`, or None when the roll is complete."""
        try:
            self._replay(faces)
        except _Unfinished as unfinished:
            return unfinished.sides
        return None

    def result(self, faces: Sequence[int] = (), names: Names | None = None) -> Result:
        """The outcome of a complete roll. A formula without dice takes no faces."""
        return self._result(self._replay(faces), names)

    def throw(self, dice: Dice, names: Names | None = None, faces: Sequence[int] = ()) -> Result:
        """Throw all the dice, or those that are still to come after `faces`."""
        return self._result(self._replay(faces, lambda sides: dice.between(1, sides)), names)

    def odds(self, names: Names | None = None) -> dict[int, Fraction]:
        """The chance of each total, lowest first. Exploding dice and large rolls are refused."""
        return odds_of(self._term, self._known(names))

    def _known(self, names: Names | None) -> Names:
        if not self._values:
            return names or {}
        replaced = {name.casefold() for name in names or ()}
        kept = {name: value for name, value in self._values if name.casefold() not in replaced}
        return {**kept, **(names or {})}

    def _result(self, pools: list[list[ThrownDie]], names: Names | None) -> Result:
        total, working = work_out(self._term, iter(pools), self._known(names))
        dice = tuple(die for pool in pools for die in pool)
        line = working if working == str(total) else f"{working} = {total}"
        return Result(total, line, self.remark, dice)

    def _replay(
        self, faces: Sequence[int], throw: Callable[[int], int] | None = None
    ) -> list[list[ThrownDie]]:
        unused: list[object] = list(reversed(faces))

        def face_of(sides: int) -> int:
            if not unused:
                if throw is None:
                    raise _Unfinished(sides)
                return throw(sides)
            face = unused.pop()
            if not (isinstance(face, Integral) and 1 <= int(face) <= sides):
                raise ValueError(f"A d{sides} cannot show {face!r}.")
            return int(face)

        pools = [throw_pool(pool, face_of) for pool in self._pools]
        if unused:
            raise ValueError(f"There are more faces than dice: {len(unused)} too many.")
        return pools


class _Unfinished(ValueError):
    def __init__(self, sides: int) -> None:
        super().__init__(f"A d{sides} is still to be thrown.")
        self.sides = sides
