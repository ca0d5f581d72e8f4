"""Strings: a definition, and a word that shows one more letter every five seconds."""

from ecs import Changed, Component, Edits, Events, Expired, Read, Timer, Timers, Write
from systems.techne.challenge import Lane, Solution
from systems.techne.deck import Deck
from systems.techne.items import Definition
from systems.techne.rules import SECOND

BLANK = "_"
HINT_EVERY = 5 * SECOND
ALWAYS_HIDDEN = 2
"""So many letters never show, or waiting would be enough."""


class Blanks(Component):
    clue: str
    letters: str


class Hints(Component):
    """The places whose letters are still to show, in order."""

    places: tuple[int, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    definition = deck.draw(Definition)
    word = definition.word
    first, *later = deck.dice().shuffled(range(len(word)))
    return (
        Blanks(definition.clue, _showing(BLANK * len(word), word, first)),
        Hints(tuple(later[:-ALWAYS_HIDDEN])),
        Solution((word, *definition.also), definition.clue),
    )


def give_letter(
    expired: Events[Expired], blanks: Write[Blanks], hints: Write[Hints], solutions: Read[Solution]
) -> None:
    for lane in (timer.entity for timer in expired if timer.entity in hints):
        place, *later = hints[lane].places
        word = solutions[lane].answers[0]
        blanks.change(lane, letters=_showing(blanks[lane].letters, word, place))
        hints[lane] = Hints(tuple(later))


def time_letters(
    changed: Changed[Blanks], hints: Read[Hints], lanes: Read[Lane], timers: Timers, edits: Edits
) -> None:
    """After a new word, and after each letter, the next is five seconds away."""
    for lane, _, _after in changed:
        if lane in lanes and hints[lane].places:
            edits.insert(lane, Timer(timers.now + HINT_EVERY, HINT_EVERY))
        else:
            edits.remove(lane, Timer)


def _showing(letters: str, word: str, place: int) -> str:
    return letters[:place] + word[place] + letters[place + 1 :]
