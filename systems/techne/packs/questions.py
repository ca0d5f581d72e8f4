"""What the formats of questions have in common."""

from collections.abc import Iterable

from ecs import BadFile, Imported, Remarks
from systems.techne.items import Question
from systems.techne.library import Packs
from systems.techne.packs.gathering import PREVIEWED, counted, gather

LONGEST_QUESTION = 450
LONGEST_ANSWER = 120
MOST_WRONG = 3


def make_question(
    text: str, answer: str, wrong: Iterable[str], level: int, remarks: Remarks, place: str
) -> Question:
    """A question with one to three different wrong answers, or raise `BadFile`."""
    given = [choice for choice in wrong if choice]
    different = tuple(choice for choice in dict.fromkeys(given) if choice != answer)
    if not text:
        raise BadFile("the question is missing.")
    if not answer:
        raise BadFile("the right answer is missing.")
    if not different:
        raise BadFile("it needs a wrong answer that differs from the right one.")
    if len(different) < len(given):
        remarks.warn("Dropped a choice that was there twice", place)
    if len(different) > MOST_WRONG:
        remarks.warn(f"Kept only the first {MOST_WRONG} wrong answers", place)
    return Question(text, answer, different[:MOST_WRONG], level)


def question_pack(found: Iterable[tuple[str, Question]], remarks: Remarks) -> Imported[Packs]:
    questions = gather(found, remarks, _identity, _fits)
    warnings = remarks.conclude()
    if not questions:
        raise BadFile("\n".join(["It holds no question that can be asked.", *warnings]))
    return Imported(
        Packs(questions=questions),
        counted(len(questions), "question"),
        {"items": questions},
        [f"{each.question} — {each.answer}" for each in questions[:PREVIEWED]],
        warnings,
    )


def _identity(question: Question) -> tuple[str, str]:
    """With its answer, since "Which of these is a fruit?" may be asked of many things."""
    return question.question.casefold(), question.answer.casefold()


def _fits(question: Question) -> bool:
    longest = max(map(len, (question.answer, *question.wrong)))
    return len(question.question) <= LONGEST_QUESTION and longest <= LONGEST_ANSWER
