"""Word lists: one to a line, separated by commas, or in a column headed "word"."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from ecs import BadFile, File, Header, Imported, Record, Remarks, TableRow
from systems.techne.items import Word
from systems.techne.library import Packs
from systems.techne.packs.gathering import counted, gather, read_level
from systems.techne.packs.sheets import HEADER_ADVICE

LONGEST_WORD = 40
_PREVIEWED = 20
_HEADINGS = "word", "words"
_COLUMNS = {"word": "words?", "level": "level|difficulty"}
_OF_QUESTIONS = re.compile(r"(question|answer|wrong|correct|incorrect|option)s?(\b|_|\d)", re.I)
_FIGURE = re.compile(r"[-+−]?\d[\d.]*")
_WIDEST_SHEET = 12
_TITLE_WITHIN = 5
_QUESTION_MARKS = "?", "？", "؟"


def read_words(file: File) -> Imported[Packs] | None:
    filled = [row for row in file.rows if row.cells]
    if not filled:
        return None
    _refuse_questions(filled)
    remarks = Remarks()
    found = _found(file, filled, remarks)
    words = gather(found, remarks, lambda each: each.word.casefold(), _fits)
    warnings = remarks.conclude()
    if not words:
        raise BadFile("\n".join(["It holds no word.", *warnings]))
    texts = [each.word for each in words]
    preview = ", ".join(texts[:_PREVIEWED]) + ", …" * (len(texts) > _PREVIEWED)
    summary = counted(len(words), "word")
    return Imported(Packs(words=words), summary, {"items": texts}, [preview], warnings)


def _refuse_questions(rows: Sequence[TableRow]) -> None:
    """A sheet of questions whose header is wrong must not pass for a list of words."""
    wide = [row for row in rows if len(row.cells) > 1]
    asking = [row for row in wide if any(cell.endswith(_QUESTION_MARKS) for cell in row.cells)]
    is_headed = any(
        len(row.cells) <= _WIDEST_SHEET and len(list(filter(_OF_QUESTIONS.match, row.cells))) > 1
        for row in wide[:_TITLE_WITHIN]
    )
    if len(asking) > len(rows) / 3 or (is_headed and len(wide) > 1):
        raise BadFile(
            f"It looks like questions, but its header is missing or short. {HEADER_ADVICE}"
        )


def _refuse_other_text(rows: Sequence[TableRow]) -> None:
    """Nor must prose, figures, or some other table."""
    cells = [cell for row in rows for cell in row.cells if cell]
    if sum(len(cell) > LONGEST_WORD for cell in cells) > max(1, len(cells) / 5):
        raise BadFile(f"It is no word list: many entries have over {LONGEST_WORD} characters.")
    if sum(cell.isascii() and cell.lower() == cell.upper() for cell in cells) > len(cells) * 2 / 3:
        raise BadFile("It is no word list: most entries have no letters.")
    body = [row.cells for row in rows[1:]]
    for number, column in enumerate(zip(*body, strict=False), 1):
        if len(body) > 1 and len(body[0]) > 1 and all(map(_FIGURE.fullmatch, column)):
            raise BadFile(
                f"It is a table with only numbers in column {number}, and no header that a game "
                "knows. If it is a word list, head its columns word and level."
            )


def _found(file: File, filled: Sequence[TableRow], remarks: Remarks) -> Iterator[tuple[str, Word]]:
    first = filled[0].cells
    is_headed = any(cell.casefold() in _HEADINGS for cell in first)
    is_regular = len(first) > 1 and all(len(row.cells) <= len(first) for row in filled)
    header = Header(_COLUMNS, needed=["word"] if is_headed and is_regular else _COLUMNS)
    if len(filled) > 1 and (table := file.table(header)):
        yield from table.read(_from_record, remarks)
        return
    _refuse_other_text(filled)
    heading = _heading(file.rows)
    gaps = [index for index, row in enumerate(file.rows) if not row.cells]
    if heading < 0 and len(gaps) == 1 and 0 < gaps[0] < min(_TITLE_WITHIN, len(filled) / 2):
        remarks.warn("Read as words, though it may be a title", filled[0].place)
    for index, row in enumerate(file.rows):
        if not row.cells:
            remarks.warn("Skipped as empty", row.place)
        elif index <= heading or row.cells[0].startswith("# "):
            remarks.warn("Skipped as a heading", row.place)
        else:
            with remarks.at(row.place):
                yield from _from_row(row, remarks)


def _heading(rows: Sequence[TableRow]) -> int:
    """Which row just says "word": the first, or the one after a title and a gap. Else -1."""
    for index, row in enumerate(rows[:_TITLE_WITHIN]):
        is_first = index == 0 or not rows[index - 1].cells
        if is_first and ",".join(row.cells).casefold() in _HEADINGS:
            return index
    return -1


def _from_row(row: TableRow, remarks: Remarks) -> Iterator[tuple[str, Word]]:
    if row.fault:
        raise BadFile(row.fault)
    for cell in filter(None, row.cells):
        if any(unicodedata.category(character)[0] in "LNS" for character in cell):
            yield row.place, Word(cell)
        else:
            remarks.warn("Skipped as mere punctuation", row.place)


def _from_record(row: Record) -> Word:
    if not row["word"]:
        raise BadFile("the word is missing.")
    return Word(row["word"], read_level(row["level"]))


def _fits(word: Word) -> bool:
    return len(word.word) <= LONGEST_WORD
