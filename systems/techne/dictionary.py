"""The words that Cube accepts. `scripts/make-dictionary` makes the list from SCOWL."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from assets import ROOT

WORDS = ROOT / "techne" / "dictionary" / "words.txt"
COMMON_LEVEL = 35
"""SCOWL's levels rise with rarity. Level 20 still lacks "ant", "bee" and "zoo"."""


def is_word(word: str) -> bool:
    """Whether the dictionary has this lower-case word. Its words have 3 to 16 letters."""
    return _level(word) is not None


def is_common(word: str) -> bool:
    """Whether this is a dictionary word that ordinary players know."""
    level = _level(word)
    return level is not None and level <= COMMON_LEVEL


def words_in(rows: Sequence[str]) -> list[str]:
    """Every word, sorted, that runs through neighbouring tiles and uses none of them twice.

    The rows are in lower case, and diagonal tiles are neighbours. A path is dropped as soon as
    no word begins with it.
    """
    words, _ = _load()
    letters = "".join(rows)
    neighbours = _neighbours(rows)
    found: set[str] = set()

    def trace(tile: int, before: str, used: int, low: int) -> None:
        prefix = before + letters[tile]
        first = bisect_left(words, prefix, low)
        if first == len(words) or not words[first].startswith(prefix):
            return
        if words[first] == prefix:
            found.add(prefix)
        used |= 1 << tile
        for following in neighbours[tile]:
            if not used >> following & 1:
                trace(following, prefix, used, first)

    for tile in range(len(letters)):
        trace(tile, "", 0, 0)
    return sorted(found)


def _neighbours(rows: Sequence[str]) -> list[list[int]]:
    """For each tile in reading order, the numbers of the tiles that touch it."""
    places = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    return [
        [tile for tile, (u, v) in enumerate(places) if max(abs(u - x), abs(v - y)) == 1]
        for x, y in places
    ]


def _level(word: str) -> int | None:
    words, levels = _load()
    index = bisect_left(words, word)
    return levels[index] if index < len(words) and words[index] == word else None


@cache
def _load() -> tuple[list[str], bytes]:
    """The words in alphabetical order, and the level of each."""
    cells = WORDS.read_text(encoding="ascii").split()
    return cells[::2], bytes(map(int, cells[1::2]))
