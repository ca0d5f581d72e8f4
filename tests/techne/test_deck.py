"""Which items are drawn: by level, unused first, and from the host's packs."""

import pytest

import switchscreen as ss
from systems.techne.challenges.choice import Asked, Choices
from systems.techne.challenges.performing import Script
from systems.techne.challenges.true_false import Claim
from systems.techne.items import Question, Tune, Word
from systems.techne.library import Library, Packs, load_library
from systems.techne.practice import Practise
from systems.techne.rewards import GoOn
from tests.techne.party import Party, playing

PACKS = Packs(
    words=tuple(map(Word, ["perché", "città", "caffè", "gatto", "cane", "però"])),
    questions=(
        Question("Qual è?", "Sì", ("No", "Forse")),
        *(Question(f"Frase {number}", "False", ("True",)) for number in range(11)),
    ),
    tunes=(Tune("Ninna nanna", (ss.ui.Note(60, 0, 500),)),),
)


def words_drawn(party, count, level=1):
    words = []
    for _ in range(count):
        party.play(Practise("mime", level))
        party.lose()
        words += party.peek().answers
        party.play(GoOn())
    return words


def with_acts(*acts, **settings):
    party = Party(length="practice", **settings)

    def stock(library: ss.ResMut[Library]):
        library.change(acts=acts)

    party.match.arrange(stock)
    return party


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_the_level_selects_the_content(level):
    levels = {act.word: act.level for act in load_library().acts}
    assert {levels[word] for word in words_drawn(Party(length="practice"), 5, level)} == {level}


def test_a_level_that_is_used_up_borrows_from_the_next_and_then_gives_its_oldest():
    party = with_acts(Word("a", 1), Word("b", 1), Word("near", 2), Word("far", 5))
    drawn = words_drawn(party, 6)
    assert (sorted(drawn[:2]), drawn[2]) == (["a", "b"], "near")
    assert drawn[3:] == drawn[:3]


def test_the_table_remembers_what_it_has_used_from_one_match_to_the_next():
    acts = [Word(letter, 1) for letter in "abcdef"]
    first = with_acts(*acts)
    used = words_drawn(first, 3)
    second = with_acts(*acts, carried=first.match.memories())
    assert sorted(used + words_drawn(second, 3)) == list("abcdef")


def test_packs_are_mixed_in_used_first_or_left_out():
    theirs = {word.word for word in PACKS.words}
    drawn = {
        wish: set(words_drawn(with_acts(Word("ours", 1), packs=wish, carried=[PACKS]), 7))
        for wish in ("mixed", "only", "off")
    }
    assert drawn == {"mixed": {*theirs, "ours"}, "only": {*theirs, "ours"}, "off": {"ours"}}
    assert set(words_drawn(Party(length="practice", packs="only", carried=[PACKS]), 6)) == theirs


def test_a_pack_of_twenty_that_is_used_first_starts_over_and_a_smaller_one_gives_way():
    for size, last in ((20, "pack"), (19, "ours")):
        packs = Packs(words=tuple(Word(f"pack {number}") for number in range(size)))
        party = with_acts(Word("ours", 1), packs="only", carried=[packs])
        assert words_drawn(party, size + 1)[-1].startswith(last)


@pytest.mark.parametrize("levels", [(0, 0), (1, 5, 5, 5, 5, 5), (1, *[5] * 30)])
def test_five_draw_has_five_different_words_however_few_of_a_pack_suit_the_level(levels):
    words = tuple(Word(f"word {number}", level) for number, level in enumerate(levels))
    drawn = playing("five_draw", packs="only", carried=[Packs(words=words)]).shown(Script).words
    assert len(set(drawn)) == 5
    assert "word 0" in drawn


def test_a_packs_questions_go_to_quiz_its_true_or_false_ones_to_statements_and_its_tunes_to_piano():
    quiz, statements, piano = (
        playing(name, packs="only", carried=[PACKS]) for name in ("quiz", "true_false", "piano")
    )
    assert quiz.shown(Asked).question == "Qual è?"
    assert sorted(quiz.shown(Choices).answers) == ["Forse", "No", "Sì"]
    assert statements.shown(Claim).text.startswith("Frase")
    assert statements.peek().answers == ("False",)
    assert piano.peek().answers == ("Ninna nanna",)


def test_a_pack_too_small_for_a_challenge_is_topped_up_with_our_own():
    party = playing("jukebox", packs="only", carried=[PACKS])
    party.right(5)
    assert len({entry.text for entry in party.lane()[1].log}) == 5


def test_an_answer_about_the_other_answers_stands_last():
    packs = Packs(questions=(Question("Which?", "All of these", ("One", "Two", "Three")),))
    for seed in range(4):
        party = playing("quiz", packs="only", carried=[packs], seed=seed)
        assert party.shown(Choices).answers[-1] == "All of these"
