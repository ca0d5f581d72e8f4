"""Cube: words traced through 4×4 letters."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from typing import Any, TypeAlias

from ecs import Cell, Command, Component, Dice, Domain, Emit, Entity, Offer, Read, Seat, View
from systems.techne.challenge import Answered, Entry, Lane, Solution, open_lanes
from systems.techne.deck import Deck
from systems.techne.dictionary import is_common, is_word, words_in

Trail: TypeAlias = tuple[Cell, ...]

SIDE = 4
SHORTEST = 3
COMMON_WORDS = (range(130, 1000), range(100, 130), range(75, 100), range(55, 75), range(40, 55))
"""How many a Cube holds at each level."""

# In proportion to their use in short English words. There is no Q, which would need its U.
_VOWELS = "aaaaeeeeeeiiiooouu"
_CONSONANTS = "bbcccdddffgghhhkllllmmmnnnnppprrrrrsssssttttttvwwy"
_SHOWN_AT_THE_END = 5
_CELLS = tuple(product(range(SIDE), range(SIDE)))


class Tiles(Component):
    rows: tuple[str, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    dice, wanted = deck.dice(), COMMON_WORDS[deck.challenge.level - 1]
    while True:
        rows = _shake(dice)
        words = words_in(rows)
        common = [word for word in words if is_common(word)]
        if len(common) in wanted:
            longest = sorted(common, key=len, reverse=True)[:_SHOWN_AT_THE_END]
            note = f"It held {len(words)} words, such as {', '.join(longest)}."
            return Tiles(rows), Solution(tuple(longest), note)


def _shake(dice: Dice) -> tuple[str, ...]:
    vowels = dice.between(5, 6)
    letters = dice.shuffled(_VOWELS)[:vowels] + dice.shuffled(_CONSONANTS)[: SIDE * SIDE - vowels]
    tiles = "".join(dice.shuffled(letters))
    return tuple(tiles[start : start + SIDE] for start in range(0, len(tiles), SIDE))


class Trace(Command):
    lane: Entity
    cells: Trail


def trails(rows: Sequence[str], word: str, begun: Trail = ()) -> Iterator[Trail]:
    """Each way to trace a word."""
    if len(begun) == len(word):
        yield begun
        return
    for cell in _CELLS:
        fits = rows[cell[0]][cell[1]] == word[len(begun)] and cell not in begun
        if fits and (not begun or _touch(begun[-1], cell)):
            yield from trails(rows, word, (*begun, cell))


def _touch(a: Cell, b: Cell) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


class _NewWords(Domain[Trail]):
    """The trails that spell a word which has not been found. Bots get a short, common one."""

    def __init__(self, tiles: Tiles, lane: Lane) -> None:
        self._rows = tiles.rows
        self._found = {entry.text for entry in lane.log}

    @cached_property
    def values(self) -> Collection[Trail]:
        words = [word for word in words_in(self._rows) if word not in self._found]
        words.sort(key=lambda word: (not is_common(word), len(word)))
        return [next(trails(self._rows, word)) for word in words[:1]]

    def objection(self, value: Any) -> str:
        if not set(value) <= set(_CELLS) or len(set(value)) < len(value):
            return "Use each tile once."
        if not all(_touch(*pair) for pair in pairwise(value)):
            return "Each tile must touch the one before."
        if len(word := _spelt(self._rows, value)) < SHORTEST:
            return f"A word has at least {SHORTEST} letters."
        if word in self._found:
            return f"You have {word.upper()} already."
        # What is no word is not repeated: it might be unfit for the screen.
        return "" if is_word(word) else "That is not in the dictionary."


def trace_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for entity, lane in open_lanes(view, seat, "cube"):
        yield Offer(Trace, lane=entity, cells=_NewWords(view.all(Tiles)[entity], lane))


def trace(command: Trace, _: Seat, tiles: Read[Tiles], answered: Emit[Answered]) -> None:
    word = _spelt(tiles[command.lane].rows, command.cells)
    answered(Answered(command.lane, "right", Entry(word)))


def _spelt(rows: Sequence[str], trail: Trail) -> str:
    return "".join(rows[row][column] for row, column in trail)
