"""Reads a formula's text, or says where it is wrong."""

import re
from collections.abc import Mapping
from dataclasses import replace

from systems.rpg.notation.names import look_up
from systems.rpg.notation.terms import Brackets, Name, Negative, Number, Operation, Pool, Term

LONGEST_TEXT = 300
DEEPEST_NESTING = 10
MOST_DICE = 100  # before any explode
MOST_SIDES = 1000
LARGEST_NUMBER = 1_000_000

# One character for one, so that a fault's place is the same in what was typed.
_PLAIN_SIGNS = str.maketrans("−–—‐‑＋×·÷", "-----+**/")
_PLUS_OR_MINUS = re.compile(r"[-+]")
_TIMES_OR_OVER = re.compile(r"[*/]|[xX](?=\s*[0-9(])")
_OPEN, _CLOSE = re.compile(r"\("), re.compile(r"\)")
_POOL = re.compile(r"(?:([0-9]+)\s*)?[dD]\s*([0-9]+|%)")
_SIDELESS = re.compile(r"[0-9]+[dD](?!\w)")
_EXPLODE = re.compile(r"!")
_SELECT = re.compile(r"([kK][hHlL]?|[dD][hHlL])(?:\s*([0-9]+)|(?!\w))")
_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r"[^\W\d]\w*(?:\.[^\W\d]\w*)*")
_REMARK = re.compile(r"[^\W\d]|[\[(\"'“‘]")
_MORE_FORMULA = re.compile(r"^[dD]\s*[0-9%]|[+*]|[-/]\s*[dD]?[0-9]|\s[-/]\s")


def read(text: str, names: Mapping[str, int] | None) -> tuple[Term, str]:
    """The formula and its remark. With `names`, any other name is a fault."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"A formula may have {LONGEST_TEXT} characters, not {len(text):,}.")
    if not text.strip():
        raise ValueError("Write a formula, such as 2d6 + 1.")
    reader = _Reader(text, names)
    return reader.sum(0), reader.remark()


class _Reader:
    def __init__(self, text: str, names: Mapping[str, int] | None) -> None:
        self._typed = text
        self._text = text.translate(_PLAIN_SIGNS)
        self._names = names
        self._end = 0  # of all that has been read
        self._dice = 0

    def sum(self, depth: int) -> Term:
        term = self._product(depth)
        while sign := self._take(_PLUS_OR_MINUS):
            term = Operation(term, sign[0], self._product(depth))
        return term

    def remark(self) -> str:
        """What follows a #, or else words that cannot be taken for more of the formula."""
        start = self._next
        rest = self._text[start:]
        if rest.startswith("#"):
            start += 1
        elif rest.startswith(")"):
            raise self._fault("This bracket was never opened.", start)
        elif rest and (start == self._end or not _REMARK.match(rest) or _MORE_FORMULA.search(rest)):
            raise self._fault("Expected +, -, * or /, or # before a remark.", start)
        return _one_line(self._typed[start:])

    def _product(self, depth: int) -> Term:
        term = self._factor(depth)
        while sign := self._take(_TIMES_OR_OVER):
            start, symbol = self._next, "/" if sign[0] == "/" else "*"
            term = Operation(term, symbol, self._factor(depth))
            if symbol == "/" and term.right == Number(0):
                raise self._fault("Nothing can be divided by zero.", start)
        return term

    def _factor(self, depth: int) -> Term:
        start = self._next
        if depth > DEEPEST_NESTING:
            raise self._fault(f"Brackets and signs may nest {DEEPEST_NESTING} deep.", start)
        if sign := self._take(_PLUS_OR_MINUS):
            term = self._factor(depth + 1)
            return Negative(term) if sign[0] == "-" else term
        if self._take(_OPEN):
            term = self.sum(depth + 1)
            if self._take(_CLOSE):
                return Brackets(term)
            if self._next == len(self._text):
                raise self._fault("This bracket is never closed.", start)
            raise self._fault("Expected +, -, *, / or a closing bracket.", self._next)
        if dice := self._take(_POOL):
            return self._pool(dice)
        if self._take(_SIDELESS):
            raise self._fault("Dice need a number of sides, as in 2d6.", start)
        if number := self._take(_NUMBER):
            return self._number(number)
        if name := self._take(_NAME):
            return self._name(name)
        raise self._fault("Expected a number, dice or a name.", start)

    def _number(self, number: re.Match[str]) -> Number:
        if re.match(r"[.,][0-9]", self._text[number.end() :]):
            raise self._fault("Numbers must be whole: for a half, divide by 2.", number.start())
        if int(number[0]) > LARGEST_NUMBER:
            raise self._fault(f"A number may be at most {LARGEST_NUMBER:,}.", number.start())
        return Number(int(number[0]))

    def _name(self, name: re.Match[str]) -> Name:
        if self._names is not None:
            try:
                look_up(name[0], self._names)
            except ValueError as error:
                raise self._fault(str(error), name.start()) from None
        return Name(name[0])

    def _pool(self, dice: re.Match[str]) -> Pool:
        count, sides = int(dice[1] or 1), 100 if dice[2] == "%" else int(dice[2])
        self._dice += count
        if count == 0 or self._dice > MOST_DICE:
            raise self._fault(f"A roll has from 1 to {MOST_DICE} dice.", dice.start())
        if not 1 <= sides <= MOST_SIDES:
            raise self._fault(f"A die has from 1 to {MOST_SIDES:,} sides.", dice.start())
        explodes = self._take(_EXPLODE)
        selection = self._take(_SELECT)
        explodes = explodes or self._take(_EXPLODE)
        if explodes and sides == 1:
            raise self._fault("A die of one side would explode for ever.", dice.start())
        if again := self._take(_SELECT):
            raise self._fault("Dice may be kept or dropped only once.", again.start())
        text = "".join(self._text[dice.start() : self._end].lower().split())
        pool = Pool(text, count, sides, bool(explodes))
        return self._selected(pool, selection) if selection else pool

    def _selected(self, pool: Pool, selection: re.Match[str]) -> Pool:
        how, number = selection[1].lower(), int(selection[2] or 1)
        pool = replace(
            pool, selected=number, drops=how[0] == "d", keeps_highest=how in ("k", "kh", "dl")
        )
        if not 1 <= pool.kept_of(pool.count) <= pool.count:
            verb = "drop" if pool.drops else "keep"
            raise self._fault(f"You cannot {verb} {number} of {pool.count}.", selection.start())
        return pool

    @property
    def _next(self) -> int:
        """Where the next thing starts."""
        return len(self._text) - len(self._text[self._end :].lstrip())

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._next):
            self._end = found.end()
        return found

    def _fault(self, reason: str, start: int) -> ValueError:
        rest = _one_line(self._typed[start:])
        if not rest:
            return ValueError(f"At the end: {reason}")
        quoted = rest if len(rest) <= 16 else f"{rest[:15]}…"
        return ValueError(f"At “{quoted}”, character {start + 1}: {reason}")


def _one_line(text: str) -> str:
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
