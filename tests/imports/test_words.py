import pytest

from systems.techne.items import Word
from tests.imports.bringing import content, read, refusal, warnings, words, workbook

WORDS = ["città", "ice cream", "l'été"]


@pytest.mark.parametrize(
    "data",
    [
        "città\nice cream\nl'été",
        "città, ice cream, l'été,\n",
        "città;ice\u00a0cream\r\nl'été\r\n".encode("cp1252"),
        "città\n".encode() + "ice cream\nl'été".encode("cp1252"),
        "citt&agrave;,ice cream,l&#039;&eacute;t&eacute;",
        '"città", "ice cream", "l\'été"',
        "Our list\n\nWord\ncittà\nice cream\nl'été",
        "# Things\ncittà\nice cream\nl'été",
        "word,remarks\ncittà,big\nice cream,\nl'été,warm",
        workbook(["città"], ["ice cream", "l'été"]),
    ],
    ids=range(10),
)
def test_a_list_is_read_however_it_is_laid_out(data):
    assert words(data) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_any_language_is_kept(encoding):
    listed = ["猫", "犬", "кошка", "قطة", "می\u200cروم", "बिल्ली", "👩\u200d🔬", "SÃO", "Ärger"]
    assert words("、".join(listed).encode(encoding)) == listed


def test_another_scripts_old_encoding_is_refused_rather_than_garbled():
    assert "Save it as UTF-8" in refusal("кошка\nсобака".encode("cp1251"))


def test_an_encoding_that_may_be_central_european_is_pointed_out_with_what_was_read():
    [warning] = warnings("čaj\nkáva\nłódka\nřeka\n".encode("cp1250"))
    assert "read as Windows-1252: “èaj”, “³ódka”, “øeka”. If those letters are wrong" in warning


def test_letters_that_both_old_encodings_write_alike_need_no_warning():
    assert warnings("café\nZürich\nl’été\n".encode("cp1252")) == []
    assert warnings("città\n".encode() + "café\n".encode("cp1252")) == []


def test_capitals_before_quotation_marks_are_not_taken_for_utf_8():
    assert words("”HYVÄ”\n“MAÇÃ”".encode("cp1252")) == ["”HYVÄ”", "“MAÇÃ”"]


def test_a_column_of_levels_is_read():
    assert content("Level;Word\n2;cat\n;dog").words == (Word("cat", 2), Word("dog"))


def test_the_words_of_a_header_can_be_words():
    assert words("question\nanswer\nword\nlevel") == ["question", "answer", "word", "level"]


def test_what_is_skipped_is_reported():
    text = f"cat\nCat\ndog\nfox\nowl\n\n{'long ' * 9}\n---\n"
    assert read(text).imported.summary == "4 words"
    assert warnings(text) == [
        "Skipped as a duplicate: row 2.",
        "Skipped as empty: row 6.",
        "Skipped as too long for a screen: row 7.",
        "Skipped as mere punctuation: row 8.",
    ]


def test_a_line_that_may_be_a_title_is_pointed_out():
    assert "Read as words, though it may be a title: row 1." in warnings("Pets\n\ncat\ndog\nfox")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \r\n", "It is empty."),
        ("It was a dark night and the rain fell in torrents.\n" * 3, "no word list"),
        ("1,2,3\n4,5,6", "no word list"),
        ('<?xml version="1.0"?>\n<map/>', "no format"),
        ('{"walls": []}', "Party reads word lists"),
        (bytes(range(256)), "no format"),
        ("cat\ndog".encode("utf-16")[:-1], "cut short"),
        (",".join(f"w{number}" for number in range(20_001)), "at most 20,000 items"),
        ("\n" * 100_001 + "cat", "over 100,000 rows"),
        (b"\xe9" + b"\n" * 2_000_000, "Save it as UTF-8"),
        ("cat\n" * 5_000_000, "at most 16 MB"),
        ("cat,1\ndog,2\nfox,2", "only numbers in column 2"),
        ("Life,Tactic\n6,Lurks\n12,Bites", "only numbers in column 1"),
    ],
    ids=range(13),
)
def test_what_is_no_list_is_refused_by_its_cause(data, cause):
    assert cause in refusal(data)
