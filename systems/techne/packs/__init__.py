"""The host's own content: words, questions and tunes, read from their files."""

from functools import partial

from ecs import Game
from systems.techne.library import Packs
from systems.techne.packs.open_trivia_db import read_open_trivia_db
from systems.techne.packs.open_trivia_qa import read_open_trivia_qa
from systems.techne.packs.sheets import read_sheet
from systems.techne.packs.tunes import read_tune
from systems.techne.packs.words import read_words


def register(game: Game) -> None:
    game.component(Packs)
    game.carry(Packs)
    questions = partial(game.importer, "questions", Packs)
    game.importer("words", Packs, read_words, formats="word lists", fallback=True)
    game.importer("tunes", Packs, read_tune, formats="tunes as MIDI")
    questions(read_open_trivia_db, formats="Open Trivia DB JSON")
    questions(read_open_trivia_qa, formats="OpenTriviaQA text")
    questions(read_sheet, formats="questions as CSV, TSV or XLSX, plain or Kahoot's")
