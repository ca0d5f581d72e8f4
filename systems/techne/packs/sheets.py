"""Questions from a spreadsheet: the plain sheet, and Kahoot's."""

import re
from functools import partial

from ecs import BadFile, File, Header, Imported, Record, Remarks, quoted
from systems.techne.items import Question
from systems.techne.library import Packs
from systems.techne.packs.gathering import read_level
from systems.techne.packs.questions import make_question, question_pack

_CHOICES = "123456"
_LETTERS = "abcdef"
_QUESTION = r"questions?( text)?( max \d+ char.*)?"
_LEVEL = r"(level|difficulty)( 1 5)?( optional)?"
_PLAIN = Header(
    {
        "question": _QUESTION,
        "answer": r"((correct|right) ?)?answer|correct",
        "wrong": r"(wrong|incorrect) ?(answers?)?( \d+| [a-f])?",
        "level": _LEVEL,
    },
    needed=("question", "answer", "wrong"),
)
_KAHOOT = Header(
    {
        "question": _QUESTION,
        **{
            number: rf"(answer|option|choice) ({number}|{letter})( max .*)?"
            for number, letter in zip(_CHOICES, _LETTERS, strict=True)
        },
        "time": r"time( limit.*)?",
        "correct answer": r"(correct|right)( ?answers?\b.*)?",
        "level": _LEVEL,
    },
    needed=("question", "1", "2", "correct answer"),
)
HEADER_ADVICE = "Head its columns question, answer, wrong 1, wrong 2 and wrong 3."


def read_sheet(file: File) -> Imported[Packs] | None:
    remarks = Remarks()
    for header, read in ((_KAHOOT, _from_kahoot), (_PLAIN, _from_plain)):
        if table := file.table(header):
            return question_pack(table.read(partial(read, remarks), remarks), remarks)
    return None


def _from_plain(remarks: Remarks, row: Record) -> Question:
    level = read_level(row["level"])
    return make_question(
        row["question"], row["answer"], row.all("wrong"), level, remarks, row.place
    )


def _from_kahoot(remarks: Remarks, row: Record) -> Question:
    choices = {number: row[number] for number in _CHOICES if row[number]}
    right = _right_choices(row["correct answer"], choices)
    if len(right) > 1:
        remarks.warn("Kept only the first of several right answers", row.place)
    wrong = [choice for number, choice in choices.items() if number not in right]
    answer, level = choices[right[0]] if right else "", read_level(row["level"])
    return make_question(row["question"], answer, wrong, level, remarks, row.place)


def _right_choices(written: str, choices: dict[str, str]) -> list[str]:
    """A spreadsheet may have made "1.3" of "1,3", and "2.0" of "2"."""
    numbers = re.sub(r"[.,]0+$", "", written).lower().translate(str.maketrans(_LETTERS, _CHOICES))
    right = list(dict.fromkeys(re.findall(r"[^,.;\s]+", numbers)))
    if not set(right) <= set(choices):
        raise BadFile(
            f"its correct answer is {quoted(written)}. Write the number of an answer that is there."
        )
    return right
