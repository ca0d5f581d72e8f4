import random
import re

import pytest

from systems.techne.dictionary import WORDS, is_common, is_word, words_in

LISTED = [line.split()[0] for line in WORDS.read_text(encoding="ascii").splitlines()]


def slow_words_in(rows):
    """Tries to lay each word of the list on the grid."""
    tiles = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}

    def touch(a, b):
        return abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1

    def fits(rest, path):
        return not rest or any(
            fits(rest[1:], [*path, place])
            for place, letter in tiles.items()
            if letter == rest[0] and place not in path and (not path or touch(path[-1], place))
        )

    letters = set(tiles.values())
    return [word for word in LISTED if letters.issuperset(word) and fits(word, [])]


def test_the_list_is_sorted_and_holds_plain_words_of_3_to_16_letters():
    assert len(LISTED) > 75_000
    assert sorted(set(LISTED)) == LISTED
    assert [word for word in LISTED if not re.fullmatch("[a-z]{3,16}", word)] == []


@pytest.mark.parametrize("word", ["cat", "cats", "jumped", "colour", "color", "zebu"])
def test_inflections_rare_words_and_both_spellings_are_words(word):
    assert is_word(word)


@pytest.mark.parametrize("text", ["", "at", "elephan", "london", "cat's", "CAT", "zzzz"])
def test_short_words_fragments_and_names_are_not_words(text):
    assert not is_word(text)
    assert not is_common(text)


def test_everyday_words_are_common_and_rare_ones_are_not():
    assert all(map(is_common, ["the", "ant", "bee", "zoo", "giraffe"]))
    assert not any(map(is_common, ["zebu", "adze", "pyx"]))


def test_a_word_unfit_for_a_family_is_neither_accepted_nor_found():
    assert not any(map(is_word, ["shit", "shits", "shitting", "bullshit", "porn", "wops"]))
    assert words_in(["sh", "ti"]) == ["his", "hit", "hits", "its", "sit", "this"]


@pytest.mark.parametrize("word", ["class", "grape", "peacock", "spices", "title", "therapist"])
def test_an_innocent_word_stays_though_it_contains_an_unfit_one(word):
    assert is_word(word)


def test_a_word_may_run_diagonally():
    assert words_in(["dqq", "qoq", "qqg"]) == ["dog", "god"]


def test_a_word_may_not_jump_a_tile_or_wrap_round_an_edge():
    assert words_in(["doqg"]) == []
    assert words_in(["qdo", "gqq"]) == []


def test_a_tile_is_used_only_once():
    assert "noon" not in words_in(["no", "oq"])
    assert "noon" in words_in(["no", "on"])


def test_a_word_may_fill_the_whole_grid():
    assert "responsibilities" in words_in(["resp", "isno", "bili", "seit"])


@pytest.mark.parametrize("seed", range(8))
def test_the_search_finds_what_trying_every_word_finds(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choices("aaeeeiioubcdglmnprsstty", k=4)) for _ in range(4)]
    found = words_in(rows)
    assert found
    assert found == slow_words_in(rows)
