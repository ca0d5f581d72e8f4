"""The parts that a formula is made of, and its arithmetic."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

LARGEST_VALUE = 10**12

OPERATORS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Name:
    text: str


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. With `drops`, it keeps all but `selected`; otherwise just `selected`."""

    text: str
    count: int
    sides: int
    explodes: bool = False
    selected: int = 0
    drops: bool = True
    keeps_highest: bool = True

    def kept_of(self, thrown: int) -> int:
        return thrown - self.selected if self.drops else self.selected


@dataclass(frozen=True)
class Negative:
    term: "Term"


@dataclass(frozen=True)
class Brackets:
    term: "Term"


@dataclass(frozen=True)
class Operation:
    left: "Term"
    symbol: str
    right: "Term"


Term = Number | Name | Pool | Negative | Brackets | Operation


def leaves(term: Term) -> Iterator[Number | Name | Pool]:
    """From left to right."""
    match term:
        case Operation(left, _, right):
            yield from leaves(left)
            yield from leaves(right)
        case Negative(inner) | Brackets(inner):
            yield from leaves(inner)
        case _:
            yield term


def calculate(left: int, symbol: str, right: int) -> int:
    if symbol == "/" and right == 0:
        raise ValueError("The formula divides by zero.")
    if abs(value := OPERATORS[symbol](left, right)) > LARGEST_VALUE:
        raise ValueError(f"The formula goes beyond {LARGEST_VALUE:,}.")
    return value
