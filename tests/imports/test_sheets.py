"""Questions from spreadsheets."""

import zipfile
from datetime import datetime
from io import BytesIO

import pytest

from systems.techne.items import Question
from tests.imports.bringing import HEADER, content, refusal, warnings, workbook

CLEAN = (
    f"{HEADER}\n"
    "Where is the café’s crème from?,Zürich,Málaga,Oslo,Rome,2\n"
    '"Who said ""hello"", and when?",Salt & pepper,Jam,,,\n'
)
QUESTIONS = (
    Question("Where is the café’s crème from?", "Zürich", ("Málaga", "Oslo", "Rome"), 2),
    Question('Who said "hello", and when?', "Salt & pepper", ("Jam",)),
)
KAHOOT = [
    None,
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in (1, 2, 3, 4)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


def separated_by(separator):
    return CLEAN.replace(",", separator).replace(f'"{separator} and', '", and')


FORMS = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")},
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "mixed in one line": CLEAN.encode().replace("’".encode(), b"\x92"),
    "encoded twice": CLEAN.encode().decode("cp1252"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": separated_by(";"),
    "tabs": separated_by("\t"),
    "a hint": "sep=;\n" + separated_by(";"),
    "entities among semicolons": separated_by(";").replace("é", "&eacute;").replace("ü", "&#252;"),
    "a title": "My quiz, by us\n\n" + CLEAN,
    "capitals": CLEAN.replace(HEADER, " QUESTION ,Answer,Wrong_1,wrong2,Wrong answer 3,Level"),
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "a fence": f"```csv\n{CLEAN}```\n",
    "colour codes": CLEAN.replace("Oslo", "\x1b[32mOslo\x1b[0m"),
    "a stray null": CLEAN.replace("Oslo", "Os\0lo"),
    "a level as a decimal": CLEAN.replace(",2\n", ",2.0E+00\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_ordinary_file_gives_what_a_clean_one_does(form):
    assert content(FORMS[form], "quiz.xlsx").questions == QUESTIONS


def test_columns_may_come_in_any_order():
    text = "wrong 2,level,topic,answer,wrong 1,question\nC,hard,Art,A,B,Which?"
    assert content(text).questions == (Question("Which?", "A", ("B", "C"), 5),)
    assert warnings(text) == ["Skipped as an unknown column: “topic”."]


def test_a_cell_that_begins_with_a_quotation_keeps_it():
    (question,) = content('question\tanswer\twrong\n"Rain" is by whom?\tUs\tThem').questions
    assert question.question == '"Rain" is by whom?'


def test_markup_and_formulas_stay_text():
    (question,) = content(f"{HEADER}\nIs &lt;b&gt; <i>R&notes;?,=1+1,@A1").questions
    assert question == Question("Is <b> <i>R&notes;?", "=1+1", ("@A1",))


def test_every_bad_row_is_named_as_an_editor_shows_it():
    text = f'Title\n\n{HEADER}\nOne?,,B\n"Two\nlines?",A,B\nThree?,A,B,,,9\nFour?,A,A\n'
    assert refusal(text).splitlines() == [
        "Row 4: the right answer is missing.",
        "Row 6 (line 7): its level is “9”. Write 1 to 5, easy, medium or hard.",
        "Row 7 (line 8): it needs a wrong answer that differs from the right one.",
    ]


def test_a_cell_past_the_header_and_an_open_quote_are_faults():
    assert "Row 2: “1” is under no heading" in refusal(f"{HEADER}\nIf so, why?,A,B,C,D,1")
    assert "Row 2: a quotation mark" in refusal(f'{HEADER}\n"Why?,A,B\nHow?,A,B')


def test_what_is_skipped_is_reported():
    text = f"{HEADER}\nOne?,A,B\n\none?,a,C\nOne?,D,B,B\n{'Long' * 200}?,A,B\n{HEADER}\n"
    assert [each.answer for each in content(text).questions] == ["A", "D"]
    assert warnings(text) == [
        "Skipped as empty: row 3.",
        "Skipped as a duplicate: row 4.",
        "Dropped a choice that was there twice: row 5.",
        "Skipped as too long for a screen: row 6.",
        "Skipped as a second header: row 7.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Why?,A,B,C\nHow?,D,E,F",
        "domanda;risposta;errata\nPerché?;A;B",
        "question,answer\nName a cat,Tom",
        "answer,wrong 1,wrong 2\nA,B,C",
    ],
)
def test_questions_without_their_header_do_not_pass_for_words(text):
    assert "Head its columns question, answer" in refusal(text)


def test_kahoots_sheet_is_read_from_row_eight():
    rows = [
        [1, "Which is red?", "Sky", "Blood", "Grass", "Snow", 20, 2],
        [2, "Ice is cold.", True, False, None, None, 20, "1"],
        [3, "Which is even?", 2, 3, 4, 5, 20, 1.3],
        [4, None, None, None, None, None, None, None],
    ]
    data = workbook([], [None, "A quiz"], *[[]] * 5, KAHOOT, *rows)
    assert content(data).questions == (
        Question("Which is red?", "Blood", ("Sky", "Grass", "Snow")),
        Question("Ice is cold.", "True", ("False",)),
        Question("Which is even?", "2", ("3", "5")),
    )
    assert "Kept only the first of several right answers: row 11." in warnings(data)
    bad = workbook(*[[]] * 7, KAHOOT, [1, "Which?", "A", "B", None, None, 20, 4])
    assert refusal(bad).startswith("Row 9: its correct answer is “4”.")


def test_a_workbooks_cells_are_read_as_they_are_shown():
    def change(book):
        book.active["C2"].number_format = "0%"
        book.active["D2"].number_format = "000"
        book.create_sheet("Notes").append(["Bring snacks"])

    row = ["When?", datetime(1990, 10, 3), 0.5, 7, 2.50, 1.0]
    data = workbook(HEADER.split(","), row, change=change)
    assert content(data).questions == (Question("When?", "1990-10-03", ("50%", "007", "2.5"), 1),)
    assert warnings(data) == ["Skipped for want of a header: the sheet “Notes”."]


def test_a_formulas_error_is_a_fault():
    assert "Row 2: a formula" in refusal(workbook(HEADER.split(","), ["Why?", "#DIV/0!", "B"]))


def test_a_damaged_workbook_and_one_that_unpacks_too_far_are_refused():
    assert "damaged" in refusal(workbook(["cat"])[:-200])
    file = BytesIO(workbook(["cat"]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", bytes(65 << 20))
    assert "unpacks to over 64 MB" in refusal(file.getvalue())
