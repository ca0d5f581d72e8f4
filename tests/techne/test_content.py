import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, permutations

import pytest

from systems.techne import spelling
from systems.techne.library import load_library, read_entries, read_note

MINIMUMS = {
    "drawings": 600,
    "rebuses": 100,
    "acts": 300,
    "forbidden": 250,
    "definitions": 500,
    "questions": 400,
    "series": 100,
    "statements": 500,
    "charades": 100,
    "stories": 40,
    "tunes": 80,
}


@pytest.fixture(scope="module")
def library():
    return load_library()


def plain(text):
    """Its words in lower case, without punctuation or a leading article."""
    words = " ".join(re.findall(r"[^\W_]+", text.casefold()))
    return re.sub(r"^(?:the|an?) ", "", words)


def mentions(text, phrase):
    return f" {plain(phrase)} " in f" {plain(text)} "


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def are_distinct(texts, count):
    return len(texts) == len({text.strip().casefold() for text in texts} - {""}) == count


@pytest.mark.parametrize(("pool", "minimum"), MINIMUMS.items())
def test_each_pool_holds_enough_for_many_evenings(library, pool, minimum):
    assert len(getattr(library, pool)) >= minimum


@pytest.mark.parametrize("pool", MINIMUMS)
def test_each_pool_is_spread_over_the_five_levels(library, pool):
    assert {item.level for item in getattr(library, pool)} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("pool", "field"),
    [
        ("drawings", "word"),
        ("rebuses", "word"),
        ("acts", "word"),
        ("forbidden", "word"),
        ("definitions", "word"),
        ("definitions", "clue"),
        ("questions", "question"),
        ("statements", "text"),
        ("charades", "word"),
        ("charades", "whole"),
        ("stories", "title"),
        ("stories", "text"),
        ("tunes", "title"),
    ],
)
def test_nothing_appears_twice_in_a_pool(library, pool, field):
    texts = (plain(getattr(item, field)).replace(" ", "") for item in getattr(library, pool))
    assert repeated(texts) == []


def test_no_two_orderings_hold_the_same_things(library):
    assert repeated(frozenset(map(plain, series.items)) for series in library.series) == []


def test_no_definition_contains_its_word(library):
    assert [
        definition.word
        for definition in library.definitions
        if any(mentions(definition.clue, word) for word in (definition.word, *definition.also))
    ] == []


def test_no_question_contains_its_answer(library):
    assert [
        each.question for each in library.questions if mentions(each.question, each.answer)
    ] == []


@pytest.mark.parametrize("pool", ["rebuses", "forbidden"])
def test_a_card_has_five_distinct_bans(library, pool):
    assert [card.word for card in getattr(library, pool) if not are_distinct(card.banned, 5)] == []


@pytest.mark.parametrize("pool", ["rebuses", "forbidden"])
def test_no_ban_contains_the_word_of_its_card(library, pool):
    cards = getattr(library, pool)
    assert [ban for card in cards for ban in card.banned if mentions(ban, card.word)] == []


def test_a_charade_has_several_parts_and_a_clue_to_each(library):
    assert [
        each.word for each in library.charades if not len(each.clues) == len(each.parts) > 1
    ] == []


def test_a_charades_clues_contain_neither_its_word_nor_its_parts(library):
    assert [
        (charade.word, clue)
        for charade in library.charades
        for clue in (*charade.clues, charade.whole)
        if any(mentions(clue, secret) for secret in (charade.word, *charade.parts))
    ] == []


def test_a_question_has_three_wrong_answers_unlike_each_other_and_the_right_one(library):
    assert [
        each.question
        for each in library.questions
        if not are_distinct((each.answer, *each.wrong), 4)
    ] == []


def test_about_half_of_the_statements_are_true(library):
    true = sum(statement.true for statement in library.statements)
    assert 0.45 <= true / len(library.statements) <= 0.55


def test_a_false_statement_says_what_is_so_instead(library):
    assert [each.text for each in library.statements if not each.true and not each.fact] == []


def test_an_ordering_has_four_distinct_items_and_four_distinct_figures(library):
    assert [
        series.request
        for series in library.series
        if not (are_distinct(series.items, 4) and are_distinct(series.figures, 4))
    ] == []


def test_a_storys_evidence_is_quoted_from_its_text(library):
    for story in library.stories:
        assert story.evidence, story.title
        for passage in story.evidence:
            assert passage and passage in story.text, story.title


def test_each_wrong_choice_in_a_story_is_ruled_out_by_a_passage_of_its_text(library):
    for story in library.stories:
        assert len(story.ruled_out) >= 2, story.title
        assert repeated(map(plain, (story.answer, *story.ruled_out))) == [], story.title
        for passage in story.ruled_out.values():
            assert passage and passage in story.text, story.title


def test_a_tune_has_a_composer_and_a_date(library):
    assert [tune.title for tune in library.tunes if not (tune.composer and tune.date)] == []


def test_a_tune_lies_within_the_two_octaves_above_middle_c(library):
    assert [
        tune.title
        for tune in library.tunes
        if not all(60 <= note.pitch <= 84 for note in tune.notes)
    ] == []


def test_only_the_first_and_last_bars_of_a_tune_may_be_short():
    for tune in read_entries("tunes"):
        bars = [bar.split() for bar in tune["notes"].split("|")]
        first, *full, last = (sum(read_note(note)[1] for note in bar) for bar in bars)
        assert set(full) == {tune["beats"]}, tune["title"]
        assert max(first, last) <= tune["beats"], tune["title"]


def test_no_two_tunes_open_with_the_same_melody_in_any_key(library):
    titles = defaultdict(list)
    for tune in library.tunes:
        intervals = tuple(b.pitch - a.pitch for a, b in pairwise(tune.notes[:13]))
        titles[intervals].append(tune.title)
    assert [alike for alike in titles.values() if len(alike) > 1] == []


def test_no_name_of_one_tune_is_accepted_for_another(library, monkeypatch):
    monkeypatch.setattr(spelling, "_spellings", cache(spelling._spellings))  # For speed alone.
    assert [
        (name, other.title)
        for tune, other in permutations(library.tunes, 2)
        for name in (tune.title, *tune.also)
        if spelling.is_accepted(name, (other.title, *other.also))
    ] == []
