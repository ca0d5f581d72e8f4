"""Open Trivia DB's JSON, and OpenTriviaQA's text."""

import json
from base64 import b64encode
from urllib.parse import quote

import pytest

from systems.techne.items import Question
from tests.imports.bringing import content, refusal, warnings

QUESTION = Question('Is "café" 100% French?', "Oui", ("Non", "Ja", "Sí"), 5)


def entry(encode=str, **changes):
    return {
        "type": encode("multiple"),
        "difficulty": encode("hard"),
        "question": encode(QUESTION.question),
        "correct_answer": encode("Oui"),
        "incorrect_answers": [encode(each) for each in QUESTION.wrong],
        **changes,
    }


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace('"', "&quot;").replace("é", "&eacute;") + "&lrm; ",
        quote,
        lambda text: b64encode(text.encode()).decode(),
    ],
)
def test_each_of_the_databases_encodings_is_read(encode):
    assert content(json.dumps({"results": [entry(encode)]})).questions == (QUESTION,)


@pytest.mark.parametrize(
    "form", ["[%s]", '[{"results": [%s]}]', "// Saved today\n[%s]", "```json\n[%s]\n```"]
)
def test_results_are_found_however_they_were_saved(form):
    assert content(form % json.dumps(entry())).questions == (QUESTION,)


def test_true_or_false_keeps_its_one_wrong_answer():
    written = entry(difficulty="easy", correct_answer="True", incorrect_answers=["False"])
    (question,) = content(json.dumps([written])).questions
    assert (question.answer, question.wrong, question.level) == ("True", ("False",), 1)


def test_a_bad_entry_and_bad_json_are_named():
    text = json.dumps([entry(), entry(correct_answer=" ")], indent=1)
    assert refusal(text) == "Question 2: the right answer is missing."
    assert refusal(text[:40]).startswith("Line 4, column")
    assert "nested too deeply" in refusal("[" * 100_000)
    assert "no question" in refusal('{"response_code": 1, "results": []}')


def test_a_question_may_span_lines_that_are_blank_or_look_like_choices():
    data = b"\n#Q Who says \x93this\x94?\r\n\r\nA: Up!\r\nB Down!\n"
    data += b"^ Ren\xc3\xa9\nA Bo\nB Ren\xc3\xa9\n"
    assert content(data).questions == (
        Question("Who says “this”? A: Up! B Down!", "René", ("Bo",)),
    )


def test_a_repeated_choice_and_a_question_that_differs_in_case_are_dropped():
    text = "#Q Why?\n^ Sun\nA Fog\nB Sun\nC Fog\n\n#Q WHY?\n^ Sun\nA Sun\nB Ice\n"
    assert content(text).questions == (Question("Why?", "Sun", ("Fog",)),)
    assert warnings(text) == [
        "Dropped a choice that was there twice: line 1.",
        "Skipped as a duplicate: line 7.",
    ]


def test_an_endless_text_is_refused():
    assert "over 300,000 lines" in refusal("#Q Why?\n^ x\n" + "A x\n" * 300_000)


def test_a_bad_question_is_named_by_its_line():
    text = "#Q One?\n^ X\nA Y\nB Z\n\n#Q Two?\nA Y\n\n#Q Three?\n^ Y\nA Y\nB Z\nQ: Four?\n"
    assert [line[:26] for line in refusal(text).splitlines()] == [
        "Line 1: the question's ans",
        "Line 6: the question has n",
        "Line 9: “Q: Four?” follows",
    ]
