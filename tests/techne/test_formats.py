"""What is particular to one challenge."""

from itertools import product

import pytest

import switchscreen as ss
from systems.techne.challenges.charade import Riddle, Slots
from systems.techne.challenges.choice import Choices
from systems.techne.challenges.cube import Tiles, Trace
from systems.techne.challenges.drawing import MOST_STROKES, Ink, PlaceStamp, Stamp, Stroke, Undo
from systems.techne.challenges.jukebox import Melody
from systems.techne.challenges.performing import Guessed, Script, Skip
from systems.techne.challenges.strings import Blanks
from systems.techne.challenges.surreal import Oddities, Scenery, Spot
from systems.techne.challenges.true_false import Claim
from systems.techne.dictionary import is_common, is_word, words_in
from systems.techne.library import load_library
from systems.techne.news import News
from systems.techne.scoring import Pass
from tests.techne.party import SECOND, playing

LINE = ((10, 10), (200, 300))


def ink_on_table(party):
    return [stroke.points for stroke in party.view(None).all(Stroke).values()]


def test_ink_is_kept_in_order_and_undone_from_the_end():
    party = playing("draw_guess")
    for x in (30, 10, 20):
        party.play(Ink(((x, 5),)))
    party.play(Undo())
    assert ink_on_table(party) == [((30, 5),), ((10, 5),)]
    party.play(Undo(everything=True))
    assert ink_on_table(party) == []
    assert party.refusal(Undo()) == "There is no ink to take away."


@pytest.mark.parametrize(
    "stroke",
    [Ink(()), Ink(((1201, 0),)), Ink(((0, -1),)), Ink(LINE, "#123456"), Ink(LINE, width=999)],
)
def test_ink_that_no_pen_makes_is_refused(stroke):
    assert playing("draw_guess").refusal(stroke)


def test_only_a_draw_challenge_has_a_canvas_and_only_for_its_team():
    assert playing("mime").refusal(Ink(LINE))
    assert playing("rebus").refusal(Ink(LINE), seat=1)


def test_a_full_canvas_says_so():
    party = playing("draw_guess")

    def scribble(edits: ss.Edits):
        for _ in range(MOST_STROKES):
            edits.spawn(Stroke(LINE, "#23203a", 6))

    party.match.arrange(scribble)
    assert "full" in party.refusal(Ink(LINE))


def test_rebus_allows_three_letters_which_cannot_be_taken_back():
    party = playing("rebus")
    party.play(Ink(LINE))
    for letter in "DIS":
        party.play(PlaceStamp(letter, (100, 100)))
    party.play(Undo(everything=True))
    assert [stamp.letter for stamp in party.view(None).all(Stamp).values()] == ["D", "I", "S"]
    assert party.refusal(PlaceStamp("X", (9, 9))) == "You have used your three letters."
    assert playing("draw_guess").refusal(PlaceStamp("A", (9, 9)))


@pytest.mark.parametrize("name", ["rebus", "forbidden"])
def test_five_things_are_banned(name):
    assert len(playing(name).shown(Script).banned) == 5


def test_five_draw_passes_to_the_next_word_and_comes_back_to_it():
    party = playing("five_draw")
    lane = party.lane()[0]
    assert len(set(party.shown(Script).words)) == 5
    party.play(Skip(lane, 0))
    party.right(3)
    party.play(Skip(lane, 4))
    assert party.shown(Script).current == 0
    assert party.refusal(Guessed(lane, 1)) == "That one is guessed already."


def test_five_draw_cleans_the_canvas_for_each_word_but_keeps_the_last_drawing():
    party = playing("five_draw")
    party.play(Ink(LINE))
    party.right()
    assert ink_on_table(party) == []
    party.right(2)
    party.play(Ink(LINE))
    party.right()
    assert ink_on_table(party) == [LINE]


def test_the_pianist_gets_the_notes_of_the_tune_that_is_named():
    script = playing("piano").shown(Script)
    [tune] = [tune for tune in load_library().tunes if tune.title == script.words[0]]
    assert script.notes == tune.notes


def test_the_jukebox_accepts_another_title_and_plays_the_next_tune():
    party = playing("jukebox")
    melody, titles = party.shown(Melody), party.peek().answers
    party.play(party.right_answer().but(text=titles[-1].upper() + "!"))
    assert party.score() == 1
    assert party.shown(Melody) != melody


@pytest.mark.parametrize("name", ["jukebox", "strings"])
def test_a_pass_reveals_the_item_and_a_second_tap_on_it_skips_no_other(name):
    party = playing(name)
    skip, answer = Pass(party.lane()[0], 0), party.peek().answers[0]
    party.play(skip)
    assert [(entry.text, entry.right) for entry in party.lane()[1].log] == [(answer, False)]
    assert party.score() == 0
    assert party.refusal(skip)


def test_strings_shows_one_letter_and_one_more_every_five_seconds_but_never_the_last_two():
    party = playing("strings", level=5)
    word = party.peek().answers[0]

    def letters_shown():
        letters = party.shown(Blanks).letters
        assert all(shown in ("_", right) for shown, right in zip(letters, word, strict=True))
        return len(word) - letters.count("_")

    counts = [letters_shown()]
    for milliseconds in (4999, 1, 5000, 100_000):
        party.wait(milliseconds)
        counts.append(letters_shown())
    assert counts == [1, 1, 2, 3, len(word) - 2]


def test_a_new_word_waits_a_whole_five_seconds_for_its_second_letter():
    party = playing("strings")
    party.wait(4 * SECOND)
    party.right()
    assert party.match.next_timer() == 5 * SECOND


@pytest.mark.parametrize("level", [1, 3, 5])
def test_a_cube_is_four_by_four_with_at_least_forty_common_words(level):
    for seed in range(4):
        rows = playing("cube", level=level, seed=seed).shown(Tiles).rows
        assert [len(row) for row in rows] == [4] * 4
        assert sum(map(is_common, words_in(rows))) >= 40


def test_a_cube_counts_a_dictionary_word_once_and_only_through_neighbours():
    party = playing("cube")
    word, rows = party.right_answer(), party.shown(Tiles).rows
    party.play(word)
    assert "already" in party.refusal(word)
    nonsense = next(
        cells
        for row in range(4)
        for cells in [tuple(product([row], range(4)))]
        if not is_word(rows[row])
    )
    reasons = {
        nonsense: "That is not in the dictionary.",
        ((0, 0), (0, 1)): "A word has at least 3 letters.",
        ((0, 0), (0, 1), (0, 0)): "Use each tile once.",
        ((0, 0), (0, 1), (0, 3)): "Each tile must touch the one before.",
    }
    assert {cells: party.refusal(Trace(word.lane, cells)) for cells in reasons} == reasons
    assert party.score() == 1


def test_a_quiz_has_four_answers_with_the_right_one_anywhere():
    places = set()
    for seed in range(16):
        party = playing("quiz", seed=seed)
        assert len(party.shown(Choices).answers) == 4
        places.add(party.shown(Choices).answers.index(party.peek().answers[0]))
    assert places == {0, 1, 2, 3}


def test_a_wrong_order_costs_a_minute_and_says_how_many_are_in_place():
    party = playing("order")
    right = party.right_answer()
    party.play(right.but(order=(right.order[1], right.order[0], *right.order[2:])))
    assert party.time_left == 60 * SECOND
    assert [n.text for n in party.match.events(0) if isinstance(n, News)] == [
        "2 of 4 in place. −60 s"
    ]


@pytest.mark.parametrize(("name", "cost"), [("order", 60), ("surreal", 20)])
def test_a_second_tap_on_the_same_mistake_costs_nothing(name, cost):
    party = playing(name)
    mistake, before = party.wrong_answer(), party.time_left
    party.play(mistake)
    assert party.refusal(mistake)
    assert before - party.time_left == cost * SECOND


def test_true_and_false_moves_on_after_any_answer_and_each_mistake_costs_more():
    party = playing("true_false")
    first, stale = party.shown(Claim), party.right_answer()
    party.wrong()
    assert (party.time_left, party.shown(Claim) != first) == (110 * SECOND, True)
    assert party.refusal(stale)
    party.wrong()
    assert party.time_left == 80 * SECOND


def test_pressing_blindly_wins_true_and_false_once_in_fifty():
    party = playing("true_false")
    party.wrong()
    party.wrong()
    party.right(9)
    party.wrong()
    assert not party.verdict.won
    # So a win is ten right before the third mistake: at most two wrong among the first twelve.
    winning = sum(presses.count(False) <= 2 for presses in product((True, False), repeat=12))
    assert winning / 2**12 < 0.02


def test_a_charade_has_a_clue_and_a_length_for_each_part():
    party = playing("charade")
    assert sum(party.shown(Slots).lengths) == len(party.peek().answers[0])
    assert len(party.shown(Riddle).clues) == len(party.shown(Slots).lengths)


@pytest.mark.parametrize(("level", "count"), [(1, 3), (3, 4), (5, 5)])
def test_a_surreal_picture_has_as_many_oddities_as_are_asked_for(level, count):
    party = playing("surreal", level=level)
    assert len(party.peek(Oddities).finds) == party.challenge.goal == count


def test_a_tap_on_an_ordinary_thing_costs_twenty_seconds_and_one_on_a_found_thing_nothing():
    party = playing("surreal")
    odd = {part for find in party.peek(Oddities).finds for part in find.parts}
    ordinary = min(set(range(len(party.shown(Scenery).parts))) - odd)
    found = party.right_answer()
    party.play(found)
    assert party.refusal(found) == "You have tapped that already."
    party.play(Spot(found.lane, ordinary))
    assert (party.score(), party.time_left) == (1, 160 * SECOND)
