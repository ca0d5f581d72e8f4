"""The things that challenges ask. A `level` runs from 1 to 5, and 0 suits any level."""

from collections.abc import Mapping

from ecs import Value
from ecs.ui import Note, Point


class Word(Value):
    """Something to draw, or to act."""

    word: str
    level: int = 0


class Taboo(Value):
    """A word, and five things that may not be drawn or said for it."""

    word: str
    banned: tuple[str, ...]
    level: int


class Definition(Value):
    word: str
    clue: str
    level: int
    also: tuple[str, ...] = ()
    """Other spellings that are accepted."""


class Question(Value):
    question: str
    answer: str
    wrong: tuple[str, ...]
    level: int = 0


class Series(Value):
    """Four things in their right order, each with the figure that puts it there."""

    request: str
    items: tuple[str, ...]
    figures: tuple[str, ...]
    level: int


class Statement(Value):
    text: str
    true: bool
    level: int = 0
    fact: str = ""
    """What is so instead, if it is false."""


class Charade(Value):
    """A word that is spelt by its parts, with a clue to each and to the whole."""

    parts: tuple[str, ...]
    clues: tuple[str, ...]
    whole: str
    level: int

    @property
    def word(self) -> str:
        return "".join(self.parts)


class Story(Value):
    title: str
    text: str
    question: str
    answer: str
    because: str
    evidence: tuple[str, ...]
    """The passages of the text from which the answer follows."""
    ruled_out: Mapping[str, str]
    """Each wrong choice, and the passage that excludes it."""
    level: int


class Tune(Value):
    title: str
    notes: tuple[Note, ...]
    level: int = 0
    also: tuple[str, ...] = ()
    """Other titles that are accepted."""
    composer: str = ""
    date: str = ""


class Part(Value):
    """One cut-out of a picture: `assets/art/techne/parts/ART.png`. Higher layers lie on top."""

    art: str
    at: Point
    size: int
    turn: int = 0
    mirrored: bool = False
    layer: int = 0


class Oddity(Value):
    """A place in a picture that holds either its `usual` parts, or its `odd` ones."""

    usual: tuple[Part, ...]
    odd: tuple[Part, ...]
    why: str


class Tableau(Value):
    """A picture of 1200 × 800 units, on `assets/art/techne/backdrops/BACKDROP.png`."""

    title: str
    backdrop: str
    parts: tuple[Part, ...]
    oddities: tuple[Oddity, ...]
    level: int
