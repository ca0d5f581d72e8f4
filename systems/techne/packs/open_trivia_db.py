"""Questions as the Open Trivia Database gives them: JSON, in any of its three encodings."""

from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import msgspec

from ecs import BadFile, File, Imported, Remarks, Value, plain_text
from systems.techne.items import Question
from systems.techne.library import Packs
from systems.techne.packs.gathering import read_level
from systems.techne.packs.questions import make_question, question_pack

_BASE64_TYPES = "bXVsdGlwbGU=", "Ym9vbGVhbg=="
_Text = str | int | float | bool


class _Entry(Value):
    question: str
    correct_answer: _Text
    incorrect_answers: tuple[_Text, ...]
    difficulty: str | int | None = None
    type: str | None = None


def read_open_trivia_db(file: File) -> Imported[Packs] | None:
    """One response, a list of responses, or just the list of their results."""
    entries = [
        entry
        for part in (file.json if isinstance(file.json, list) else [file.json])
        for entry in (part["results"] if _is_response(part) else [part])
    ]
    is_ours = any(isinstance(entry, dict) and "question" in entry for entry in entries)
    if not (is_ours or _is_response(file.json)):
        return None
    remarks = Remarks()
    return question_pack(_questions(entries, remarks), remarks)


def _is_response(part: Any) -> bool:
    return isinstance(part, dict) and isinstance(part.get("results"), list)


def _questions(entries: list[Any], remarks: Remarks) -> Iterator[tuple[str, Question]]:
    for number, written in enumerate(entries, 1):
        place = f"question {number}"
        with remarks.at(place):
            try:
                entry = msgspec.convert(written, _Entry)
            except (msgspec.ValidationError, UnicodeError) as error:
                raise BadFile(f"it is not as Open Trivia DB writes one: {error}.") from None
            decode = _decoder(entry)
            fields = entry.question, entry.difficulty or "", entry.correct_answer
            text, level, answer, *wrong = (
                plain_text(decode(str(field))) for field in (*fields, *entry.incorrect_answers)
            )
            yield place, make_question(text, answer, wrong, read_level(level), remarks, place)


def _decoder(entry: _Entry) -> Callable[[str], str]:
    if entry.type in _BASE64_TYPES:
        return _from_base64
    return unquote if "%20" in entry.question and " " not in entry.question else str


def _from_base64(text: str) -> str:
    with suppress(ValueError):
        return b64decode(text, validate=True).decode()
    raise BadFile("its Base64 is damaged.")
