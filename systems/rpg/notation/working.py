"""Throws a formula's dice, and works out its total in a way that people can follow."""

from collections.abc import Callable, Iterator, Mapping

from ecs import Value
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

MOST_EXPLOSIONS = 20  # in a row, from one die


class ThrownDie(Value):
    sides: int
    face: int
    kept: bool = True
    exploded: bool = False


class Result(Value):
    """`dice` are in the order thrown. `working` is one line, which leaves out the remark."""

    total: int
    working: str
    remark: str = ""
    dice: tuple[ThrownDie, ...] = ()

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)


def throw_pool(pool: Pool, face_of: Callable[[int], int]) -> list[ThrownDie]:
    """`face_of(sides)` gives each face. An explosion adds a die at once, to keep or drop alone."""
    throws: list[tuple[int, bool]] = []
    for _ in range(pool.count):
        for explosions in range(MOST_EXPLOSIONS + 1):
            face = face_of(pool.sides)
            exploded = pool.explodes and face == pool.sides and explosions < MOST_EXPLOSIONS
            throws.append((face, exploded))
            if not exploded:
                break
    ranked = sorted(range(len(throws)), key=lambda at: throws[at][0], reverse=pool.keeps_highest)
    kept = set(ranked[: pool.kept_of(len(throws))])
    return [
        ThrownDie(pool.sides, face, at in kept, exploded)
        for at, (face, exploded) in enumerate(throws)
    ]


def work_out(
    term: Term, pools: Iterator[list[ThrownDie]], names: Mapping[str, int]
) -> tuple[int, str]:
    """The value and the working. `pools` has the dice of each pool, from left to right."""
    match term:
        case Number(value):
            return value, str(value)
        case Name(text):
            spelling, value = look_up(text, names)
            return value, f"{spelling} {value}" if value >= 0 else f"{spelling} ({value})"
        case Pool(text):
            dice = next(pools)
            value = sum(die.face for die in dice if die.kept)
            return value, f"{text} ({', '.join(map(_shown, dice))})"
        case Negative(inner):
            value, working = work_out(inner, pools, names)
            return -value, f"-{working}"
        case Brackets(inner):
            value, working = work_out(inner, pools, names)
            return value, f"({working})"
        case Operation(left, symbol, right):
            first, before = work_out(left, pools, names)
            second, after = work_out(right, pools, names)
            return calculate(first, symbol, second), f"{before} {symbol} {after}"


def _shown(die: ThrownDie) -> str:
    return f"{die.face}{'!' if die.exploded else ''}{'' if die.kept else ' dropped'}"
