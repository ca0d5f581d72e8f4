"""Questions in OpenTriviaQA's text: "#Q" and the question, "^" and its answer, then the choices."""

import re
from collections.abc import Iterator

from ecs import BadFile, File, Imported, Remarks, plain_text, quoted
from systems.techne.items import Question
from systems.techne.library import Packs
from systems.techne.packs.questions import make_question, question_pack

MOST_LINES = 300_000
_START = re.compile(r"^[^\S\n]*+#Q(?!\S)", re.MULTILINE | re.IGNORECASE)
_ANSWER = re.compile(r"^[^\S\n]*+\^(.*)", re.MULTILINE)
_CHOICE = re.compile(r"[A-Z](?: (.*))?")


def read_open_trivia_qa(file: File) -> Imported[Packs] | None:
    if not _START.search(file.text):
        return None
    if file.text.count("\n") > MOST_LINES:
        raise BadFile(f"It has over {MOST_LINES:,} lines. Split it up.")
    remarks = Remarks()
    return question_pack(_questions(file.text, remarks), remarks)


def _questions(text: str, remarks: Remarks) -> Iterator[tuple[str, Question]]:
    before, *blocks = _START.split(text)
    if before.strip():
        remarks.warn("Skipped before the first question", quoted(plain_text(before[:200])))
    line = 1 + before.count("\n")
    for block in blocks:
        place = f"line {line}"
        with remarks.at(place):
            yield place, _question(block, remarks, place)
        line += block.count("\n")


def _question(block: str, remarks: Remarks, place: str) -> Question:
    """A question may span lines, even blank ones and ones that look like choices."""
    marked = _ANSWER.search(block)
    if marked is None:
        raise BadFile("the question has no line that begins with ^ and gives its answer.")
    answer, choices = plain_text(marked[1]), []
    for line in map(plain_text, filter(str.strip, block[marked.end() :].split("\n"))):
        if choice := _CHOICE.fullmatch(line):
            choices.append(choice[1] or "")
        elif line:
            raise BadFile(f"{quoted(line)} follows the question, but is no choice like “A Rome”.")
    alike = [choice for choice in choices if choice.casefold() == answer.casefold()]
    if answer and not alike:
        raise BadFile(f"the question's answer, {quoted(answer)}, is not among its choices.")
    if alike:
        choices.remove(answer if answer in alike else alike[0])
    return make_question(plain_text(block[: marked.start()]), answer, choices, 0, remarks, place)
