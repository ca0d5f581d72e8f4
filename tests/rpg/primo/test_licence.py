"""The licence of the catalogue, and that its words are our own."""

import re
from pathlib import Path

import pytest

from systems.rpg.primo.tables import FOLDER

SOURCE = Path(__file__).parents[4] / "shared" / "sources" / "primo-contatto.txt"


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.toml")), ids=lambda file: file.name)
def test_each_file_credits_diventi_and_shares_no_run_of_seven_words_with_the_book(file):
    text = file.read_text(encoding="utf-8")
    assert "Diventi" in text[:200] and "CC BY-SA 4.0" in text[:400]
    if not SOURCE.exists():
        pytest.skip("The book is not beside the checkout.")

    def runs(words):
        words = re.findall(r"[a-z]+", words.lower())
        return {" ".join(words[start : start + 7]) for start in range(len(words) - 6)}

    ours = set().union(*map(runs, re.findall(r'"""(?s:.*?)"""|".*?"', text)))
    assert ours & runs(SOURCE.read_text(encoding="utf-8")) == set()
